import { splitToken } from "../../model/ids";
import type { Prose } from "../../model/prose";
import { foldName } from "../../model/words/nameForms";
import { quirksOf, type ImportSibling } from "../quirks";
import { includesAny, matchesOf } from "./literals";
import { proseOf } from "./proseOf";
import { joinSections, type Section } from "./sections";
import type { DocPiece } from "./splitBlocks";
import { decodeEntities } from "./tidyProse";

// Import docs are Terraform's, half rewritten. One page may serve several resources, and then the
// bridge gives this resource's token to another's id. Afterwards, every command is this one's own:
//
//   terraform import acme_kiln.k "site shelf"   ->   pulumi import acme:index:Kiln k "site shelf"

interface Command {
  /** Terraform's type, where the command still has it. */
  type: string | undefined;
  name: string;
  /** As it is typed in a shell, with any quotes. */
  id: string;
}

const COMMAND =
  /(?:terraform|pulumi) import +(?:-\S+ +){0,3}(?:([a-z]+_\w+)(?:\.(\S+))?|[\w-]+:[^\s:]*:\w+ +(\S+)) +([^\s`][^\n`]*)/g;

function commandOf([, type, afterType, afterToken = "example", id = ""]: (
  string | undefined
)[]): Command {
  return { type, name: afterType ?? afterToken, id: id.trim() };
}

function commandsIn(text: string): Command[] {
  return matchesOf(COMMAND, text).map(commandOf);
}

const unquoted = (id: string): string => id.replace(/^["']|["']$/g, "");

/** Tells one resource's commands from those of the others on its page. */
class Owner {
  private readonly siblings: readonly ImportSibling[];
  private readonly own: ImportSibling | undefined;
  /** Whether some command names this resource's Terraform type, so that other types are others'. */
  private readonly isNamed: boolean;
  private readonly name: string;

  constructor(
    private readonly token: string,
    private readonly commands: readonly Command[],
  ) {
    const { pkg, name } = splitToken(token);
    this.name = foldName(name);
    this.siblings = quirksOf(pkg).importSiblings ?? [];
    this.own = this.siblings.find(({ ending }) => this.name.endsWith(ending));
    this.isNamed = commands.some(({ type = "" }) => foldName(type).endsWith(this.name));
  }

  owns({ type, id }: Command): boolean {
    if (!this.own) return type === undefined || !this.isNamed || foldName(type).endsWith(this.name);
    if (type !== undefined) return foldName(type).endsWith(this.own.ending);
    return this.siblings.find((sibling) => sibling.id.test(unquoted(id))) === this.own;
  }

  write({ name, id }: Pick<Command, "name" | "id">): string {
    return `pulumi import ${this.token} ${name} ${id}`;
  }

  /**
   * Makes up the plain command, where the docs have only a sibling's or one with a condition.
   * Siblings' ids all start with their parent's, so any one of them gives this resource's.
   */
  missingCommand(): string | undefined {
    const [first] = this.commands;
    if (!this.own || !first) return undefined;
    const firstOwn = this.commands.find((command) => this.owns(command));
    if (firstOwn?.id.split(" ").length === this.own.adds.split(" ").length) return undefined;
    const [parent = ""] = unquoted(first.id).split(" ");
    return this.write({ name: first.name, id: `"${parent}${this.own.adds}"` });
  }
}

/** Terraform's `import` block, which the bridge leaves unfenced, and the words that lead to it. */
const TERRAFORM_BLOCK =
  /^(?:An `import` block \(Terraform|In Terraform v[\d.]+ and later)[^\n]*$|(?:^(?:tf|hcl)\s+|(?:terraform|pulumi)\s+|^)import \{(?:\s*(?:id|to) = (?:"[^\n]*"|\S+)){1,2}\s*\}/gm;
const TERRAFORM_FENCES = new Set<string | undefined>(["tf", "terraform", "hcl"]);
const CONTINUED_LINE = / \\\n\s*/g;
/** A fenced command that the bridge has run into its sentence. */
const RUN_IN_COMMAND = /(?<=For example)console % ([^\n]*)/;
/** The endings of a sentence that says which resource the next command is for. */
const LEAD_ENDINGS = [":", "e.g.", "e.g"];

function withoutTerraform(block: DocPiece): DocPiece[] {
  if (TERRAFORM_FENCES.has(block.fence)) return [];
  const decoded = block.text.includes("&") ? decodeEntities(block.text) : block.text;
  const text = decoded.includes("\\") ? decoded.replace(CONTINUED_LINE, " ") : decoded;
  if (block.fence !== undefined) {
    // Some commands arrive as a list item, in pieces of inline code.
    return [{ ...block, text: text.replace(/^\* `.*/gm, (line) => line.replace(/\* ?`+|`/g, "")) }];
  }
  if (!includesAny(text, ["import {", "Terraform", "%"])) return [{ text }];
  const [prose = "", command, ...rest] = text.replace(TERRAFORM_BLOCK, "").split(RUN_IN_COMMAND);
  if (command === undefined) return [{ text: prose }];
  const fenced = { text: `\`\`\`sh\n$ ${command}\n\`\`\``, fence: "sh" };
  return [{ text: `${prose}:` }, fenced, { text: rest.join("") }];
}

function withoutLead(block: DocPiece): DocPiece {
  if (block.fence !== undefined) return block;
  const text = block.text.trimEnd();
  if (!LEAD_ENDINGS.some((ending) => text.endsWith(ending))) return block;
  const start = Math.max(text.lastIndexOf("\n"), text.lastIndexOf(". "));
  return { text: text.slice(0, start + 1) };
}

function withOwnCommands(section: Section, owner: Owner): Section[] {
  const blocks: DocPiece[] = [];
  let hasOthers = false;
  for (const block of section.blocks) {
    const commands = block.fence === undefined ? [] : commandsIn(block.text);
    if (commands.length > 0 && !commands.some((command) => owner.owns(command))) {
      hasOthers = true;
      blocks.push(...blocks.splice(-1).map(withoutLead));
      continue;
    }
    const isOwnLine = (line: string): boolean => commandsIn(line).every((each) => owner.owns(each));
    const kept =
      commands.length > 1 ? block.text.split("\n").filter(isOwnLine).join("\n") : block.text;
    const text = kept.replace(COMMAND, (...match: string[]) => {
      const command = commandOf(match);
      return owner.owns(command) ? owner.write(command) : command.id;
    });
    blocks.push({
      ...block,
      text: text.replaceAll("terraform import", "pulumi import").replace(/^(```\w*)\n+/, "$1\n"),
    });
  }
  const isOthers =
    hasOthers && section.level > 0 && blocks.every(({ fence }) => fence === undefined);
  return isOthers ? [] : [{ ...section, blocks }];
}

/** A resource's import docs, in which every command is Pulumi's and imports that very resource. */
export function cleanImportDocs(written: readonly Section[], token: string): Prose | undefined {
  if (written.length === 0) return undefined;
  const sections = written.map((each) => ({
    ...each,
    blocks: each.blocks.flatMap(withoutTerraform),
  }));
  const blocks = sections.flatMap((section) => section.blocks);
  const owner = new Owner(
    token,
    blocks.flatMap(({ text }) => commandsIn(text)),
  );
  const cleaned = joinSections(sections.flatMap((section) => withOwnCommands(section, owner)));
  const derived = owner.missingCommand();
  if (derived !== undefined)
    cleaned.unshift({ text: `\`\`\`sh\n$ ${derived}\n\`\`\``, fence: "sh" });
  return proseOf(cleaned);
}
