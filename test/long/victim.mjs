// Takes the steps that kills.ts sends it, and counts its calls to SQLite and to the file system.
// At the call that it is told, it is killed: there and then, or from outside as it goes on working.

import fs from "node:fs";
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { replacePuzzles, runJob } from "../../dist/index.js";
import { bundled } from "../support/bundled.mjs";

const [Database, Ledger] = await Promise.all(["Database", "Ledger"].map(bundled));

let calls = { sql: 0, file: 0 };
let doom;

function count(type, owner, methods) {
  for (const method of methods) {
    const original = owner[method];
    owner[method] = function (...args) {
      if (++calls[type] === doom?.call && type === doom.type) {
        if (doom.isExact) process.kill(process.pid, "SIGKILL");
        else fs.writeSync(1, "now");
      }
      return original.apply(this, args);
    };
  }
}
count("sql", Database.prototype, ["exec", "run", "pragma"]);
count("file", files, ["open", "rename", "rm", "writeFile"]);
count("file", fs, ["rmSync", "mkdirSync"]);
syncBuiltinESMExports();

const run = (folder, name) =>
  runJob(join(folder, `${name}.json`), { out: join(folder, name), workers: 1 });

const STEPS = {
  migration: (folder) => new Ledger(join(folder, "series.sqlite")).close(),
  stock: (folder) => run(folder, "stock"),
  run: (folder) => run(folder, "book"),
  // As an operator would: ask again, and if the swap was made before the kill, run the job.
  replace: (folder, ids) =>
    replacePuzzles(join(folder, "book"), ids, { workers: 1 }).catch((error) => {
      if (!error.message.includes("replaced already")) throw error;
      return run(folder, "book");
    }),
};

process.on("message", async (order) => {
  [calls, doom] = [{ sql: 0, file: 0 }, order.doom];
  const report = await STEPS[order.step](order.folder, order.ids);
  if (report && report.status !== "passed") throw new Error(report.problems.join("\n"));
  process.send(calls);
});
