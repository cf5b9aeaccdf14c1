import semver from "semver";
import { InputError } from "../../model/InputError";
import { pypiNameOfNpm } from "../packageNames";
import { pinSource, registrySource } from "../source";

/** The stable versions of a package on npm and on PyPI, oldest first. One registry may fail. */
export async function publishedVersions(name: string): Promise<string[]> {
  const source = registrySource(name, "*");
  const twin = source.kind === "npm" ? pypiNameOfNpm(source.name) : undefined;
  const sources = twin === undefined ? [source] : [source, registrySource(`pypi:${twin}`, "*")];
  const answers = await Promise.allSettled(sources.map(pinSource));
  const found = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  for (const answer of answers) {
    if (
      answer.status === "rejected" &&
      (found.length === 0 || !(answer.reason instanceof InputError))
    )
      throw answer.reason;
  }
  const versions = found.flatMap((each) => (each.kind === "release" ? each.release.version : []));
  return semver.sort([...new Set(versions)]);
}
