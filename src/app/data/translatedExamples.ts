import type { Manifest, MemberFile } from "../../format/manifest";
import { memberNamed } from "../../model/exampleCode";
import type { Example } from "../../model/prose";
import { typeTable } from "../../model/types";
import type { ShownExample } from "../../snippets/examples/exampleAsWritten";
import { showExample } from "../../snippets/examples/showExample";
import { objectQuery, queryClient } from "./objects";
import { membersOf, type ListedMember } from "./release";

/** The members that some code may call, under whatever name it imports their SDK. */
function membersCalledIn(code: string, manifest: Manifest): ListedMember[] {
  const listing = membersOf(manifest);
  return [...new Set(code.match(/(?<![\w.])[\w.]+(?=\()/g))].flatMap((callee) => {
    const segments = callee.replace(/\.get$/, "").split(".");
    return segments.flatMap(
      (_, at) => memberNamed(segments.slice(at).join("."), (id) => listing.get(id))?.member ?? [],
    );
  });
}

/** Fetches the files of the members that the examples use, since their types guide the translation. */
export async function translatedExamples(
  examples: readonly Example[],
  form: Parameters<typeof showExample>[1],
  manifest: Manifest,
): Promise<ShownExample[]> {
  const called = membersCalledIn(examples.map(({ body }) => body.text).join("\n"), manifest);
  const files = await Promise.all(
    [...new Set(called)].map(({ file }) =>
      queryClient.ensureQueryData(objectQuery<MemberFile>(file)),
    ),
  );
  const provider = {
    info: manifest.info,
    members: new Map(files.map(({ member }) => [member.id, member])),
    types: typeTable(files.flatMap(({ types }) => types)),
  };
  return examples.map((example) => showExample(example, form, provider));
}
