import { qualify, upperFirst } from "../../model/names";
import type { Named } from "../../model/types";

/** Most providers name a nested type after the path to it, so its id need not be stored. */
export function expectedTypeId(parent: Named, fieldName: string): string {
  return qualify(parent.module, upperFirst(parent.name) + upperFirst(fieldName));
}

export function namedById(id: string): Named {
  const dot = id.lastIndexOf(".");
  return { id, module: id.slice(0, Math.max(dot, 0)), name: id.slice(dot + 1) };
}

/** The likely id of a token's member, without the file name or API version that follows its module. */
export function likelyIdOfToken(token: string): string {
  const [, modulePath = "", name = ""] = token.split(":");
  const [module = ""] = modulePath.toLowerCase().split("/");
  return qualify(module === "index" ? "" : module, name);
}

export function likelyToken(packageName: string, { module, name }: Named): string {
  return `${packageName}:${module || "index"}:${name}`;
}
