import { join } from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { CODE_READERS } from "../../src/languages/readers";
import { idOfToken } from "../../src/model/ids";
import { foldName } from "../../src/model/words/nameForms";
import { readProgram } from "../../src/program/evaluate/readProgram";
import { runPython, runTypeScript } from "../examples/mockedRuns";
import { providerOf, shuffledPrograms, withTranslations } from "../examples/translations";
import { installedSdks } from "../snippets/installedSdks";
import { tempFolder } from "../support/cli";
import { realVersion } from "../support/real";
import { writeFiles } from "../support/tinyProvider";
import { SYNTAXES, wrapped } from "./wrappers";

// FIELDGUIDE_WHOLE_PROOF=1 takes five times as many examples, and prints the figures.
const isWhole = Boolean(process.env.FIELDGUIDE_WHOLE_PROOF);
const SAMPLE = isWhole ? 400 : 80;
const SEED = 20;
const SDKS = [
  "@pulumi/pulumi@3",
  "@pulumi/gcp@10.1.0",
  "@pulumi/std@2.3.2",
  "@pulumiverse/time@0.1.1",
];
/** The key that marks a secret, an asset or a resource on the wire. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";

const hasPython = Boolean(process.env.FIELDGUIDE_TEST_PYTHON);
if (!hasPython) console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: wrapped Python");

let provider, programs;
beforeAll(async () => {
  // Only the members that the sample needs are read.
  const version = await realVersion("gcp@10.1.0");
  const resources = version.headings.filter(({ kind }) => kind === "resource");
  const step = Math.ceil(resources.length / SAMPLE);
  const drawn = await version.excerpt(
    resources.flatMap(({ id }, at) => (at % step === 0 ? id : [])),
  );
  const sample = shuffledPrograms(drawn, SEED).slice(0, SAMPLE);
  const names = sample.flatMap(({ source }) => source.match(/(?<=\bgcp\.)[\w.]+/g) ?? []);
  provider = providerOf(await version.excerpt(names));
  programs = withTranslations(sample, provider);
});

const [MISSED, UNREAD, SEEN] = [0, 1, 2];

/** How well a value that was read accounts for one that was registered. A wrong literal is missed. */
function account(read, sent): number {
  if (sent?.[SIGNATURE] && "value" in sent) return account(read, sent.value);
  const isScalar = typeof sent !== "object" || SIGNATURE in sent;
  const worst = (each) => Math.min(SEEN, ...each);
  const best = (each) => Math.max(MISSED, ...each);
  switch (read.kind) {
    case "either":
      return best(read.options.map((option) => account(option, sent)));
    case "unknown":
    case "output":
      return isScalar ? SEEN : UNREAD;
    case "literal":
      return read.value === sent ? SEEN : MISSED;
    case "absent":
      return MISSED;
    case "list":
      if (!Array.isArray(sent)) return MISSED;
      return worst(sent.map((item) => best(read.items.map((one) => account(one, item)))));
    default:
      if (isScalar || Array.isArray(sent)) return MISSED;
      return worst(
        Object.entries(sent).map(([key, value]) => {
          const entries = read.entries.filter((entry) => foldName(entry.key) === foldName(key));
          const own = best(entries.map((entry) => account(entry.value, value)));
          return entries.length === 0 || own === MISSED ? (read.openAt ? UNREAD : MISSED) : own;
        }),
      );
  }
}

function accountFor({ token, inputs }, { uses, gaps }): number {
  const isIt = ({ name }) => foldName(name) === foldName(idOfToken(token));
  const own = uses.filter((use) => use.form === "create" && isIt(use));
  const none = { kind: "object", entries: [] };
  return Math.max(
    gaps.some(({ reaches }) => reaches && isIt(reaches)) ? UNREAD : MISSED,
    ...own.map((use) => account(use.inputs.kind === "absent" ? none : use.inputs, inputs)),
  );
}

const RUNS = {
  async typescript(cases) {
    const [sdks, folder] = [await installedSdks(SDKS), tempFolder()];
    for (const [file, text] of cases.flatMap(({ modules }) => Object.entries(modules))) {
      const compiled = ts.transpile(text, { module: "commonjs", target: "es2022" });
      writeFiles(folder, { [file.replace(/ts$/, "js")]: compiled });
    }
    // The mocks' outputs are chosen by the calls that a text has, so it keeps the original's.
    const sources = cases.map(({ program, main }) => ({
      ...program,
      source: `${main.replace('"./', `"${folder}/`)}\n${program.source.replace(/^/gm, "// ")}`,
    }));
    return runTypeScript(sources, provider, sdks, { NODE_PATH: join(sdks, "node_modules") });
  },
  python(cases) {
    const folder = writeFiles(
      tempFolder(),
      Object.assign({}, ...cases.map(({ modules }) => modules)),
    );
    const sources = cases.map(({ program, main }) => ({ ...program, wrapped: { code: main } }));
    return runPython(sources, provider, ["wrapped"], { PYTHONPATH: folder }).flat();
  },
};

describe("gcp's examples, wrapped at random and run under mocks", { timeout: 0 }, () => {
  test.for(["typescript", ...(hasPython ? ["python"] : [])])(
    "register in %s only inputs that were seen or are unread",
    async (language) => {
      const [syntax, reader] = [SYNTAXES[language], await CODE_READERS[language]()];
      let seed = SEED;
      const random = () => (seed = (seed * 48271) % 2147483647);
      const cases = programs.map((program, at) => {
        const code = { typescript: program.source, python: program.dicts.code }[language];
        return { program, ...wrapped(code, syntax, `p${at}`, random) };
      });
      const runs = await RUNS[language](cases);
      expect(runs.flatMap(({ error }) => error ?? [])).toEqual([]);

      const judged = cases.flatMap(({ program, chain, isOpaque, main, modules }, at) => {
        const start = `main.${syntax.extension}`;
        const files = { [start]: main, ...modules };
        const isProvider = (name) => /^(@pulumi\/|pulumi_)gcp$/.test(name);
        const reading = readProgram(
          { files: Object.keys(files), read: (file) => files[file], isProvider },
          reader,
        );
        const requests = (runs[at].requests ?? []).filter(
          ({ token, name }) => name && token.startsWith("gcp:"),
        );
        return requests.map((request) => ({
          what: `${program.name}: ${request.name} through ${chain.join(", ")}`,
          chain,
          isOpaque,
          found: accountFor(request, reading),
          withMore: accountFor({ ...request, inputs: { ...request.inputs, planted: 1 } }, reading),
        }));
      });
      const count = (some, found) => some.filter((one) => one.found === found).length;
      const plain = judged.filter(({ isOpaque }) => !isOpaque);
      if (isWhole) {
        console.log(language, {
          programs: runs.length,
          resources: judged.length,
          seen: count(judged, SEEN),
          unread: count(judged, UNREAD),
          plain: plain.length,
          plainSeen: count(plain, SEEN),
        });
      }

      expect(judged.filter(({ found }) => found === MISSED).map(({ what }) => what)).toEqual([]);
      // Every wrapper ran, and calling everything unread would not pass.
      expect([...new Set(judged.flatMap(({ chain }) => chain))].sort()).toEqual(
        Object.keys(syntax.wrappers).sort(),
      );
      expect(judged.length).toBeGreaterThan(SAMPLE);
      expect(count(plain, SEEN) / plain.length).toBeGreaterThan(0.9);
      // An input that no code gave is missed wherever nothing is unread.
      expect(plain.filter(({ withMore }) => withMore !== MISSED).map(({ what }) => what)).toEqual(
        [],
      );
    },
  );
});
