import { expect, test } from "vitest";
import {
  demoPackage,
  field,
  func,
  named,
  objectType,
  resource,
  throughJson,
} from "../../../test/support/models";
import { writeVersion } from "./linkParts";

function write(pkg) {
  const files = [];
  const read = (id) => files[Number(id)];
  const manifest = read(
    writeVersion(pkg, (value) => String(files.push(throughJson(value)) - 1)).manifest,
  );
  return { manifest, read };
}

const rule = objectType("net.Rule", [field("port", named("net.Port"))]);
const port = objectType("net.Port", [field("next", named("net.Rule"))]);
const unused = objectType("misc.Unused", [field("note")]);
const firewall = resource("net.Firewall", [field("rule", named("net.Rule"))], [], {
  description: { text: "Guards a **network**. It has rules." },
  aliases: ["demo:security/wall:Wall", "demo:Net:Firewall"],
});
const pkg = demoPackage([firewall, func("getRegion")], [rule, port, unused]);

test("a member's file gives back the member with just the types that it reaches", () => {
  const { manifest, read } = write(pkg);
  expect(manifest.modules.map(({ name }) => name)).toEqual(["", "misc", "net"]);
  expect(read(manifest.modules[2].members[0].file)).toEqual({
    member: firewall,
    types: [port, rule],
    guide: { examples: 0, hasImport: false },
  });
});

test("a module's file has summaries, and says where each type is kept", () => {
  const { manifest, read } = write(pkg);
  const [, misc, net] = manifest.modules.map(({ file }) => read(file));
  expect(net.members).toEqual([{ id: "net.Firewall", summary: "Guards a network." }]);
  expect(net.types.map(({ usedBy }) => usedBy)).toEqual([["net.Firewall"], ["net.Firewall"]]);
  expect(read(misc.types[0].file)).toEqual({ types: [unused] });
});

test("an alias under another name becomes a former id", () => {
  expect(write(pkg).manifest.modules[2].members[0].formerIds).toEqual(["security.Wall"]);
});

test("a member keeps its file when only its examples change", () => {
  const files = ["old", "new"].map((text) => {
    const examples = [{ body: { text }, languages: ["typescript"] }];
    const { manifest, read } = write(demoPackage([resource("Pot", [], [], { examples })]));
    const [module] = manifest.modules;
    expect(read(read(module.file).members[0].guide)).toEqual({ examples });
    return read(module.members[0].file);
  });
  expect(files[0]).toEqual(files[1]);
});
