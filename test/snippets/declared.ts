import { SIDES, typeTable } from "../../src/model/types";
import { declarationsOf } from "../../src/snippets/declarations";

/** Every declaration of a package once, with the member or type that it is of. */
export function everyDeclaration(pkg, language) {
  const types = typeTable(pkg.types);
  const found = new Map();
  for (const member of pkg.members) {
    for (const side of SIDES) {
      for (const { id, text } of declarationsOf(member, { info: pkg, types, language, side })) {
        const owner = id === "" ? member : types.get(id);
        found.set(`${owner.id} ${side} ${text}`, { owner, side, text });
      }
    }
  }
  return [...found.values()];
}
