import { describe, expect, test } from "vitest";
import { gadgetWith, providerWith, readGo, rulesByPath } from "../../../../test/support/goProvider";

const answers = (member) =>
  Object.fromEntries(
    Object.entries(rulesByPath(member)).flatMap(([path, { replaces, replacesWhen, outputOnly }]) =>
      (replaces ?? replacesWhen) && !outputOnly ? [[path, replacesWhen ?? "always"]] : [],
    ),
  );

const blockOf = (type, fields, more = "") =>
  `{Type: schema.${type}, Optional: true, ${more} Elem: &schema.Resource{Schema: map[string]*schema.Schema{${fields}}}}`;

const FIELDS = `
  "size": {Type: schema.TypeInt, Optional: true},
  "net": {Type: schema.TypeString, Optional: true},
  "locked": {Type: schema.TypeBool, Optional: true},
  "state": {Type: schema.TypeString, Computed: true},
  "vent": ${blockOf("TypeList", `"width": {Type: schema.TypeInt, Optional: true}`)},`;

function withDiff(diff, fields = FIELDS) {
  const imports = `import (
    "fmt"
    "github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
    "example.com/other"
  )\n`;
  const body = gadgetWith(fields).replace("{Schema", `{CustomizeDiff: ${diff}, Schema`);
  const { members, warnings } = readGo(providerWith(imports + body));
  expect(warnings).toEqual([]);
  return members[0];
}

const code = (body) => `func(_ context.Context, d *schema.ResourceDiff, meta any) error {
  ${body}
  return nil
}`;
const ifChange = (key, test) =>
  `customdiff.ForceNewIfChange("${key}", func(_ context.Context, old, new, _ any) bool { return ${test} })`;

describe("a CustomizeDiff", () => {
  test.each([
    [ifChange("size", "new.(int) < old.(int)"), { size: "decreased" }],
    [ifChange("size", "old.(int) < new.(int)"), { size: "increased" }],
    [ifChange("size", "new.(int) < old.(int) && new.(int) < 10"), { size: "sometimes" }],
    [ifChange("size", "old.(int) > 0 && new.(int) == 0"), { size: "removed" }],
    [ifChange("vent.0.width", "new.(int) < old.(int)"), { "vent.width": "decreased" }],
    [ifChange("net", `old != "" && new == ""`), { net: "removed" }],
    [ifChange("net", `new == "PRIVATE"`), { net: "sometimes" }],
    [ifChange("net", `old != "" && new != ""`), { net: "sometimes" }],
    [ifChange("net", "old != new"), { net: "always" }],
    [ifChange("locked", "old.(bool) && !new.(bool)"), { locked: "sometimes" }],
    [
      `customdiff.All(${ifChange("size", "new.(int) < old.(int)")}, ${code(`d.ForceNew("net")`)})`,
      { net: "always", size: "decreased" },
    ],
    [
      code(`if d.Get("net") == "A" && d.HasChange("size") { return d.ForceNew("size") }`),
      { size: "sometimes" },
    ],
    [
      code(`old, new := d.GetChange("size")
        if old.(int) <= new.(int) { return nil }
        if d.Get("locked").(bool) { return d.Clear("size") }
        if err := d.ForceNew("size"); err != nil { return err }`),
      { size: "decreased" },
    ],
    [
      code(`for i := range d.Get("vent").([]any) { d.ForceNew(fmt.Sprintf("vent.%d.width", i)) }`),
      { "vent.width": "sometimes" },
    ],
    [
      code(`if d.Get("state") == "BATCH" {
        for key := range gadget().Schema {
          if key == "vent" || key == "locked" { continue }
          d.ForceNew(key)
        }
      }`),
      { net: "sometimes", size: "sometimes" },
    ],
    [code(`if d.Get("net") == "" { return fmt.Errorf("no net") }`), {}],
  ])("is followed whole: %#", (diff, expected) => {
    const member = withDiff(diff);
    expect([answers(member), member.hasCustomDiff]).toEqual([expected, undefined]);
  });

  test.each([
    ["another module's function", "other.Decide"],
    ["a diff that is handed to another module", code("other.Decide(d)")],
    ["a key that is not known", code("d.ForceNew(other.Key())")],
    ["a callback that is not followed", code(`other.Each(func() { d.ForceNew("net") })`)],
    ["a change to an output", code(`d.SetNewComputed("state")\nd.ForceNew("state")`)],
  ])("keeps the caveat for %s", (_, diff) => {
    expect(withDiff(diff).hasCustomDiff).toBe(true);
  });

  test("an input replaces through the computed attribute that it is merged into", () => {
    const fields = `"labels": {Type: schema.TypeMap, Optional: true},
      "effective_labels": {Type: schema.TypeMap, Computed: true, ForceNew: true},
      "notes": {Type: schema.TypeMap, Optional: true},
      "effective_notes": {Type: schema.TypeMap, Computed: true},`;
    const member = withDiff(code(`d.SetNewComputed("effective_labels")`), fields);
    expect([answers(member), member.hasCustomDiff]).toEqual([{ labels: "always" }, undefined]);
  });
});

