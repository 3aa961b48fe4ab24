/** Every parser that we wrote. A new one gets a row in a table of test/fuzz/tables. */

import type { Parser } from "./parser.ts";
import { ENGINE_PARSERS } from "./tables/engine.ts";
import { PUZZLE_PARSERS } from "./tables/puzzles.ts";
import { SUPPLY_PARSERS } from "./tables/supplies.ts";

export const PARSERS: readonly Parser[] = [...ENGINE_PARSERS, ...PUZZLE_PARSERS, ...SUPPLY_PARSERS];
