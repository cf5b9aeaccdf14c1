import { expect, test } from "vitest";
import { demoPackage, field, named, objectType, resource } from "../../test/support/models";
import { SdkIndex } from "./SdkIndex";

test.each(["RuleCustomOutput", "RuleCloudInit", "RuleState", "RuleResult"])(
  "the class of %s is found, though its name ends like a suffix",
  (name) => {
    const id = `a.${name}`;
    const pkg = demoPackage(
      [resource("a.Rule", [field("block", named(id))])],
      [objectType(id, [field("x")])],
    );
    const index = new SdkIndex({ ...pkg, headings: pkg.members });
    for (const suffix of ["Args", "ArgsDict"])
      expect(index.meaningOf(id + suffix)).toMatchObject({ type: { id } });
  },
);