describe("a field beside one that replaces", () => {
  const item = (presence) => `"key": {Type: schema.TypeString, ${presence}: true, ForceNew: true},
    "note": {Type: schema.TypeString, Optional: true},
    "size": {Type: schema.TypeInt, Optional: true},`;
  const hash = `Set: func(v any) int { return other.Hash(v.(map[string]any)["size"]) },`;
  const all = (when) => ({ a: when, "a.key": "always", "a.note": when, "a.size": when });

  test.each([
    ["does not in a list", blockOf("TypeList", item("Required")), { "a.key": "always" }],
    ["does in a set", blockOf("TypeSet", item("Required")), all("always")],
    ["does only if that one is set", blockOf("TypeSet", item("Optional")), all("sometimes")],
    [
      "does not if the set's hash leaves it out",
      blockOf("TypeSet", item("Required"), hash),
      { a: "sometimes", "a.key": "always", "a.size": "sometimes" },
    ],
  ])("%s", (_, block, expected) => {
    const [member] = readGo(providerWith(gadgetWith(`"a": ${block},`))).members;
    expect(answers(member)).toEqual(expected);
  });
});

test("the Plugin Framework's conditions, the provider's own modifiers and ModifyPlan", () => {
  const framework = "github.com/hashicorp/terraform-plugin-framework";
  const modified = (name, modifier) =>
    `"${name}": schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{${modifier}}},`;
  const kiln = (plan) => `package provider
import (
  "${framework}/path"
  "${framework}/resource"
  "${framework}/resource/schema"
  "${framework}/resource/schema/planmodifier"
  "${framework}/resource/schema/stringplanmodifier"
)
type trim struct{}
func (trim) PlanModifyString(_ context.Context, req Request, resp *Response) { resp.PlanValue = req.StateValue }
type strict struct{}
func (strict) PlanModifyString(_ context.Context, req Request, resp *Response) { decide(resp) }
func decide(resp *Response) { resp.RequiresReplace = true }
func (k *Kiln) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
  resp.TypeName = "tiny_kiln"
}
func (k *Kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
  resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
    ${modified("a", `stringplanmodifier.RequiresReplaceIf(decide, "", "")`)}
    ${modified("b", "trim{}")}
    ${modified("c", "strict{}")}
    ${modified("d", "")}
  }}
}
func (k *Kiln) ModifyPlan(_ context.Context, _ Request, resp *Response) {
  ${plan}
}`;
  const read = (plan) => {
    const [member] = readGo({ "provider/kiln.go": kiln(plan) }).members;
    expect(rulesByPath(member).b).toEqual({});
    return [answers(member), member.hasCustomDiff];
  };
  const own = { a: "sometimes", c: "sometimes" };
  expect(read("")).toEqual([own, undefined]);
  expect(read(`resp.RequiresReplace.Append(path.Root("d"))`)).toEqual([
    { ...own, d: "sometimes" },
    undefined,
  ]);
  expect(read("resp.RequiresReplace = changed()")).toEqual([own, true]);
});
