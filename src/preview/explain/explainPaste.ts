import type { Avoidance, Cause, FieldCause, Link, PastedResource } from "../explanation";
import type { Mention, Paste } from "../mention";
import { errorsOf } from "./errors";
import { findRenames } from "./findRenames";
import { weighChanges, type Schema, type WeighedChange } from "./forcing";
import type { Subject } from "./resolveFields";
import { Sources } from "./Sources";

type Reasons = Pick<PastedResource, "changes" | "causes" | "avoid">;

function fieldCause(change: WeighedChange, at: number, sources: Sources): FieldCause[] {
  const { path, forces, when, isBeneath, lines } = change;
  if (forces === "not declared") return [];
  const isUnknown = lines.some(({ trend }) => trend === "unknown") || undefined;
  const from = sources.ofValue(at, path, lines);
  return [{ kind: "field", path, forces, when, isBeneath, isUnknown, from }];
}

function whyReplaced(subject: Subject, at: number, schema: Schema, sources: Sources): Reasons {
  const { provider, isTainted, isAdopting, token } = subject.mention;
  const isProvider = token?.startsWith("pulumi:providers:") === true;
  // An upgrade alone replaces no provider.
  const changes = weighChanges(subject, schema).filter(
    ({ path }) => !isProvider || path !== "version",
  );
  const declared = changes.flatMap((change) => fieldCause(change, at, sources));
  // A provider's own code often replaces on a value that it cannot compare.
  const unknown = changes.filter(({ lines }) => lines.some(({ trend }) => trend === "unknown"));
  const fields =
    declared.length > 0
      ? declared
      : unknown.flatMap((change) => fieldCause({ ...change, forces: "maybe" }, at, sources));
  const isForced = fields.some(({ forces }) => forces === "yes");
  const causes: Cause[] = [];
  if (isTainted) causes.push({ kind: "taint" });
  if (isAdopting) causes.push({ kind: "adoption" });
  if (provider) {
    const from = provider.how === "upgraded" ? undefined : sources.ofProvider(at);
    // Every resource's provider changes in an upgrade, so that explains only what nothing else does.
    const isSure = provider.how === "replaced" || from !== undefined;
    const isNeeded =
      causes.length === 0 && (provider.how === "upgraded" ? changes.length === 0 : !isForced);
    if (isSure || isNeeded) causes.push({ kind: "provider", ...provider, from });
  }
  const likeliest = isForced ? fields.filter(({ forces }) => forces === "yes") : fields;
  const paths = new Set(likeliest.map(({ path }) => path));
  // Ignoring a reference to what is replaced would leave it dangling.
  const isAvoidable =
    causes.length === 0 &&
    isForced &&
    !isProvider &&
    likeliest.every(({ from, isUnknown }) => !from && !isUnknown);
  const ignored = changes.filter(({ path }) => paths.has(path)).map(({ optionPath }) => optionPath);
  return {
    changes: changes.map(({ path, forces }) => ({ path, forces })),
    causes: [...causes, ...fields],
    avoid: isAvoidable ? { option: "ignoreChanges", paths: ignored } : undefined,
  };
}

function whyRenamed(old: Mention, now: Mention | undefined, resource: number): Reasons {
  const isMoved = old.name === now?.name;
  const hasOtherParent = old.urn?.split("::")[2] !== now?.urn?.split("::")[2];
  const alias = isMoved || hasOtherParent ? { urn: old.urn } : { name: old.name ?? "" };
  const avoid: Avoidance = { option: "aliases", resource, alias };
  return {
    changes: [],
    causes: [{ kind: "rename", to: { resource, isInferred: true }, isMoved }],
    avoid,
  };
}

/** The resource that this one follows from, unless it would be replaced anyway. */
function linkOf({ causes }: PastedResource): Link | undefined {
  const links = causes.map((cause) => ("from" in cause ? cause.from : undefined));
  const hasOwnCause = causes.some(
    (cause, at) =>
      !links[at] &&
      (cause.kind === "taint" ||
        (cause.kind === "field" && cause.forces === "yes" && !cause.isUnknown)),
  );
  return hasOwnCause ? undefined : links.find(Boolean);
}

/** Follows each chain of causes to its start. Inferred links may form a ring, which has none. */
function markRoots(resources: readonly PastedResource[]): void {
  const visited = new Set<PastedResource>();
  for (const start of resources) {
    const chain: [PastedResource, Link][] = [];
    for (let at: PastedResource | undefined = start; at && !visited.has(at);) {
      visited.add(at);
      const link = linkOf(at);
      if (link) chain.push([at, link]);
      at = link && resources[link.resource];
    }
    for (const [resource, link] of chain.reverse()) {
      const source = resources[link.resource];
      const above = source?.root;
      if (above) resource.root = { ...above, isInferred: above.isInferred || link.isInferred };
      else if (source && !linkOf(source)) resource.root = link;
    }
  }
}

/** Says of each subject what happens to it, and why. */
export function explainPaste(
  subjects: readonly Subject[],
  { operation }: Pick<Paste, "operation">,
  schema: Schema,
): PastedResource[] {
  const mentions = subjects.map(({ mention }) => mention);
  const sources = new Sources(mentions);
  const renames = findRenames(subjects);
  const reasonsFor = (subject: Subject, at: number): Reasons => {
    const { mention } = subject;
    if (mention.step === "replace") return whyReplaced(subject, at, schema, sources);
    const renamed = renames.get(at);
    if (renamed !== undefined) return whyRenamed(mention, mentions[renamed], renamed);
    return {
      changes: [],
      causes: mention.step === "delete" ? [{ kind: operation ?? "removal" }] : [],
    };
  };
  const resources = subjects.map((subject, at): PastedResource => {
    const { token, className, name, step, isRetained, isProtected } = subject.mention;
    return {
      member: subject.place?.member.id ?? null,
      token: subject.place?.member.token ?? token ?? "",
      name,
      step,
      isGuess: (token ?? className) === undefined,
      ...reasonsFor(subject, at),
      errors: errorsOf(subject, schema.types),
      isRetained: isRetained || undefined,
      isProtected: isProtected || undefined,
    };
  });
  markRoots(resources);
  return resources;
}
