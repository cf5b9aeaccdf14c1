import { Lexicon } from "../../../program/print/Lexicon";
import { pythonIdentifier } from "../pythonName";
import { pythonNaming } from "../pythonNaming";

export const python = new Lexicon({
  reserved:
    `all any bool bytes dict dir enumerate file filter float format getattr hash id input int
    isinstance len list map max min next object open property range set str sum tuple type zip
    __debug__`.split(/\s+/),
  commentMark: "#",
  null: "None",
  flag: pythonNaming.flag,
  astralEscape: (hex) => `\\U${hex.padStart(8, "0")}`,
  identifier: (name) => pythonIdentifier(name) || "_",
  spell: pythonNaming.spell,
});
