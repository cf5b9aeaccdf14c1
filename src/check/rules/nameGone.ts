import { NAMING } from "../../languages/naming";
import { lastName, qualify, splitId, tokenOfId } from "../../model/ids";
import type { EnumType, EnumValue, NamedType } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import type { About, Report, Rule, Sites } from "../Diagnostic";

interface Gone {
  what: "module" | "type" | "enum member";
  /** The name as the program has it. */
  name: string;
  /** The name to write instead, without its module. */
  successor?: string;
}

function report(
  { upgrade, mention }: Sites["mention"],
  id: string,
  data: Omit<Gone, "name">,
  about?: Partial<About>,
  isCertain = true,
): Report<Gone> {
  const { name, at: span } = mention;
  const to = isCertain && data.successor && qualify(splitId(name).module, data.successor);
  const token = tokenOfId(upgrade.before.pkg.name, id);
  return {
    span,
    data: { ...data, name },
    severity: "breaking",
    about: { token, member: "", side: null, path: "", kind: "removed", ...about },
    edits: to ? [{ kind: "rename", role: "member", span, from: name, to }] : undefined,
  };
}

function goneType(site: Sites["mention"], type: NamedType): Report<Gone> {
  const heir = site.upgrade.successorOf(type.id);
  if (!heir) return report(site, type.id, { what: "type" });
  const { token, member, side, path, kind } = heir.change;
  const successor = lastName(site.mention.name).replace(type.name, () => heir.name);
  return report(
    site,
    type.id,
    { what: "type", successor },
    { token, member, side, path, kind },
    heir.isCertain,
  );
}

function goneEnumMember(site: Sites["mention"], old: EnumType, next: EnumType): Report<Gone>[] {
  const { enumMember } = NAMING[site.language];
  const written = foldName(lastName(site.mention.name));
  const named = ({ values }: EnumType): EnumValue | undefined =>
    values.find((value) =>
      [enumMember(value) ?? "", value.name ?? ""].map(foldName).includes(written),
    );
  const was = named(old);
  if (!was || named(next)) return [];
  const heir = next.values.find(({ value }) => value === was.value);
  const successor = heir && (enumMember(heir) ?? heir.name);
  return [report(site, old.id, { what: "enum member", successor }, { kind: "values-changed" })];
}

/** A module, type or enum member that the program names is not in the target. */
export const nameGone: Rule<Gone> = {
  name: "name-gone",

  mention(site) {
    const { name } = site.mention;
    const [old, next] = [site.upgrade.before.meaningOf(name), site.upgrade.after.meaningOf(name)];
    if (!old || "member" in old || splitId(name).module === "config") return [];
    if ("module" in old) return next ? [] : [report(site, old.module, { what: "module" })];
    if (old.inner === undefined) return next ? [] : [goneType(site, old.type)];
    const isEnum = old.type.kind === "enum" && next && "type" in next && next.type.kind === "enum";
    return isEnum ? goneEnumMember(site, old.type as EnumType, next.type as EnumType) : [];
  },

  word({ what, name, successor }) {
    if (successor !== undefined)
      return `${quote(name)}: Renamed. Write ${quote(successor)} instead.`;
    return `${what === "module" ? "The module " : ""}${quote(name)}: Removed${what === "enum member" ? " from the enum" : ""}.`;
  },
};
