import type { ReactNode } from "react";
import type { Piece } from "../../../../search/highlight";

export function Marked({ pieces }: { pieces: Piece[] }): ReactNode {
  return pieces.map(({ text, matched }, at) => (matched ? <mark key={at}>{text}</mark> : text));
}
