import { expect, test } from "vitest";
import {
  gadgetWith,
  goFile,
  MODULE,
  providerWith,
  readGo,
  rulesByPath,
} from "../../../../test/support/goProvider";

// The ways in which large providers register their members.

const FIXED = `"a": {Type: schema.TypeString, ForceNew: true},`;
const FRAMEWORK = "github.com/hashicorp/terraform-plugin-framework";

function read(files) {
  const { members, warnings } = readGo({ "go.mod": `module ${MODULE}\n`, ...files });
  const rules = members.map((member) => [`${member.kind} ${member.name}`, rulesByPath(member)]);
  return { ...Object.fromEntries(rules), warnings: warnings.map(({ message }) => message) };
}

const kilnFile = (comment) => `package kilns
import (
  "${FRAMEWORK}/resource"
  "${FRAMEWORK}/resource/schema"
)
${comment}
func newKiln(context.Context) (resource.Resource, error) {
  r := &kiln{}
  r.SetDefaultTimeout(5)
  return r, nil
}
type kiln struct { base.WithModel[model] }
func (k *kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
  resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
    "key": schema.StringAttribute{Sensitive: true},
  }}
}`;

test("service packages that an iterator yields", () => {
  const body = `import "slices"
    type entry struct { Factory func() *schema.Resource; TypeName string }
    type service struct{}
    func (s *service) SDKResources() []*entry { return []*entry{{Factory: gadget, TypeName: "tiny_gadget"}} }
    func servicePackages(ctx context.Context) []ServicePackage { return slices.Clone([]ServicePackage{&service{}}) }
    type wrapper struct { provider *schema.Provider; services iter.Seq2[int, ServicePackage] }
    func New(ctx context.Context) (*schema.Provider, error) {
      p := &wrapper{
        provider: &schema.Provider{ResourcesMap: make(map[string]*schema.Resource)},
        services: slices.All(servicePackages(ctx)),
      }
      if err := other.Check(ctx); err != nil { return nil, err }
      for _, one := range p.services {
        for _, v := range one.SDKResources() { p.provider.ResourcesMap[v.TypeName] = v.Factory() }
      }
      return p.provider, nil
    }
    ${gadgetWith(FIXED)}`;
  expect(read({ "provider/all.go": goFile(body) })).toEqual({
    "resource tiny_gadget": { a: { replaces: true } },
    warnings: [],
  });
});

test("comments that a generator reads", () => {
  const gadget = `// @SDKDataSource("tiny_gadget", name="Gadget")\n// @Tags\n${gadgetWith(FIXED)}`;
  const kiln = kilnFile(`// @FrameworkResource("tiny_kiln", name="Kiln")`);
  expect(read({ "gadgets/gadget.go": goFile(gadget), "kilns/kiln.go": kiln })).toEqual({
    "function tiny_gadget": { a: { replaces: true } },
    "resource tiny_kiln": { key: { secret: true } },
    warnings: [],
  });
});

test("schemas that nothing registers are counted", () => {
  const stray = gadgetWith(FIXED)
    .replace("gadget", "stray")
    .replace("{Schema", "{Create: create, Schema");
  const more = { "kilns/kiln.go": kilnFile(""), "provider/stray.go": goFile(stray) };
  expect(read(providerWith(gadgetWith(FIXED), more)).warnings).toEqual([
    expect.stringMatching(/^No registration was found for 2 schemas/),
  ]);
});

test("typed resources behind a wrapper, with vendored helpers and a trial mode", () => {
  const body = `import (
      "os"
      "example.com/helpers/common"
    )
    type withDiff interface { CustomizeDiff() schema.CustomizeDiffFunc }
    type shared struct{}
    func (shared) Arguments() map[string]*schema.Schema {
      all := map[string]*schema.Schema{
        "place": common.Place(),
        "tier": {Type: schema.TypeString, ValidateFunc: oneOf([]string{"A"})},
      }
      if os.Getenv("NEXT_MAJOR") == "true" { delete(all, "tier") }
      return all
    }
    func oneOf(values []string) schema.SchemaValidateFunc {
      return func(i any, k string) ([]string, []error) { return validation.StringInSlice(values, false)(i, k) }
    }
    type typed struct { shared }
    func wrap(one Typed) *schema.Resource {
      if other.IsBroken(one) { panic("broken") }
      resource := schema.Resource{Schema: one.Arguments()}
      if v, ok := one.(withDiff); ok { resource.CustomizeDiff = v.CustomizeDiff() }
      return &resource
    }
    func gadget() *schema.Resource { return wrap(typed{}) }`;
  const place = `func Place() *schema.Schema { return &schema.Schema{Type: schema.TypeString, ForceNew: true} }`;
  const files = providerWith(body, {
    "vendor/example.com/helpers/common/place.go": goFile(place, "common"),
  });
  const [member] = readGo(files).members;
  expect(rulesByPath(member)).toEqual({ place: { replaces: true }, tier: { values: ["A"] } });
  expect(member.hasCustomDiff).toBeUndefined();
});

test("a recursion over what is unknown is cut short", () => {
  const body = `func walk(v any) {
      if other.IsList(v) { walk(other.First(v)) }
      if other.IsMap(v) { walk(other.Last(v)) }
    }
    ${gadgetWith(FIXED).replace("return", "walk(other.Model())\nreturn")}`;
  expect(read(providerWith(body))).toEqual({
    "resource tiny_gadget": { a: { replaces: true } },
    warnings: [],
  });
});
