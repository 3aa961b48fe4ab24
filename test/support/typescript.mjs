// This runs before each file of tests. As a flag of Node, it would also run in every worker thread.

import { register } from "node:module";

const DONE = Symbol.for("puzzlepress.typescript");
if (!globalThis[DONE]) register("./typescript-hooks.mjs", import.meta.url);
globalThis[DONE] = true;
process.setSourceMapsEnabled(true);
