import type { Manifest, MemberFile } from "../../format/manifest";
import { memberNamed } from "../../model/exampleCode";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import type { Example } from "../../model/prose";
import { typeTable } from "../../model/types";
import { quirksOf } from "../../read/quirks";
import { needsTranslation, type ShownExample } from "../../snippets/examples/exampleAsWritten";
import type { ExampleFields } from "./exampleFields";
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

/** Fetches the members that some code uses, since their types tell what it means. */
async function packageFor(code: string, manifest: Manifest): Promise<Package> {
  const files = await Promise.all(
    [...new Set(membersCalledIn(code, manifest))].map(({ file }) =>
      queryClient.ensureQueryData(objectQuery<MemberFile>(file)),
    ),
  );
  const [members, types] = [files.map(({ member }) => member), files.flatMap((file) => file.types)];
  return { ...manifest.info, members, types, handWritten: [], warnings: [] };
}

/** Translates the examples that lack the reader's language, and finds the names that each leaves undefined. */
export async function translatedExamples(
  examples: readonly Example[],
  form: Parameters<typeof showExample>[1],
  manifest: Manifest,
): Promise<ShownExample[]> {
  const foreign = examples.filter((example) => needsTranslation(example, form.language));
  const { members, types } = await packageFor(
    foreign.map(({ body }) => body.text).join("\n"),
    manifest,
  );
  const provider = {
    info: manifest.info,
    members: new Map(members.map((member) => [member.id, member])),
    types: typeTable(types),
    quirksOf,
  };
  return examples.map((example) => showExample(example, form, provider));
}

export async function fieldsOfExample(
  code: string,
  member: Member,
  manifest: Manifest,
): Promise<ExampleFields> {
  const [{ exampleFields }, pkg] = await Promise.all([
    import("./exampleFields"),
    packageFor(code, manifest),
  ]);
  return exampleFields(code, member, pkg);
}
