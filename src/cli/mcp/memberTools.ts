import { entryAt } from "../../format/graph/textColumn";
import type { Version } from "../../indexer/Version";
import { languageOf, type SnippetForm } from "../../languages/forms";
import { InputError } from "../../model/InputError";
import type { Example } from "../../model/prose";
import { codeBlock } from "../../model/words/fences";
import { codeSpan, quote } from "../../model/words/quote";
import { plural } from "../../model/words/text";
import { selectMembers } from "../../service/selectMembers";
import { makeSnippets } from "../run/snippet";
import { exampleSections, fieldLine, isListed, outlineOf, type OutlinePart } from "../show/outline";
import { plainShowing, type Showing, showingOf } from "../show/showing";
import { loadSubject, type Shown } from "../show/subject";
import { asMarkdown } from "../show/writers";
import type { Workspace } from "./Workspace";
import { type Answer, itemsWithin, MAX_CHARACTERS, textWithin } from "./answer";
import { type Asked, askedSources, versionNote } from "./sources";

/** Looks in each of the project's providers in turn, starting with one that the member's name begins with. */
async function findAsked(
  workspace: Workspace,
  asked: Asked,
  member: string,
  path?: string,
): Promise<{ version: Version; subject: Shown; form: SnippetForm; note: string }> {
  const { sources, form, pins } = askedSources(workspace, asked, member);
  const { service } = workspace;
  const misses: string[] = [];
  for (const source of sources) {
    const version = await service.version(source);
    const selection = await selectMembers(version, [member]).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      misses.push(error.message);
    });
    if (!selection) continue;
    return {
      version,
      subject: await loadSubject(service, version, selection, { path, language: languageOf(form) }),
      form,
      note: versionNote(version.info, pins),
    };
  }
  throw new InputError(`${misses.join(" ")} The search tool takes plain words.`);
}

const SHOWN = { rows: 30, examples: 1 };
const DESCRIPTION_LENGTH = 1500;
const EXAMPLE_LENGTH = 2500;

function withSummaries(blocks: OutlinePart[], length: number): OutlinePart[] {
  const cut = (text: string): string => (text.length > length ? `${text.slice(0, length)}…` : text);
  return blocks.map((block) =>
    block.kind === "fields"
      ? {
          ...block,
          lines: block.lines.map((line) => ({
            ...line,
            summary: length > 0 ? cut(line.summary) : "",
          })),
        }
      : block,
  );
}

/** Listing every field matters more than any field's summary, so summaries shrink first. */
function compactMarkdown(showing: Showing, ending: string): string {
  const blocks = outlineOf(showing);
  const room = MAX_CHARACTERS - ending.length - 2;
  const versions = [160, 70, 0].map((length) => asMarkdown(withSummaries(blocks, length)));
  const text = versions.find(({ length }) => length <= room) ?? versions.at(-1) ?? "";
  return `${textWithin(text, room, "Ask for one field, by its path.")}\n${ending}`;
}

/** A unique title for each example. */
function titlesOf(examples: readonly Example[]): string[] {
  const counts = new Map<string, number>();
  return examples.map(({ title = "Example" }) => {
    const count = (counts.get(title.toLowerCase()) ?? 0) + 1;
    counts.set(title.toLowerCase(), count);
    return count > 1 ? `${title} ${count}` : title;
  });
}

/** An answer with one example alone, so that the example gets all the room. */
function exampleAnswer(subject: Shown, form: SnippetForm, wanted: string, note: string): Answer {
  const { examples = [], id } = subject.member;
  const titles = titlesOf(examples);
  const example =
    examples[titles.findIndex((title) => title.toLowerCase() === wanted.trim().toLowerCase())];
  if (!example) {
    const known =
      titles.length > 0 ? `Its titles are ${titles.map(quote).join(", ")}.` : "It has none.";
    throw new InputError(`${id} has no example called ${quote(wanted)}. ${known}`);
  }
  const member = { ...subject.member, examples: [example] };
  const showing = showingOf({ ...subject, member, node: undefined }, form, {
    rows: 0,
    examples: 1,
  });
  const { package: name, version, token, examples: programs } = plainShowing(showing);
  const markdown = textWithin(
    asMarkdown(exampleSections(showing)),
    MAX_CHARACTERS - 500,
    "The `show` command prints it whole.",
  );
  return {
    markdown: `# ${codeSpan(id)}\n\n${markdown}\n${note}`.trim(),
    data: {
      ...{ package: name, version, token, exampleTitles: titles },
      examples: itemsWithin(
        programs as unknown[],
        MAX_CHARACTERS - JSON.stringify(titles).length - 500,
      ),
    },
  };
}

