// Preloaded into the CLI. FAULT="kill renameSync 3" kills it at its third rename in the folder
// `site`, and FAULT="full writeFileSync 3" fails that write as a full disk would.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";

const [fault, call, count] = process.env.FAULT.split(" ");
const original = fs[call];
let calls = 0;

fs[call] = (path, ...rest) => {
  if (String(path).startsWith("site") && ++calls === Number(count)) {
    if (fault === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("ENOSPC"), { errno: -constants.errno.ENOSPC, syscall: "write" });
  }
  return original(path, ...rest);
};
syncBuiltinESMExports();
