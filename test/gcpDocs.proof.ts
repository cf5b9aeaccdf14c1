import { beforeAll, describe, expect, test } from "vitest";
import { docsMarked } from "../src/app/shared/markdown/docsMarked";
import { spellProse } from "../src/languages/spellProse";
import { nearestNode, rootNodes, walkNodes } from "../src/model/fieldTree";
import { firstSentence } from "../src/model/prose";
import { typeTable } from "../src/model/types";
import { importGuide } from "../src/snippets/importGuide";
import { realPackage } from "./support/real";

let gcp, types, fields;
beforeAll(async () => {
  gcp = await realPackage("gcp@10.1.0");
  types = typeTable(gcp.types);
  fields = [
    ...gcp.members.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]),
    ...gcp.types.flatMap(({ input = [], output = [] }) => [...input, ...output]),
  ];
});

const member = (id) => gcp.members.find((each) => each.id === id);
const fieldAt = (id, path) => nearestNode(rootNodes(member(id), "input"), path, types).field;
const idsOf = (members) => members.map(({ id }) => id);

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };
const shownText = (markdown) =>
  docsMarked
    .parse(markdown)
    .replace(/<[^>]*>/g, "")
    .replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);

describe("rendering", () => {
  test("a wildcard path and a regular expression are shown as written", () => {
    const shown = (id, path) => shownText(fieldAt(id, path).description.text);
    expect(shown("secretmanager.Secret", "topics.name")).toContain("projects/*/topics/*");
    expect(shown("composer.Environment", "config.softwareConfig.imageVersion")).toContain(
      String.raw`[0-9]+(\.[0-9]+\.[0-9]+(-preview\.[0-9]+)?)?`,
    );
  });

  test("no text loses a character, other than the marks around words and before list items", () => {
    const texts = new Set([
      ...[...fields, ...gcp.members].flatMap((each) => [each.description?.text, each.deprecated]),
      ...gcp.members.map(({ importDocs }) => importDocs?.text),
    ]);
    texts.delete(undefined);
    const count = (text, pattern) => text.match(pattern)?.length ?? 0;
    const losses = [];
    const emphasised = [];
    for (const text of texts) {
      const marks = { "*": 0, _: 0, "\\": 0, "~": 0 };
      const addresses = [];
      docsMarked.walkTokens(docsMarked.lexer(text), ({ type, raw, text: inner, href }) => {
        if (type === "em" || type === "strong") {
          marks[raw[0]] += type === "em" ? 2 : 4;
          emphasised.push(inner.replace(/`[^`]*`|\]\([^)]*\)/g, ""));
        }
        if (type === "list_item" && /^\s*\*/.test(raw)) marks["*"]++;
        if (type === "escape" && raw !== inner) marks["\\"]++;
        if (type === "link" && raw.startsWith("[")) addresses.push(raw.slice(inner.length));
        if (type === "link" && /[[\]]/.test(href) && !href.startsWith("http")) losses.push(raw);
        if (type === "def") addresses.push(raw);
      });
      const shown = shownText(text) + addresses.join("");
      for (const [mark, used] of Object.entries(marks)) {
        const pattern = new RegExp(`\\${mark}`, "g");
        if (count(shown, pattern) + used < count(text, pattern)) losses.push(`${mark} in ${text}`);
      }
      // What is taken for emphasis or an escape must not have been part of a pattern.
      for (const [pattern] of text.matchAll(
        /\w[/.]\*[/.-]|\w\/\*(?!\*)|["']\*["'.]|\\[^\s*_[\]<>#`|~']/g,
      )) {
        if (!shown.includes(pattern)) losses.push(`${pattern} in ${text}`);
      }
    }
    expect(texts.size).toBeGreaterThan(20_000);
    expect(losses).toEqual([]);
    expect(emphasised).toContain("not");
    expect(
      emphasised.filter((words) => !/^\s*$|\p{L}|^\d/u.test(words) || /^[/.-]|\/$/.test(words)),
    ).toEqual([]);
  });
});

describe("members", () => {
  const guideOf = (each) => importGuide({ member: each, types, info: gcp }, "python");

  test("every import guide starts with the resource's own command", () => {
    const resources = gcp.members.filter(({ kind, role }) => kind === "resource" && !role);
    const wrong = resources.filter((each) => {
      const guide = guideOf(each);
      const first = /^pulumi import (\S+)/m.exec(guide)?.[1];
      return (
        guide.includes("terraform import") || (first ? first !== each.token : !/not/.test(guide))
      );
    });
    expect(resources.length).toBeGreaterThan(1000);
    expect(idsOf(wrong)).toEqual([]);
  });

  test.each([
    ["Member", 3],
    ["Binding", 2],
    ["Policy", 1],
  ])("an IAM %s is imported by an id of %i parts, in every command", (ending, parts) => {
    const ids = gcp.members
      .filter(
        ({ kind, name }) => kind === "resource" && new RegExp(`I[aA][mM]${ending}$`).test(name),
      )
      .flatMap((each) => guideOf(each).match(/(?<=^(?:\$ )?pulumi import \S+ \S+ ).*/gm))
      .filter((id) => id !== '"<id>"' && !id.includes("expires_after"));
    expect(ids.length).toBeGreaterThan(200);
    expect(ids.filter((id) => id.split(" ").length !== parts)).toEqual([]);
  });

  test.each([
    ["an introduction twice", /different resources help[^]*different resources help/],
    ["an example", /```typescript/],
    ["an empty heading", /^## .*\n*(?:^## |(?![^]))/m],
    ["a raw callout", /[~!]>/],
  ])("no description has %s", (_, pattern) => {
    expect(idsOf(gcp.members.filter((each) => pattern.test(each.description?.text ?? "")))).toEqual(
      [],
    );
  });
});

describe("fields", () => {
  test("none opens with stray punctuation, or has a raw callout", () => {
    const texts = fields.map(({ description }) => description?.text ?? "");
    expect(
      texts.filter((text) => /^(?:[.,:;)]|-+ [^\n]*$|'[A-Z])/.test(text) || /[~!]>/.test(text)),
    ).toEqual([]);
    expect(texts.filter((text) => text && !/\w/.test(firstSentence(text)))).toEqual([]);
  });

  test("names in prose follow the language, and no stated value is respelled", () => {
    const instance = member("sql.DatabaseInstance");
    const field = fieldAt(instance.id, "settings.ipConfiguration.ipv4Enabled");
    const spelled = (language) =>
      spellProse(field.description, language, { member: instance, types, field });
    expect(spelled("python")).toMatch(/`ipv4_enabled`[^]*`private_network`/);
    expect(spelled("typescript")).toMatch(/`ipv4Enabled`[^]*`privateNetwork`/);

    const respelled = [];
    for (const each of gcp.members) {
      for (const { field, path } of walkNodes(rootNodes(each, "input"), types)) {
        const { possibleValues = [], doubtfulValues = [] } = field.facts ?? {};
        const values = [...possibleValues, ...doubtfulValues];
        for (const language of values.length > 0 ? ["python", "typescript"] : []) {
          const text = spellProse(field.description, language, { member: each, types, field });
          if (!values.every((value) => text.includes(value))) respelled.push(`${each.id} ${path}`);
        }
      }
    }
    expect(respelled).toEqual([]);
  });
});
