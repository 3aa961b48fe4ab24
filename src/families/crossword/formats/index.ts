import type { CrosswordFormat } from "./clued-grid.ts";
import { ipuz } from "./ipuz.ts";
import { puz } from "./puz.ts";
import { xd } from "./xd.ts";

/** By file extension, in the order in which to try them on a file. */
export const CROSSWORD_FORMATS = { puz, ipuz, xd } satisfies Record<string, CrosswordFormat>;
