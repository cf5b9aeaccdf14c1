import { Fragment, type ReactNode } from "react";

/** Lets a long identifier wrap between its words rather than inside one. */
export function Breakable({ children }: { children: string }): ReactNode {
  return children.split(/(?<=[a-z])(?=[A-Z])|(?<=[._/])/).map((word, at) => (
    <Fragment key={at}>
      {at > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}
