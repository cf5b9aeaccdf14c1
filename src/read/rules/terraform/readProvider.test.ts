import { describe, expect, test } from "vitest";
import {
  gadgetWith,
  goFile,
  MODULE,
  providerWith,
  readGo,
  rulesByPath,
} from "../../../../test/support/goProvider";
import { GoSource } from "../go/GoModule";
import { RULE_NAMES } from "./declared";
import { readWithinBudget } from "./readWithinBudget";

function gadgetRules(body, more = {}) {
  const { members, warnings } = readGo(providerWith(body, more));
  expect(warnings).toEqual([]);
  return rulesByPath(members.find(({ name }) => name === "tiny_gadget"));
}

describe("the Plugin SDK", () => {
  test.each([
    ["Type: schema.TypeString, Required: true", {}],
    ["Type: schema.TypeString, Computed: true", { outputOnly: true }],
    ["Type: schema.TypeString, Computed: true, Optional: true", { providerSets: true }],
    ["Type: schema.TypeString, ForceNew: true, Sensitive: true", { replaces: true, secret: true }],
    ["Type: schema.TypeBool, Default: false", { default: false }],
    ["Type: schema.TypeInt, Default: 2 * 60", { integer: true, default: 120 }],
    ["Type: schema.TypeList, MinItems: 1, MaxItems: 3", { minItems: 1, maxItems: 3 }],
    ["Type: schema.TypeFloat, ValidateFunc: validation.FloatBetween(0, 0.5)", { min: 0, max: 0.5 }],
    [
      `Type: schema.TypeString, ValidateFunc: validation.StringInSlice([]string{"A", "B", ""}, true)`,
      { values: ["A", "B"], anyCase: true },
    ],
    [
      `Type: schema.TypeSet, Elem: &schema.Schema{Type: schema.TypeInt, ValidateFunc: validation.IntAtLeast(-1)}`,
      { integer: true, min: -1 },
    ],
    [
      `Type: schema.TypeString, ConflictsWith: []string{"vent.0.size"}, RequiredWith: []string{"b"}`,
      { conflictsWith: ["vent.size"], requiredWith: ["b"] },
    ],
    [
      `Type: schema.TypeString, ExactlyOneOf: []string{"a", "b"}, AtLeastOneOf: []string{"a", "c"}`,
      { exactlyOneOf: ["a", "b"], atLeastOneOf: ["a", "c"] },
    ],
    [
      `Type: schema.TypeString, DefaultFunc: schema.EnvDefaultFunc("A", "b")`,
      { unknown: ["default"] },
    ],
    [`Type: schema.TypeString, Deprecated: "Use b."`, { deprecated: true }],
    ["Type: schema.TypeString, ForceNew: other.Flag()", { unknown: ["replaces"] }],
  ])("%s", (declared, rules) => {
    expect(gadgetRules(gadgetWith(`"a": {${declared}},`))).toEqual({ a: rules });
  });

  test("ForceNew on a block is not its fields'", () => {
    const block = `"vent": {Type: schema.TypeList, ForceNew: true, Elem: &schema.Resource{
      Schema: map[string]*schema.Schema{"size": {Type: schema.TypeString}}}},`;
    expect(gadgetRules(gadgetWith(block))).toEqual({ vent: { replaces: true }, "vent.size": {} });
  });

  test("variables, helpers, other packages and merged schemas are followed", () => {
    const shared = goFile(
      `const Zone = "zone"
      func Merge(a, b map[string]*schema.Schema) map[string]*schema.Schema {
        merged := make(map[string]*schema.Schema)
        for k, v := range a { merged[k] = v }
        for k, v := range b { merged[k] = v }
        return merged
      }`,
      "shared",
    );
    const body = `import "${MODULE}/shared"
      var keys = []string{"name", shared.Zone}
      var base = map[string]*schema.Schema{"name": text(true), "gone": text(true)}
      func text(isFixed bool) *schema.Schema {
        return &schema.Schema{Type: schema.TypeString, ForceNew: isFixed}
      }
      func gadget() *schema.Resource {
        all := shared.Merge(base, map[string]*schema.Schema{shared.Zone: text(false)})
        all["zone"].AtLeastOneOf = keys
        delete(all, "gone")
        return &schema.Resource{Schema: all}
      }`;
    expect(gadgetRules(body, { "shared/merge.go": shared })).toEqual({
      name: { replaces: true },
      zone: { atLeastOneOf: ["name", "zone"] },
    });
  });

  test("a package registers its resources before any that imports it looks them up", () => {
    const body = `import (
        "${MODULE}/registry"
        _ "${MODULE}/services"
      )
      var found = registry.All["gadget"]
      func init() { gadget() }
      func gadget() *schema.Resource { return found }`;
    const service = `import "${MODULE}/registry"
      func init() { registry.All["gadget"] = gadget() }
      ${gadgetWith(`"a": {Type: schema.TypeString, ForceNew: true},`)}`;
    const more = {
      "registry/all.go": goFile("var All = map[string]*schema.Resource{}", "registry"),
      "services/gadget.go": goFile(service, "services"),
    };
    expect(gadgetRules(body, more)).toEqual({ a: { replaces: true } });
  });

  test("what another module builds is unknown, not undeclared", () => {
    expect(gadgetRules(gadgetWith(`"a": other.Schema(),`))).toEqual({ a: { unknown: RULE_NAMES } });
  });

  test("a CustomizeDiff that is not in the source is noted", () => {
    const body = gadgetWith(`"a": {Type: schema.TypeString},`);
    const [plain] = readGo(providerWith(body)).members;
    const [custom] = readGo(
      providerWith(body.replace("{Schema", "{CustomizeDiff: decide, Schema")),
    ).members;
    expect([plain.hasCustomDiff, custom.hasCustomDiff]).toEqual([undefined, true]);
  });
});

