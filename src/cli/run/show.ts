import { languageOf } from "../../languages/forms";
import { Service } from "../../service/Service";
import { selectMembers } from "../../service/selectMembers";
import type { ShowOptions } from "../commands/show";
import { outlineOf } from "../show/outline";
import { plainShowing, showingOf } from "../show/showing";
import { loadSubject } from "../show/subject";
import { asMarkdown, asPlainText } from "../show/writers";
import { terminalText, writeOutput } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";

/** The most rows shown: about two screens for a person. JSON has more, but not millions. */
const ROWS = { text: 60, markdown: 60, json: 3000 };

export async function runShow(
  source: string,
  member: string,
  path: string | undefined,
  { lang, format, ...settings }: ShowOptions,
): Promise<void> {
  const service = new Service();
  const version = await service.version(source, settings);
  const selection = await selectMembers(version, [member]);
  const subject = await loadSubject(service, version, selection, {
    path,
    language: languageOf(lang),
  });
  reportWarnings(selection.pkg, selection.members);
  const examples = subject.node && format !== "json" ? 1 : Infinity;
  const showing = showingOf(subject, lang, { rows: ROWS[format], examples });
  const text =
    format === "json"
      ? `${JSON.stringify(plainShowing(showing), null, 2)}\n`
      : (format === "text" ? asPlainText : asMarkdown)(outlineOf(showing));
  await writeOutput(terminalText(text));
}
