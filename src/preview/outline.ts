import type { PastedResource } from "./explanation";
import type { Subject } from "./explain/resolveFields";
import { MARKERS, OTHER_TOKEN, type Step } from "./mention";

// An outline is a pasted text with nothing left of it but the package's own names, so a URL may
// hold it. Read again, it gives the same steps and the same causes in each resource:
//   +- gcp:sql/databaseInstance:DatabaseInstance
//   ~  settings.diskSize (decreased)

const marked = (step: Step | undefined, text: string): string =>
  `${(step ? MARKERS[step] : "").padEnd(2)} ${text}`;

export function outlineOf({ mention, place, fields }: Subject, resource: PastedResource): string[] {
  const options = resource.causes.flatMap(({ kind }) =>
    kind === "provider" || kind === "taint" ? [kind] : [],
  );
  const heading = [
    place?.member.token ?? OTHER_TOKEN,
    mention.isRetained && "[retain]",
    options.length > 0 && `[diff: ~${options.join()}]`,
  ];
  const lines = fields.map(({ node, step, lines }) => {
    const trends = mention.step === "replace" ? lines.flatMap(({ trend }) => trend ?? []) : [];
    const when = resource.causes.flatMap((cause) =>
      cause.kind === "field" && cause.path === node.path ? [cause.when] : [],
    );
    const trend = trends.find((each) => each === when[0]) ?? trends[0];
    return marked(step, trend ? `${node.path} (${trend})` : node.path);
  });
  return resource.isGuess
    ? lines
    : [marked(mention.step, heading.filter(Boolean).join(" ")), ...lines];
}
