import { GoSource } from "../../src/read/rules/go/GoModule";
import { walkAttributes } from "../../src/read/rules/table/tableFile";
import { readProvider } from "../../src/read/rules/terraform/readProvider";

const SDK = "github.com/hashicorp/terraform-plugin-sdk/v2/helper";
export const MODULE = "example.com/acme/terraform-provider-tiny";

export const goFile = (body, name = "provider") => `package ${name}

import (
	"${SDK}/schema"
	"${SDK}/validation"
)

${body}
`;

/** The files of a provider whose one resource, `tiny_gadget`, is made by `gadget()`. */
export const providerWith = (body, more = {}) => ({
  "go.mod": `module ${MODULE}\n`,
  "provider/provider.go": goFile(`func New() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"tiny_gadget": gadget()}}
}`),
  "provider/gadget.go": goFile(body),
  ...more,
});

export const gadgetWith = (attributes) => `func gadget() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{
${attributes}
	}}
}`;

export const readGo = (files) =>
  readProvider(new Map(Object.entries(files).map(([path, text]) => [path, new GoSource(text)])));

export const rulesByPath = ({ attributes }) =>
  Object.fromEntries([...walkAttributes(attributes)].map(([{ rules }, path]) => [path, rules]));
