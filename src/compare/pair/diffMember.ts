import { moduleName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { ChangeSide, Difference } from "../../model/changes/change";
import type { Evidence } from "../../model/changes/comparison";
import type { Statement } from "../../model/changes/statements";
import { SDK_LANGUAGES } from "../../model/language";
import type { Member } from "../../model/member";
import type { Field, Side, TypeTable } from "../../model/types";
import { compareArgsClass } from "../aspects/compareClasses";
import { compareDeprecation, compareMemberDocs } from "../aspects/compareDocs";
import { finding } from "../aspects/finding";
import { diffGraph, type DiffFields, type Root, type TypeDiff } from "./diffGraph";
import { hasAlias } from "./pairMembers";
import { pairUp } from "./pairUp";
import { unchangedTest } from "./unchangedTest";

/** A member in both versions, or in one. */
export interface MemberDiff {
  before: Member | undefined;
  after: Member | undefined;
  /** The differences in the member itself. */
  findings: Difference[];
  /** Empty unless the member is in both versions. */
  sides: { side: ChangeSide; fields: TypeDiff }[];
  methods: MemberDiff[];
}

/** `heir` is a member of the new version that has an alias for this one. */
export function removedMember(before: Member, heir?: Member): MemberDiff {
  const { kind: of, deprecated, successor } = before;
  const removed = finding(
    "breaking",
    { what: "memberRemoved", of, heir: heir?.id, deprecated, successor },
    before.id,
  );
  return { before, after: undefined, findings: [removed], sides: [], methods: [] };
}

export function addedMember(after: Member): MemberDiff {
  const added = finding("safe", { what: "memberAdded", of: after.kind }, null, after.id);
  return { before: undefined, after, findings: [added], sides: [], methods: [] };
}

function compareIdentity(before: Member, after: Member): Difference[] {
  const sameToken = before.token === after.token;
  // Only a resource has state, which the engine finds by its token.
  const losesState = !sameToken && before.kind === "resource" && !hasAlias(after, before.token);
  if (before.id !== after.id) {
    const likely = !sameToken && !hasAlias(after, before.token) && !hasAlias(before, after.token);
    const says: Statement = { what: "memberRenamed", to: after.id, likely, losesState };
    return [finding("breaking", says, before.id, after.id)];
  }
  if (sameToken) return [];
  const says: Statement = { what: "tokenChanged", to: after.token, losesState };
  return [finding(losesState ? "breaking" : "safe", says, before.token, after.token)];
}

/**
 * Compares a module's letter case, which ids lack and old SDKs kept. Only sources of one kind show
 * it alike.
 */
function compareModule(
  before: Member,
  after: Member,
  { sameOrigin, language }: Evidence,
): Difference[] {
  if (!sameOrigin || before.module !== after.module) return [];
  return SDK_LANGUAGES.flatMap((onlyIn) => {
    const [from, to] = [moduleName(before, onlyIn), moduleName(after, onlyIn)];
    if (from === to || (language && language !== onlyIn)) return [];
    return finding("breaking", { what: "moduleRespelled", from, to, onlyIn }, from, to);
  });
}

function compareSignature(before: Member, after: Member, { sameOrigin }: Evidence): Difference[] {
  const findings: Difference[] = [];
  const [was, is] = [before.positional, after.positional];
  // Parameters may be added at the end; one that is removed is told as a field.
  const moved = was?.some((name, at) => is?.includes(name) && is[at] !== name);
  if (moved || (!was !== !is && before.inputs.length > 0)) {
    findings.push(finding("breaking", { what: "callChanged", positional: is }, was, is));
  }
  // Output forms came with the generator, so only the loss of the direct form is the provider's doing.
  if (sameOrigin && before.onlyForm !== "output" && after.onlyForm === "output") {
    findings.push(finding("breaking", { what: "outputFormOnly" }));
  }
  if (before.role !== after.role) {
    const what = after.role === "component" ? "nowComponent" : "noLongerComponent";
    findings.push(finding("risky", { what }, before.role, after.role));
  }
  return findings;
}

/** A result that is not an object is compared as one field with no name. */
function outputsOf({ outputs, returns }: Member, types: TypeTable): Field[] {
  if (!returns) return outputs;
  const named = returns.kind === "named" ? types.get(returns.id) : undefined;
  if (named?.kind === "object" && named.output) return named.output;
  return [{ name: "", type: returns, required: true }];
}

/**
 * Notes the removed inputs that remain as outputs, lest their readers think that those are gone.
 */
function noteRemainingOutputs(inputs: TypeDiff, { outputs }: Member): void {
  for (const { before, after, findings } of inputs.fields) {
    if (after || !before || !outputs.some(({ name }) => name === before.name)) continue;
    for (const { says } of findings) if (says.what === "fieldRemoved") says.staysAnOutput = true;
  }
}

/** Gives a function that compares two versions of a member. Its calls share their work on types. */
export function memberDiffer(
  oldTypes: TypeTable,
  newTypes: TypeTable,
  evidence: Evidence,
  extent: "changes" | "all fields",
): (before: Member, after: Member) => MemberDiff {
  const skip = extent === "changes" ? unchangedTest(oldTypes, newTypes) : undefined;
  // A list of changes serves every language, while a tree of all fields serves only its reader's.
  const classesIn = SDK_LANGUAGES.filter(
    (each) => NAMING[each].namesClasses && (extent === "changes" || each === evidence.language),
  );
  const graphOn = (side: Side): DiffFields =>
    diffGraph({ ...evidence, side, classesIn, oldTypes, newTypes }, skip);
  const diffInputs = graphOn("input");
  const diffOutputs = graphOn("output");

  return function diffMember(before, after): MemberDiff {
    const holder: Root = {
      holder: before.kind === "resource" ? "resource" : "function",
      names: [before.name, after.name],
    };
    const inputs = diffInputs(before.inputs, after.inputs, holder);
    noteRemainingOutputs(inputs, after);
    const outputs = diffOutputs(outputsOf(before, oldTypes), outputsOf(after, newTypes), holder);
    const sides: MemberDiff["sides"] = [
      { side: "input", fields: inputs },
      { side: "output", fields: outputs },
    ];
    // An SDK does not show which settings are required, nor all their defaults.
    if (evidence.sameOrigin && (before.config || after.config)) {
      const fields = diffInputs(before.config ?? [], after.config ?? [], {
        ...holder,
        holder: "function",
      });
      sides.push({ side: "config", fields });
    }
    const methods = pairUp(before.methods ?? [], after.methods ?? [], [
      { name: "name", keys: ({ name }) => [name] },
    ]);
    return {
      before,
      after,
      findings: [
        // A method's name and token follow its resource's.
        ...(before.kind === "method"
          ? []
          : [...compareIdentity(before, after), ...compareModule(before, after, evidence)]),
        ...compareSignature(before, after, evidence),
        ...compareArgsClass(before, after, classesIn),
        ...compareDeprecation(before, after),
        ...compareMemberDocs(before, after, evidence),
      ],
      sides,
      methods: [
        ...methods.pairs.map((pair) => diffMember(pair.before, pair.after)),
        ...methods.removed.map((method) => removedMember(method)),
        ...methods.added.map(addedMember),
      ],
    };
  };
}
