import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { otherPackageOf } from "../../src/preview/packagesIn";
import { summaryLines, summaryOf } from "../../src/preview/summary";
import { strangerNote } from "../../src/search/answerNotes";
import { realPackage } from "../support/real";
import { searcherFor } from "../support/searcherFor";

// The files in pastes/ were printed by pulumi 3.125 with a file backend, for a program on
// gcp 10.1.0 and a local stand-in for its provider. Every secret in them is `hunter2`. Those named
// `upgrade-…` go from 9.37.0 to 10.1.0, and change the stack's exports.
const captured = (name) => readFileSync(new URL(`pastes/${name}.txt`, import.meta.url), "utf8");

let gcp;
let searcher;
beforeAll(async () => {
  gcp = await realPackage("gcp@10.1.0");
  searcher = searcherFor(gcp);
});

const ask = (query, rest = {}) => searcher.answer({ query, limit: 500, ...rest });
const label = ({ owner, path }) => `${owner.id} ${path}`.trim();
const find = (query) => ask(query).results.map(label);
const summary = (query) => summaryOf(ask(query), gcp, "typescript");
const causes = (query) =>
  Object.fromEntries(
    summary(query).items.map(({ resource, cause }) => [resource.name, cause.replaceAll("`", "")]),
  );
const forcing = (query, answer = "yes") =>
  ask(query)
    .results.filter(({ pasted }) => pasted.forces === answer)
    .map(label);