export async function showTool(
  workspace: Workspace,
  { member, path, example, ...asked }: Asked & { member: string; path?: string; example?: string },
): Promise<Answer> {
  const { subject, form, note } = await findAsked(workspace, asked, member, path);
  if (example !== undefined) return exampleAnswer(subject, form, example, note);
  const exampleTitles = subject.node ? [] : titlesOf(subject.member.examples ?? []);
  const whole = showingOf(subject, form, SHOWN);
  const examples = whole.examples.filter(({ markdown }) => markdown.length <= EXAMPLE_LENGTH);
  // A field's own description is what was asked for.
  const room = subject.node ? 4 * DESCRIPTION_LENGTH : DESCRIPTION_LENGTH;
  const showing: Showing = {
    ...whole,
    description: whole.description && textWithin(whole.description, room, "The links have it all."),
    examples,
    moreExamples: whole.moreExamples + whole.examples.length - examples.length,
    importGuide: whole.importGuide?.split("\n\n### ")[0],
  };
  const lines = showing.beneath.nodes
    .filter((node) => subject.node !== undefined || isListed(node, showing))
    .map((node) => {
      const { type, markers } = fieldLine(node, showing);
      return { path: node.path, type, markers: markers.length > 0 ? markers : undefined };
    });
  const head = plainShowing({
    ...showing,
    beneath: { ...showing.beneath, nodes: [] },
    examples: [],
  });
  const fields = itemsWithin(
    lines,
    MAX_CHARACTERS - JSON.stringify([head, exampleTitles]).length - 100,
  );
  const ending = [
    exampleTitles.length > 0 &&
      `Give \`show\` one of these as \`example\`: ${exampleTitles.map(quote).join(", ")}.`,
    "Go deeper with `show` and a `path`, or get code from `snippet`.",
    note,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    markdown: compactMarkdown(showing, ending),
    data: {
      ...head,
      examples: undefined,
      exampleTitles,
      fields,
      fieldsLeftOut: lines.length - fields.length,
    },
  };
}

export async function snippetTool(
  workspace: Workspace,
  {
    member,
    fields = [],
    create,
    ...asked
  }: Asked & { member: string; fields?: string[]; create?: string[] },
): Promise<Answer> {
  const { version, subject, form, note } = await findAsked(workspace, asked, member);
  const { info } = subject;
  const chosen = { pkg: info, members: [subject.member] };
  const snippets = await makeSnippets(workspace.service, version, chosen, {
    lang: form,
    fields,
    create,
  });
  const { code, notes } = entryAt(snippets, 0);
  const title = `${codeSpan(subject.member.id)} in ${codeSpan(`${info.name} ${info.version}`)}`;
  // Half a program would be pasted as if it were whole.
  if (code.length > MAX_CHARACTERS - 1000) {
    const size = plural(code.split("\n").length, "line");
    throw new InputError(
      `That program for ${title} has ${size}, too many for one answer. Ask for "typical", or for the paths that you need.`,
    );
  }
  const language = languageOf(form);
  const hint = "Replace each `<placeholder>`. `show` with a `path` explains a field.";
  return {
    markdown: [
      `# ${title}`,
      codeBlock(code.trimEnd(), language),
      ...notes,
      `${hint} ${note}`.trim(),
    ].join("\n\n"),
    data: {
      package: info.name,
      version: info.version,
      token: subject.member.token,
      language,
      code,
      notes,
    },
  };
}