test("the Plugin Framework, whose modifiers see all beneath them", () => {
  const framework = "github.com/hashicorp/terraform-plugin-framework";
  const kiln = `package provider
import (
	"${framework}/path"
	"${framework}/resource"
	"${framework}/resource/schema"
	"${framework}/resource/schema/int64default"
	"${framework}/resource/schema/objectplanmodifier"
	"${framework}/resource/schema/planmodifier"
	"${framework}/schema/validator"
	"${framework}-validators/stringvalidator"
)
func (k *Kiln) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_kiln"
}
func (k *Kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"heat": schema.Int64Attribute{Optional: true, Computed: true, Default: int64default.StaticInt64(900)},
		"fuel": schema.StringAttribute{Optional: true, Validators: []validator.String{
			stringvalidator.OneOf("GAS", "WOOD"), stringvalidator.ConflictsWith(path.MatchRoot("heat")),
		}},
		"vent": schema.SingleNestedAttribute{
			PlanModifiers: []planmodifier.Object{objectplanmodifier.RequiresReplace()},
			Attributes: map[string]schema.Attribute{"size": schema.StringAttribute{Required: true}},
		},
	}}
}
`;
  const files = providerWith(gadgetWith(`"a": {Type: schema.TypeString},`), {
    "provider/kiln.go": kiln,
  });
  expect(rulesByPath(readGo(files).members.find(({ name }) => name === "tiny_kiln"))).toEqual({
    fuel: { values: ["GAS", "WOOD"], conflictsWith: ["heat"] },
    heat: { integer: true, default: 900 },
    vent: { replaces: true },
    "vent.size": { replaces: true },
  });
});

describe("damaged or endless source", () => {
  const sound = gadgetWith(`"a": {Type: schema.TypeString},`);

  test.each([
    ["a syntax error", sound.replace(`"a":`, `"a": :`), /syntax error/],
    ["a file that is cut off", sound.slice(0, -8), /unmatched/],
  ])("%s is a warning with its place", (_, body, message) => {
    const { members, warnings } = readGo(providerWith(body));
    expect(members.flatMap(({ attributes }) => attributes)).toEqual([]);
    expect(warnings).toContainEqual({
      where: expect.stringMatching(/^provider\/gadget\.go:\d+$/),
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ["a loop", "func gadget() *schema.Resource { for { } }"],
    ["a recursion", "func gadget() *schema.Resource { return gadget() }"],
    [
      "deep nesting",
      `func gadget() *schema.Resource { return ${"(".repeat(2e4)}1${")".repeat(2e4)} }`,
    ],
  ])("%s ends, with a warning", (_, body) => {
    expect(readGo(providerWith(body)).warnings).not.toEqual([]);
  });
});

test("a source with many endless functions is refused, and so is one that is out of time", () => {
  const body = Array.from(
    { length: 9 },
    (_, at) => `func make${at}() *schema.Provider { for { }; return &schema.Provider{} }`,
  ).join("\n");
  const files = Object.entries(providerWith(body));
  const sources = new Map(files.map(([path, text]) => [path, new GoSource(text)]));
  expect(() => readWithinBudget(sources, "here")).toThrow(
    /^Gave up reading the provider's source in here: 3 of its functions were too long to follow/,
  );
  expect(() => readWithinBudget(sources, "here", { seconds: 0, bytes: Infinity })).toThrow(
    /not done after 0 seconds of processor time/,
  );
  expect(() => readWithinBudget(sources, "here", { seconds: 60, bytes: 2 ** 20 })).toThrow(
    /needed more than 1 MB of memory/,
  );
}, 60_000);
