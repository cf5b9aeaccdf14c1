import { expect, test } from "vitest";
import { folderWith, refusal, succeed } from "../cli/support";
import { gadgetWith, providerWith } from "../support/goProvider";
import { packFiles, tinySdkFiles } from "../support/tinyProvider";

const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const colour = (more) =>
  providerWith(
    gadgetWith(`"colour": {Type: schema.TypeString, ${more}},
"serial": {Type: schema.TypeString, Computed: true},`),
  );
const STRICT = `ForceNew: true, ValidateFunc: validation.StringInSlice([]string{"RED", "TEAL"}, false)`;

const workspace = (more = {}) =>
  folderWith({
    ...within("v1", tinySdkFiles("1.0.0")),
    ...within("v2", tinySdkFiles("2.0.0")),
    ...within("lax", colour("Required: true")),
    ...within("strict", colour(STRICT)),
    ...more,
  });

const run = async (line, options) => (await succeed(line.split(" "), options)).stdout;

test.each(["strict", "strict.tgz"])("fields takes the rules from %s", async (source) => {
  const options = workspace({ "strict.tgz": packFiles(colour(STRICT)) });
  const row = async (flags) =>
    JSON.parse((await run(`fields ./v1 --format jsonl${flags}`, options)).split("\n")[0]);
  expect(await row("")).toMatchObject({ path: "colour", replaces: null, values: null });
  expect(await row(` --provider-source ${source}`)).toMatchObject({
    replaces: true,
    values: ["RED", "TEAL"],
    terraformPath: "colour",
  });
});

test("show, snippet and search take them too", async () => {
  const options = workspace();
  const flag = "--provider-source strict";
  expect(await run(`show ./v1 Gadget colour ${flag}`, options)).toContain("TEAL");
  expect(await run(`snippet ./v1 Gadget ${flag}`, options)).toContain(`colour: "<RED | TEAL>"`);
  expect(await run(`search ./v1 colour --replaces ${flag}`, options)).toMatch(/colour .*replaces/);
});

test("diff compares rules only where both sides know them", async () => {
  const options = workspace();
  const changes = async (flags) =>
    JSON.parse(await run(`diff ./v1 ./v2 --format json ${flags}`, options)).changes;
  expect(await changes("--provider-source strict")).toEqual([]);
  expect(await changes("--provider-source lax --provider-source strict")).toContainEqual(
    expect.objectContaining({ severity: "risky", message: expect.stringMatching(/replaces/) }),
  );
});

test("check applies them to the version that --to names", async () => {
  const options = workspace({
    "app/Pulumi.yaml": "name: app\nruntime: nodejs\n",
    "app/package.json": "{}",
    "app/index.ts": `import * as tiny from "@pulumi/tiny";\nnew tiny.Gadget("g", { colour: "PUCE" });`,
  });
  const line = "check app --from ./v1 --provider-source strict";
  expect(await run(`${line} --to ./v2`, options)).toMatch(/index\.ts:2:\d+[^]*RED.*TEAL/);
  expect(await refusal(line.split(" "), options)).toMatch(/needs --to/);
});

test("a damaged file, and a member that nothing fits, are each a warning", async () => {
  const other = providerWith(gadgetWith(`"size": {Type: schema.TypeInt},`), {
    "provider/cut.go": "package provider\n\nfunc cut() {",
  });
  const args = ["fields", "./v1", "--provider-source", "other"];
  const { stderr } = await succeed(args, workspace(within("other", other)));
  expect(stderr).toMatch(/warning: .*Gadget: Nothing in the provider's source fits it/);
  expect(stderr).toMatch(/warning: .*provider\/cut\.go:3: A bracket/);
});

test.each([
  ["v2", /No Terraform provider could be read from v2: it has no Go files/],
  ["cut", /gadget\.go:\d+: A bracket, string or comment is unmatched/],
  ["page.tgz", /page\.tgz/],
  ["nowhere", /nowhere/],
])("a source that is no provider is refused: %s", async (source, message) => {
  const cut = within("cut", providerWith("func gadget() *schema.Resource {"));
  const options = workspace({ ...cut, "page.tgz": "<html>" });
  expect(await refusal(["fields", "./v1", "--provider-source", source], options)).toMatch(message);
});
