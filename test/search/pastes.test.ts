import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { replacementNote, strangerNote } from "../../src/search/answerNotes";
import { otherPackageOf } from "../../src/search/paste/packagesIn";
import { realPackage } from "../support/real";
import { searcherFor } from "../support/searcherFor";

// The files in pastes/ were printed by pulumi 3.125 with a file backend, for a program on
// pulumi_gcp 10.1.0 and a local stand-in for its provider. Every secret in them is `hunter2`.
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
    expect(
      ask(text)
        .resources.slice(0, 2)
        .map((each) => replacementNote(each, {})),
    ).toEqual([
      expect.stringContaining("Perhaps forced by a field under bootDisk."),
      expect.stringContaining("Forced by location."),
    ]);
  });

  test("in which no changed field is known to force it does not call that safe", () => {
    const [bucket] = ask("+- gcp:storage:Bucket assets replace [diff: ~forceDestroy]").resources;
    expect(replacementNote(bucket, {})).toContain("The provider's own code");
  });

  test("reads the same with CRLF and a log's timestamps", () => {
    const logged = captured("diff")
      .replace(/^/gm, "2026-01-02T03:04:05.678Z ")
      .replaceAll("\n", "\r\n");
    expect(ask(logged)).toEqual(ask(captured("diff")));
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
  test.each(["diff", "progress", "terminal", "json", "error", "traceback"])(
    "%s gives the same results, without a value or a name",
    (name) => {
      const answer = ask(captured(name));
      expect(answer.shareable).not.toMatch(/hunter2|assets|shop|debian|team/);
      const outline = ({ results }) => results.map((each) => [label(each), each.pasted]);
      expect(outline(ask(answer.shareable))).toEqual(outline(answer));
    },
  );

  test.each([
    ['~ rootPassword: "hunter1" => "hunter2"', "rootPassword"],
    ["root_password = hunter2", "root_password"],
    ["[urn=urn:pulumi:hunter2::hunter2::gcp:sql/user:User::hunter2]", "gcp:sql/user:User"],
    ["Examine values at 'hunter2.settings.tier'.", "settings.tier"],
    ['labels["hunter2"]', "labels"],
    ["aHVudGVyMg==", ""],
    ["hunter2\nhunter3", ""],
  ])("of %j is %j", (text, shareable) => expect(ask(text).shareable).toBe(shareable));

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
