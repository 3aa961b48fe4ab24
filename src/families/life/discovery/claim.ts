/** A user's pattern, and what they say it is, as a statement for the checker. */

import { UserError } from "../../../kit/errors.ts";
import { boxOf, gridOf, isLife, type Pattern } from "../model/pattern.ts";
import type { PatternPuzzle, PatternType } from "../schema.ts";
import { identifyPattern } from "./identify.ts";
import type { Motion } from "./orbit.ts";

/** A record has a character for each cell of the box. */
const LARGEST_BOX = 4_000_000;
const TYPE_OF_PREFIX: Readonly<Record<string, PatternType>> = {
  s: "still-life",
  p: "oscillator",
  q: "spaceship",
};

/** What is not claimed is filled in by running the pattern. A false claim is kept, to be refuted. */
export function patternPuzzle(
  pattern: Pattern,
  kernel: WebAssembly.Module,
  claimed: Partial<Motion> = {},
): PatternPuzzle {
  checkRecordable(pattern);
  const found = identifyPattern(pattern, kernel);
  const spelt = pattern.apgcode ? claimOf(pattern.apgcode) : {};
  const isPeriodic = found.dx !== null;
  const type = claimed.type ?? spelt.type ?? (isPeriodic ? (found.type as PatternType) : undefined);
  const period = claimed.period ?? spelt.period ?? (isPeriodic ? found.period : null);
  if (type === undefined && period === null) {
    throw new UserError(
      "the pattern is no still life, oscillator or spaceship, so there is nothing to prove. " +
        "`puzzlepress life identify` tells what becomes of it.",
    );
  }
  return {
    rows: gridOf(pattern.cells),
    type: type ?? (period === 1 ? "still-life" : "oscillator"),
    period: period ?? (type === "still-life" ? 1 : 2),
    dx: claimed.dx ?? found.dx ?? 0,
    dy: claimed.dy ?? found.dy ?? 0,
    ...(found.apgcode && { apgcode: found.apgcode }),
    ...(found.name && { name: found.name }),
  };
}

function checkRecordable({ rule, cells, bounds }: Pattern): void {
  if (bounds) {
    throw new UserError(
      "only patterns on the open plane can be certified. Remove its rule's part from the colon on.",
    );
  }
  if (!isLife(rule)) throw new UserError("only patterns of the rule B3/S23 can be certified.");
  const { width, height } = boxOf(cells);
  if (width === 0) throw new UserError("the pattern has no live cells.");
  if (width * height > LARGEST_BOX) {
    throw new UserError(`${width} x ${height} is past the limit of 4 million cells for a record.`);
  }
}

function claimOf(apgcode: string): Partial<Motion> {
  const type = TYPE_OF_PREFIX[apgcode[1]];
  return { type, period: type === "still-life" ? 1 : Number.parseInt(apgcode.slice(2), 10) };
}
