// Loaded ahead of the command line, this sends the process a signal at an exact point of its work,
// which a test that watched from outside could miss. See `trip` in jobs.ts.

import { writeSync } from "node:fs";
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { isMainThread } from "node:worker_threads";
import { bundled } from "../support/bundled.mjs";

const { signal, puzzle, task, file, isEchoed } = JSON.parse(process.env.TRIP);

function trip() {
  writeSync(2, "Tripped.\n");
  if (isEchoed) process.once(signal, () => setImmediate(() => process.kill(process.pid, signal)));
  process.kill(process.pid, signal);
}

function tripAtCall(owner, method, number) {
  const original = owner[method];
  let calls = 0;
  owner[method] = function (...args) {
    if (++calls === number) trip();
    return original.apply(this, args);
  };
}

if (isMainThread && puzzle) {
  tripAtCall((await bundled("Ledger")).prototype, "add", puzzle);
}
if (isMainThread && task) {
  tripAtCall((await bundled("Threads")).prototype, "supplied", task);
}
if (isMainThread && file) {
  const { rename } = files;
  files.rename = async (from, to) => {
    if (basename(to) === file) trip();
    await rename(from, to);
  };
  syncBuiltinESMExports();
}
