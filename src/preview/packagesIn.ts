import { splitToken } from "../model/ids";
import { foldName } from "../model/words/nameForms";
import { readPaste } from "./read/readPaste";

/** The package that a token belongs to. The engine's own types belong to none. */
export function packageOfToken(token: string): string | undefined {
  const { pkg, modulePath, name } = splitToken(token);
  if (pkg !== "pulumi") return pkg;
  return modulePath === "providers" ? name : undefined;
}

/** What code imports a package as: `azure_native`, `pulumi_aws`, or a numeronym such as `k8s`. */
export function importKeys(name: string): string[] {
  const key = foldName(name);
  const numeronym = key.length > 5 ? [`${key.charAt(0)}${key.length - 2}${key.slice(-1)}`] : [];
  return [key, `pulumi${key}`, ...numeronym];
}

const QUALIFIED = /^\s*(?:new\s+)?([\w-]+)\.(?:\w+\.)*(?:[A-Z]|get[A-Z_])/;

/**
 * The package that a query is about, where that is not the one on screen: it has that package's
 * tokens and none of this one's, or starts as `aws.s3.Bucket` does.
 */
export function otherPackageOf(
  query: string,
  own: string,
  known: readonly string[],
): string | undefined {
  const named = readPaste(query).mentions.flatMap(({ token }) =>
    token ? (packageOfToken(token) ?? []) : [],
  );
  const qualifier = foldName(QUALIFIED.exec(query)?.[1] ?? "");
  named.push(...known.filter((name) => importKeys(name).includes(qualifier)));
  return named.includes(own) ? undefined : named.find((name) => known.includes(name));
}
