import type { Family } from "puzzlepress/kit";
import { checker } from "./check/checker.ts";
import { kind } from "./kind.ts";

const futoshiki: Family = { name: "futoshiki", checkers: [checker], kinds: [kind] };

export default futoshiki;