describe("a whole preview", () => {
  test("with --diff gives each resource and field in order, and no map key or line of a value", () => {
    const inEach = (id, paths) => ["", ...paths.split(" ")].map((path) => `${id} ${path}`.trim());
    expect(find(captured("diff"))).toEqual([
      ...inEach(
        "pubsub.Topic",
        "labels messageStoragePolicy messageStoragePolicy.allowedPersistenceRegions",
      ),
      ...inEach(
        "compute.Instance",
        "bootDisk bootDisk.initializeParams bootDisk.initializeParams.image machineType metadata",
      ),
      ...inEach(
        "storage.Bucket",
        "forceDestroy labels lifecycleRules lifecycleRules.condition lifecycleRules.condition.age location versioning versioning.enabled",
      ),
      ...inEach("sql.DatabaseInstance", "rootPassword settings settings.tier"),
      ...inEach("pubsub.Subscription", "ackDeadlineSeconds topic"),
    ]);
  });

  test.each(["diff", "progress", "terminal", "json"])(
    "as %s has each resource once, with its step",
    (name) => {
      const resources = ask(captured(name)).resources.map(({ name, step }) => `${name}: ${step}`);
      expect(resources.sort()).toEqual([
        "assets: replace",
        "db: update",
        "events: create",
        "my vm: replace",
        "old: delete",
      ]);
    },
  );

  test.each(["diff", "json"])("as %s says which fields force each replacement", (name) => {
    expect(forcing(captured(name))).toEqual([
      "compute.Instance bootDisk.initializeParams.image",
      "storage.Bucket location",
    ]);
  });

  test("that names only a block says that a field under it may", () => {
    const text = captured("terminal");
    expect([forcing(text), forcing(text, "maybe")]).toEqual([
      ["storage.Bucket location"],
      ["compute.Instance bootDisk"],
    ]);
    expect(causes(text)["my vm"]).toBe("Perhaps forced by a field under bootDisk.");
  });

  test("in which no changed field is known to force it does not call that safe", () => {
    const text = "+- gcp:storage:Bucket assets replace [diff: ~forceDestroy]";
    expect(causes(text).assets).toContain("The provider's own code");
  });

  const stamp = (at) => `2026-01-02T03:04:${10 + (at % 50)}.${at}Z`;
  describe.each([
    "upgrade-diff",
    "upgrade-progress",
    "upgrade-json",
    "terminal",
    "error",
    "traceback",
  ])("%s", (name) => {
    test.each([
      [
        "gh run view --log",
        (line, at) => `deploy (prod)\tRun pulumi preview\t${stamp(at)} ${line}\r`,
      ],
      ["Jenkins", (line, at) => `[${stamp(at)}] ${line}`],
      ["a clock", (line, at) => `9:59:${at}  ${line}`],
      ["GitLab", (line, at) => `${stamp(at)} 01O ${line}`],
      ["Cloud Build", (line) => `Step #2 - "preview": ${line}`],
      ["compose", (line) => `infra-1  | ${line}`],
      ["turbo", (line) => `@shop/infra:preview: ${line}`],
      ["BuildKit", (line, at) => `#12 ${at / 8 + 0.001} ${line}`],
      ["a quotation", (line) => `> ${line}`.trimEnd()],
      ["a quotation of a quotation", (line) => `> > ${line}`],
    ])("reads the same in %s", (_, logged) =>
      expect(ask(captured(name).split("\n").map(logged).join("\n"))).toEqual(ask(captured(name))),
    );
  });

  test("reads the same among another service's lines, and with its indents lost", () => {
    const text = captured("upgrade-diff");
    const mixed = text.replace(
      /^.*$/gm,
      (line) => `infra-1  | ${line}\ndb-1     | location: ready`,
    );
    expect(causes(mixed)).toEqual(causes(text));
    expect(causes(text.replace(/^ +/gm, ""))).toEqual(causes(text));
  });

  test("takes no provider, setting or export for a cause, in an upgrade", () => {
    const text = captured("upgrade-diff");
    expect(summary(text).headline).toBe("7 resources replaced and 2 resources deleted");
    expect(causes(text)).toMatchObject({
      assets: "Forced by location.",
      alerts: "It is replaced because its provider is: Provider north.",
      events: "Likely renamed to pubsub.Topic shop-events, which is created (inferred).",
    });
    const steps = ask(text).resources.map(({ name, step }) => `${name}: ${step}`);
    expect(steps).toEqual(
      expect.arrayContaining(["found: read", "adopted: import", "stock: update"]),
    );
    expect(find(text).filter((each) => / (zone|name)$/.test(each))).toEqual([]);
  });

  test.each([
    ["upgrade-diff", true],
    ["upgrade-json", false],
  ])(
    "%s chains a replacement to its root, and says whether that is inferred",
    (name, isInferred) => {
      const { resources } = ask(captured(name));
      const resource = resources.findIndex((each) => each.name === "main");
      expect(resources.find((each) => each.name === "vm").root).toEqual({ resource, isInferred });
    },
  );

  test("counts and explains another package's resources, and keeps their types out of a URL", () => {
    const text = `${captured("progress")}\n +- acme:hunter2:Vault keys replace [diff: ~taint]`;
    expect(summaryLines(summary(text))).toEqual(
      expect.arrayContaining([
        "3 resources replaced and 1 resource deleted.",
        "replace  acme:hunter2:Vault  keys",
      ]),
    );
    const { shareable } = ask(text);
    expect(shareable).not.toContain("hunter2");
    expect(summary(shareable).headline).toBe(summary(text).headline);
  });

  test("keeps two resources of one type apart", () => {
    const text =
      "~ gcp:storage:Bucket a update [diff: ~labels]\n+- gcp:storage:Bucket b replace [diff: ~location]";
    expect(ask(text).results.map(({ path, pasted }) => [pasted.at, path])).toEqual([
      [0, ""],
      [0, "labels"],
      [1, ""],
      [1, "location"],
    ]);
  });
});

