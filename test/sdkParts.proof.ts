import { expect, test } from "vitest";
import { decodeText } from "../src/acquire/files/decodeText";
import { unpackNpmTarball } from "../src/acquire/files/sdkFiles";
import { loadTarball } from "../src/acquire/registry/cachedDownloads";
import { findReleases } from "../src/acquire/registry/findReleases";
import { comparePackages } from "../src/compare/comparePackages";
import { headingOf } from "../src/model/member";
import { sameData } from "../src/model/plainData";
import { mayDeclareMembers, scriptOf } from "../src/read/npm/readMemberFile";
import { INPUT_TYPES, OUTPUT_TYPES } from "../src/read/npm/sliceTypes";
import { supplementOf } from "../src/read/rules/supplement";
import { compareAnew } from "../src/service/compareVersions";
import { memberUsage, wholeUsage } from "../src/service/usage";
import { readSdk } from "./support/readSdk";
import { realVersion } from "./support/real";
import { expectScanAgrees } from "./support/scanners";

async function filesOf(name, version) {
  const [release] = await findReleases(`@pulumi/${name}`, version);
  const { bytes, keep } = await loadTarball(release);
  keep();
  return unpackNpmTarball(bytes, name);
}

const AGES = [
  ["gcp", "5.21.0"],
  ["gcp", "7.11.1"],
  ["gcp", "10.1.0"],
  ["random", "4.21.1"],
];

test.each(AGES)(
  "the scanners take nearly all of %s %s, and agree with the parser",
  async (name, version) => {
    const files = await filesOf(name, version);
    const paths = [
      INPUT_TYPES,
      OUTPUT_TYPES,
      ...[...files.keys()].filter(mayDeclareMembers).flatMap((path) => [path, scriptOf(path)]),
    ];
    const declined = paths.filter(
      (path) => files.has(path) && !expectScanAgrees(path, decodeText(files.get(path))),
    );
    expect(declined.length).toBeLessThan(20);
  },
);

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

test.each([AGES[0], AGES[2], ["aws", "6"], ["kubernetes", "4"], ["awsx", "2"], ["eks", "3"]])(
  "%s %s, read in parts, is what reading it whole gives, and was listed as that",
  async (name, wanted) => {
    const version = await realVersion(`${name}@${wanted}`);
    const read = readSdk(await filesOf(name, version.info.version));
    const whole = supplementOf(read, {}).apply(read);
    const { members, types, handWritten, warnings, headings } = await version.excerpt();
    expect(sameData({ members, types }, { members: whole.members, types: whole.types })).toBe(true);
    expect(sorted(warnings)).toEqual(sorted(whole.warnings));
    expect(handWritten).toEqual(whole.handWritten.toSorted());
    expect(headings.map(headingOf)).toEqual(members.map(headingOf));
  },
);

test("gcp 9.0.0 takes most parts from 8.41.1, although a new compiler rewrote every script", async () => {
  const [older, { parts }] = await Promise.all([
    realVersion("gcp@8.41.1"),
    realVersion("gcp@9.0.0"),
  ]);
  const known = new Set(older.parts.map(({ key }) => key));
  expect(parts.length).toBeGreaterThan(1000);
  expect(parts.filter(({ key }) => known.has(key)).length / parts.length).toBeGreaterThan(0.8);
});

test.each([
  ["gcp@8.41.1", "gcp@9.0.0"],
  ["gcp@10.1.0", "gcp@7.11.1"],
  ["gcp@9.37.0", "gcp@10.0.0"],
  ["awsx@2", "awsx@3"],
])("the differing parts of %s and %s give every change of the whole versions", async (...pair) => {
  const versions = await Promise.all(pair.map((source) => realVersion(source)));
  const [before, after] = await Promise.all(versions.map((version) => version.excerpt()));
  for (const language of [undefined, "python"]) {
    const whole = comparePackages(before, after, language);
    expect(whole.changes.length).toBeGreaterThan(0);
    expect(await compareAnew(...versions, { language })).toEqual(whole);
  }
});

test.each([
  ["gcp@7.11.1", "gcp@10.1.0"],
  ["gcp@10.1.0", "gcp@7.11.1"],
  ["aws@6", "aws@7.31.0"],
  ["awsx@2", "awsx@3"],
])("the parts that concern a member of %s or %s give all of its changes", async (...pair) => {
  const versions = await Promise.all(pair.map((source) => realVersion(source)));
  const { changes, classChanges } = await compareAnew(...versions, {});
  const ofMembers = changes.filter(({ path, kind }) => path === "" && kind !== "added");
  const sample = [ofMembers, changes].flatMap((all) =>
    all.filter((_, at) => at % Math.ceil(all.length / 25) === 0),
  );
  expect(sample.length).toBeGreaterThan(10);
  for (const { member, newMember = member } of sample) {
    const own = (all = []) => all.filter((change) => change.member === member);
    for (const name of new Set([member, newMember])) {
      const narrow = await compareAnew(...versions, { names: [name] });
      expect(own(narrow.changes), name).toEqual(own(changes));
      expect(own(narrow.classChanges?.python), name).toEqual(own(classChanges?.python));
    }
  }
});

test("the examples that mention a member say all that every example says of it", async () => {
  const version = await realVersion("gcp@10.1.0");
  const whole = await wholeUsage(version);
  const often = [
    "compute.Network",
    "serviceaccount.Account",
    "organizations.getProject",
    "storage.Bucket",
  ];
  for (const heading of version.headings.filter(
    ({ id }, at) => at % 40 === 0 || often.includes(id),
  ))
    expect((await memberUsage(version, heading)).usage, heading.id).toEqual(whole(heading.id));
});
