import type { Language } from "../../model/language";

export const KIND_FILTERS = ["resource", "function", "member", "field", "type", "module"] as const;
export const DEPRECATED_FILTERS = ["only", "hide"] as const;

export interface Filters {
  /** Includes the modules nested in it. */
  module?: string;
  /** `resource` and `function` include their fields; `member` is both, without fields. */
  kind?: (typeof KIND_FILTERS)[number];
  /** Only inputs that must be set where their parent is. */
  required?: boolean;
  /** Whose SDK decides what is required. */
  language?: Language;
  /** Only inputs whose change is known to replace their resource. */
  replaces?: boolean;
  /** Only inputs that are not output-only. */
  settable?: boolean;
  deprecated?: (typeof DEPRECATED_FILTERS)[number];
}

/** What the filters ask about a member, type or module, or about a field of one. */
export interface Filterable {
  kind: "resource" | "function" | "type" | "module";
  module: string;
  isField: boolean;
}

export function isForInputs({ required, settable, replaces }: Filters): boolean {
  return required === true || settable === true || replaces === true;
}

export function isFiltering({ language, ...filters }: Filters): boolean {
  return Object.values(filters).some(Boolean);
}

export function allowsSubject(filters: Filters, { kind, module, isField }: Filterable): boolean {
  const wanted = filters.module;
  if (wanted !== undefined && module !== wanted && !module.startsWith(`${wanted}.`)) return false;
  if (!isField && isForInputs(filters)) return false;
  if (filters.replaces && kind !== "resource") return false;
  switch (filters.kind) {
    case undefined:
      return true;
    case "field":
      return isField;
    case "member":
      return !isField && (kind === "resource" || kind === "function");
    default:
      return filters.kind === kind;
  }
}

export function allowsDeprecation(filters: Filters, deprecated: boolean): boolean {
  return filters.deprecated === undefined || deprecated === (filters.deprecated === "only");
}
