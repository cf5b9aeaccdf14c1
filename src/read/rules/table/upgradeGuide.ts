import { marked, type Token } from "marked";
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

/** A guide often leaves out the start of a path. A name that is a whole path means only that. */
function pathsNamed(text: string, known: string[]): string[] {
  const paths = namesIn(text).flatMap((name) =>
    known.includes(name) ? [name] : known.filter((path) => path.endsWith(`.${name}`)),
  );
  return [...new Set(paths)];
}

/** `members` are those from before and after the upgrade, since a guide names what was removed too. */
export function readUpgradeGuide(markdown: string, members: TerraformMember[]): Mention[] {
  return sectionsOf(markdown).flatMap(({ title, anchor, prose, parent, hasChildren }) => {
    if (hasChildren) return [];
    const heading = parent?.title ?? title;
    const kind = /^Data ?sources?:/i.test(heading) ? "function" : "resource";
    const headed = /^(Data ?source|Resource)s?:/i.test(heading);
    // A section on the provider as a whole concerns the members that it lists.
    const names = headed ? namesIn(heading) : namesIn(`${title}\n${prose}`);
    return [...new Set(names)].flatMap((name): Mention[] => {
      const versions = members.filter((member) => member.kind === kind && member.name === name);
      const known = versions.flatMap(({ attributes }) =>
        [...walkAttributes(attributes)].map(([, path]) => path),
      );
      const inTitle = pathsNamed(title, known);
      const isRemoval = !parent && /removed/.test(title);
      const paths =
        inTitle.length > 0 || isRemoval ? inTitle : headed ? pathsNamed(prose, known) : [];
      const isMention = versions.length > 0 && (headed || paths.length > 0);
      return isMention ? [{ kind, name, anchor, paths }] : [];
    });
  });
}