test.each([
  ["a failed check", captured("error"), "storage.Bucket lifecycleRules.action.type"],
  ["a traceback", captured("traceback"), "storage.Bucket versioning.enabled"],
  [
    "a bridged provider's complaint",
    `  gcp:sql:DatabaseInstance (db):\n    error: gcp:sql/databaseInstance:DatabaseInstance resource 'db' has a problem: Missing required argument. Examine values at 'db.settings.tier'.`,
    "sql.DatabaseInstance settings.tier",
  ],
  [
    "a program",
    `const b = new gcp.storage.Bucket("b", {\n  website: {\n    notFoundPage: "404",\n  },\n});`,
    "storage.Bucket website.notFoundPage",
  ],
  [
    "Terraform",
    `resource "google_storage_bucket" "b" {\n  lifecycle_rule {\n    action {\n      type = "Delete"\n}}}`,
    "storage.Bucket lifecycleRules.action.type",
  ],
])("%s ends with the field that it is about", (_, text, expected) =>
  expect(find(text).at(-1)).toBe(expected),
);

test("fields without their resource find the one that has them all, as a guess", () => {
  const answer = ask('~ ackDeadlineSeconds: 10 => 20\n~ filter: "a" => "b"');
  expect(answer.resources).toMatchObject([{ member: "pubsub.Subscription", isGuess: true }]);
});

describe("what may be shared of a pasted text", () => {
  test.each([
    "diff",
    "progress",
    "terminal",
    "json",
    "error",
    "traceback",
    "upgrade-diff",
    "upgrade-progress",
  ])("%s gives the same results, without a value or a name", (name) => {
    const answer = ask(captured(name));
    expect(answer.shareable).not.toMatch(/hunter2|assets|shop|debian|team/);
    const outline = ({ results }) => results.map((each) => [label(each), each.pasted]);
    expect(outline(ask(answer.shareable))).toEqual(outline(answer));
  });

  test.each([
    ['~ rootPassword: "hunter1" => "hunter2"', "rootPassword"],
    ["root_password = hunter2", "root_password"],
    ["[urn=urn:pulumi:hunter2::hunter2::gcp:sql/user:User::hunter2]", "gcp:sql/user:User"],
    ["Examine values at 'hunter2.settings.tier'.", "settings.tier"],
    ['labels["hunter2"]', "labels"],
    ["aHVudGVyMg==", ""],
    ["hunter2\nhunter3", ""],
  ])("of %j is %j", (text, shareable) => expect(ask(text).shareable).toBe(shareable));

  test.each([
    "admin:pw:Secret9",
    "export DB=admin:pw:Secret9",
    "gcp:storage/Secret9:Bucket",
    "google_secret9_bucket",
    "gcp:Secret9:Bucket",
    "x = Secret9.storage.Bucket()",
  ])("of %j has no part of the secret", (text) =>
    expect(ask(text, { isPaste: true }).shareable).not.toMatch(/secret9|pw/i),
  );

  test("is the package's own words, where the text looks like a query", () => {
    expect(ask("sql user password hunter2", { isPaste: true }).shareable).toBe("sql user password");
    expect(ask("storage.Bucket.cors", { isPaste: true }).shareable).toBe("storage.Bucket.cors");
  });
});

describe("another package", () => {
  test.each(["aws:s3/bucket:Bucket", "urn:pulumi:dev::shop::aws:s3/bucket:Bucket::logs"])(
    "%s finds nothing here, and says whose it is",
    (query) => {
      const { results, strangers } = ask(query);
      expect(results).toEqual([]);
      expect(strangers.map((token) => strangerNote(token, gcp))).toEqual([
        "aws:s3/bucket:Bucket belongs to the package aws, not to gcp.",
      ]);
    },
  );

  test.each([
    ["kubernetes:apps/v1:Deployment", "kubernetes"],
    ["[urn=urn:pulumi:dev::shop::kubernetes:apps/v1:Deployment::web]", "kubernetes"],
    ["k8s.apps.v1.Deployment", "kubernetes"],
    ["+ kubernetes:apps/v1:Deployment web create\n+ gcp:storage:Bucket b create", undefined],
    ["aws:s3/bucket:Bucket", undefined],
    ["kubernetes version", undefined],
  ])("%j goes to %s", (query, expected) =>
    expect(otherPackageOf(query, "gcp", ["gcp", "kubernetes"])).toBe(expected),
  );
});
