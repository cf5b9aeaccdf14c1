import { RE2JS } from "re2js";
import { moduleName } from "../../languages/names";
import { pythonIdentifier } from "../../languages/python/pythonName";
import { qualify } from "../../model/ids";
import { withoutAbsent } from "../../model/plainData";
import type { Named } from "../../model/types";
import { quoteJson, type SchemaNode } from "./SchemaNode";

/** A token's place in the SDKs. */
export interface TokenName extends Named {
  /** The module in the schema's own case, as TypeScript's type namespaces have it. */
  namespace: string;
}

const MAX_FORMAT_LENGTH = 500;
const MAX_TOKEN_LENGTH = 1000;

export function typeScriptIdentifier(name: string): string {
  return name.replace(/[^\p{L}\p{Nd}_$]/gu, "_").replace(/^(?=\d)/, "_");
}

function dotted(module: string, identifier: (segment: string) => string): string {
  return module.split("/").filter(Boolean).map(identifier).join(".");
}

/** RE2 is Go's own dialect, and takes linear time whatever the pattern. */
function compileFormat(node: SchemaNode): RE2JS {
  const format = node.text() ?? "(.*)";
  if (format.length > MAX_FORMAT_LENGTH) {
    node.refuse(`the pattern is longer than ${MAX_FORMAT_LENGTH} characters`);
  }
  try {
    return RE2JS.compile(format);
  } catch {
    return node.refuse(`${quoteJson(format)} is not a Go regular expression`);
  }
}

/** Works out modules, names and unique ids from tokens. */
export class TokenNames {
  private readonly format: RE2JS;
  private readonly typeScriptOverrides: SchemaNode;
  private readonly pythonOverrides: SchemaNode;
  private readonly packages: Set<string>;

  constructor(root: SchemaNode, packageName: string) {
    this.format = compileFormat(root.get("meta").get("moduleFormat"));
    this.typeScriptOverrides = root.get("language").get("nodejs").get("moduleToPackage");
    this.pythonOverrides = root.get("language").get("python").get("moduleNameOverrides");
    this.packages = new Set([packageName, ...root.get("allowedPackageNames").texts()]);
  }

  /** `node` is keyed by its token; `spell` turns the token's last part into TypeScript's name. */
  nameOf(node: SchemaNode, spell: (name: string) => string, ids: UniqueIds): TokenName {
    const [prefix = "", middle = "", last, ...extra] = node.key.split(":");
    if (!last || extra.length > 0) return node.refuse("a token has the form package:module:Name");
    if (node.key.length > MAX_TOKEN_LENGTH) {
      node.refuse(`the token is longer than ${MAX_TOKEN_LENGTH} characters`);
    }
    if (!this.packages.has(prefix)) {
      node.warn(`The token starts with ${quoteJson(prefix)}, which is not this package's name.`);
    }
    const extracted = this.extractModule(middle);
    const namespace = dotted(
      this.typeScriptOverrides.get(extracted).text() ?? extracted,
      typeScriptIdentifier,
    );
    const module = namespace.toLowerCase();
    const python = dotted(
      (this.pythonOverrides.get(extracted).text() ?? extracted).toLowerCase(),
      pythonIdentifier,
    );
    const name = typeScriptIdentifier(spell(last));
    return withoutAbsent({
      id: ids.claim(qualify(module, name), node),
      module,
      name,
      namespace,
      moduleIn: python === moduleName({ module }, "python") ? undefined : { python },
    });
  }

  private extractModule(middle: string): string {
    const matcher = this.format.matcher(middle);
    const module = (this.format.groupCount() > 0 && matcher.find() && matcher.group(1)) || "";
    return module === "index" ? "" : module;
  }
}

/** Tokens are claimed in sorted order, so the suffix does not depend on the file's own order. */
export class UniqueIds {
  private readonly claims = new Map<string, number>();

  claim(id: string, node: SchemaNode): string {
    const count = (this.claims.get(id) ?? 0) + 1;
    this.claims.set(id, count);
    if (count === 1) return id;
    const unique = `${id}~${count}`;
    node.warn(`Another token also has the SDK name ${id}, so this one is listed as ${unique}.`);
    return unique;
  }
}
