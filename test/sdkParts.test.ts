import { expect, test } from "vitest";
import { decodeText } from "../src/acquire/files/decodeText";
import { unpackTarball } from "../src/acquire/files/sdkFiles";
import { loadTarball } from "../src/acquire/registry/cachedDownloads";
import { findReleases } from "../src/acquire/registry/findReleases";
import { loadPackage, loadRecord } from "../src/indexer/loadPackage";
import { sameData } from "../src/model/plainData";
import { mayDeclareMembers, scriptOf } from "../src/read/npm/readMemberFile";
import { INPUT_TYPES, OUTPUT_TYPES } from "../src/read/npm/readNamedTypes";
import { readSdk } from "../src/read/npm/readSdk";
import { supplementOf } from "../src/read/rules/supplement";
import { expectScanAgrees } from "./support/scanners";

async function filesOf(name, version) {
  const [release] = await findReleases(`@pulumi/${name}`, version);
  const { bytes, keep } = await loadTarball(release);
  keep();
  return unpackTarball(bytes, name);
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

test.each([AGES[0], AGES[2]])(
  "%s %s, read in parts and put together from its record, is what reading it whole gives",
  async (name, version) => {
    const files = await filesOf(name, version);
    const record = await loadRecord(`${name}@${version}`);
    expect(record.result.parts.length).toBeGreaterThan(500);
    const read = readSdk(files);
    const whole = supplementOf(read, {}).apply(read);
    const { members, types, handWritten, warnings } = await loadPackage(`${name}@${version}`);
    expect(
      sameData(
        { members, types, warnings },
        { members: whole.members, types: whole.types, warnings: whole.warnings },
      ),
    ).toBe(true);
    expect(handWritten).toEqual(whole.handWritten.toSorted());
  },
);

test("gcp 9.0.0 takes most parts from 8.41.1, although a new compiler rewrote every script", async () => {
  const [older, newer] = await Promise.all([loadRecord("gcp@8.41.1"), loadRecord("gcp@9.0.0")]);
  const known = new Set(older.result.parts.map(({ key }) => key));
  const { parts } = newer.result;
  expect(parts.filter(({ key }) => known.has(key)).length / parts.length).toBeGreaterThan(0.8);
});
