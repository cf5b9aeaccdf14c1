import { distance } from "fastest-levenshtein";
import { marked, type Token } from "marked";
import { lastName } from "../../../model/ids";
import type { TerraformKind, TerraformMember } from "../terraform/declared";
import { walkAttributes } from "./tableFile";

// A guide has a heading for each member, and one beneath it for each change:
//
//   ## Resource: `acme_kiln` and `acme_oven`
//   ### `vent.0.width` no longer has a default

/** What one section says of one member. */
export interface Mention {
  kind: TerraformKind;
  name: string;
  anchor: string;
  /** Terraform's. None means the member as a whole. */
  paths: string[];
}

interface Section {
  title: string;
  anchor: string;
  /** Without examples, which name many fields that did not change. */
  prose: string;
  parent?: Section;
  hasChildren?: true;
}

function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  const used = new Map<string, number>();
  let parent: Section | undefined;
  for (const token of marked.lexer(markdown) as (Token & { depth?: number; text?: string })[]) {
    const { depth = 0, text = "" } = token;
    if (token.type !== "heading") {
      const current = sections.at(-1);
      if (current && token.type !== "code") current.prose += token.raw;
      continue;
    }
    const slug = text
      .replace(/\]\([^)]*\)/g, "")
      .toLowerCase()
      .replace(/[^\w\s-]/g, "")
      .replace(/\s/g, "-");
    const repeats = used.get(slug) ?? 0;
    used.set(slug, repeats + 1);
    if (depth > 3) continue;
    const section: Section = {
      title: text,
      anchor: repeats ? `${slug}-${repeats}` : slug,
      prose: "",
    };
    if (depth < 3) parent = section;
    else if (parent) [section.parent, parent.hasChildren] = [parent, true];
    sections.push(section);
  }
  return sections;
}

/** The names and paths in code spans, without their indexes. */
function namesIn(text: string): string[] {
  return [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, span = ""]) =>
    span
      .replace(/\s*(=.*|\{\})$/, "")
      .replace(/\.(\d+|\*)(?=\.|$)|\[\w*\]/g, "")
      .split(/,\s*/)
      .map((name) =>
        name.replace(/ /g, "_").replace(/(?<=[a-z])[A-Z]/g, (c) => `_${c.toLowerCase()}`),
      ),
  );
}

/** Whether a path has all of a name's segments in order, and ends as it does. */
function passesThrough(path: string, name: string): boolean {
  const pending = name.split(".");
  for (const segment of path.split(".")) if (segment === pending[0]) pending.shift();
  return pending.length === 0 && lastName(path) === lastName(name);
}

/** Guides leave out the start or the middle of a path, and misspell it. The closest reading wins. */
function pathsNamed(text: string, known: string[]): string[] {
  const paths = namesIn(text).flatMap((name) => {
    const readings = [
      (path: string) => path === name,
      (path: string) => path.endsWith(`.${name}`),
      (path: string) => name.includes(".") && passesThrough(path, name),
      (path: string) => name.includes(".") && distance(path, name) === 1,
    ];
    return readings.map((fits) => known.filter(fits)).find(({ length }) => length > 0) ?? [];
  });
  return [...new Set(paths)];
}

/** The fields of a member that a section under its heading concerns, or nothing if it is another's. */
function pathsOf(
  { title, prose }: Section,
  known: string[],
  names: string[],
): string[] | undefined {
  const inTitle = pathsNamed(title, known);
  if (inTitle.length > 0) return inTitle;
  const spans = namesIn(title);
  const namesField = spans.some(
    (name) => /^[a-z]\w*[._][\w.]+$/.test(name) && !names.includes(name),
  );
  if (namesField) return undefined;
  const isRemoval = /removed/.test(title) && spans.some((name) => names.includes(name));
  return isRemoval ? [] : pathsNamed(prose, known);
}

/** `members` are those from before and after the upgrade, since a guide names what was removed too. */
export function readUpgradeGuide(markdown: string, members: TerraformMember[]): Mention[] {
  return sectionsOf(markdown).flatMap((section) => {
    const { title, anchor, prose, parent, hasChildren } = section;
    if (hasChildren) return [];
    const heading = parent?.title ?? title;
    const kind = /^Data ?sources?:/i.test(heading) ? "function" : "resource";
    const isHeaded = /^(Data ?source|Resource)s?:/i.test(heading);
    const names = [...new Set(namesIn(isHeaded ? heading : `${title}\n${prose}`))];
    return names.flatMap((name): Mention[] => {
      const versions = members.filter((member) => member.kind === kind && member.name === name);
      const known = versions.flatMap(({ attributes }) =>
        [...walkAttributes(attributes)].map(([, path]) => path),
      );
      const paths = isHeaded ? pathsOf(section, known, names) : pathsNamed(title, known);
      // A section on the provider as a whole counts where it names both a field and its members.
      const isMention = versions.length > 0 && paths && (isHeaded || paths.length > 0);
      return isMention ? [{ kind, name, anchor, paths }] : [];
    });
  });
}
