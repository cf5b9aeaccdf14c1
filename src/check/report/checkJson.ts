import type { ProjectCheck } from "../../format/checkReport";
import { printable } from "../../model/words/quote";

/** Names each field, so that what is added for the app never becomes output. One item to a line. */
export function checkJson({ packages, findings, unread, notes }: ProjectCheck): string {
  const lists = {
    packages: packages.map(({ package: name, from, to, assumed, untouched }) => ({
      package: name,
      from,
      to,
      assumed,
      untouched,
    })),
    findings: findings.map(
      ({ file, line, column, token, side, path, kind, severity, message, guide }) => ({
        ...{ file, line, column, token, side, path, kind, severity, message, guide },
      }),
    ),
    unread,
    notes,
  };
  const parts = Object.entries(lists).map(([key, items]) => {
    const lines = items.map((item) => `\n${printable(JSON.stringify(item))}`);
    return `"${key}":[${lines.join(",")}]`;
  });
  return `{${parts.join(",\n")}}\n`;
}
