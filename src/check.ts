/** `puzzlepress/check`: the checkers, and what a new one is written with. It needs no Node module. */

import { checkersFor, type MoreCheckers } from "./built-in-checkers.ts";
import * as proof from "./proof/index.ts";
import type { Parsed } from "./proof/parse.ts";
import type { Verdict } from "./proof/verdict.ts";

export { z } from "zod";
export { KIND_NAMES } from "./built-in-checkers.ts";
export { type Budget, requireAtMost } from "./proof/budget.ts";
export {
  type Checker,
  type Fault,
  faultAt,
  named,
  type Problem,
  type Traits,
} from "./proof/checker.ts";
export {
  type Cell,
  cellSchema,
  type Given,
  type Rows,
  rowsSchema,
  withGiven,
} from "./proof/grid.ts";
export {
  CLAIMS,
  type Claim,
  type Grade,
  type KindName,
  type KindTypes,
  type PuzzleRecord,
  type RecordOf,
  type StoredRecord,
} from "./proof/record.ts";
export { type Clause, type Encoding, Formula } from "./proof/sat/formula.ts";
export { solvedStates, type Tree } from "./proof/search.ts";
export type { Evidence, Verdict } from "./proof/verdict.ts";

export interface CheckOptions extends proof.CheckOptions, MoreCheckers {}

/** Gives the verdict on anything parsed from JSON. A malformed record is refuted. */
export function checkRecord(json: unknown, options: CheckOptions = {}): Verdict {
  return proof.checkRecord(checkersFor(options), json, options);
}

/** Counts a puzzle's solutions, up to `cap`. The record's own solution plays no part. */
export function countSolutions(
  json: unknown,
  cap: number,
  options: CheckOptions = {},
): proof.Count | proof.Unverified {
  return proof.countSolutions(checkersFor(options), json, cap, options);
}

/** Gives JSON the type of a record, or names the key that is wrong. It proves nothing. */
export function parseRecord(json: unknown, options: MoreCheckers = {}): Parsed {
  return proof.parseRecord(checkersFor(options), json);
}
