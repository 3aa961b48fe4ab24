/** A Life pattern and what is claimed of it, on the command line or in a `claim:` comment. */

import { loadKernel } from "../../../io/kernel.ts";
import { decodeStart } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Imported } from "../../../kit/formats.ts";
import type { PuzzleRecord, RecordOf } from "../../../proof/record.ts";
import { patternPuzzle } from "../discovery/claim.ts";
import { extentOf, gridOf, isLife, type Pattern } from "../model/pattern.ts";
import { PATTERN_TYPES } from "../schema.ts";
import { readPattern } from "./read.ts";

/**
 * Dead cells kept around a pattern on the open plane. If the pattern with this margin has a
 * predecessor, so has the whole plane (Salo and Törmä, "Gardens of Eden in the Game of Life", 2019).
 */
const DEAD_MARGIN = 4;
/** Each way. The search would give up long before. */
const MOST_SIDE = 1000;

const NO_PREDECESSOR = /^(?:garden of eden|orphan|no predecessor|unsolvable)$/;
const A_PREDECESSOR = /^(?:predecessor|solvable)$/;

export function readLifeClaim(
  bytes: Uint8Array,
  flag: string | undefined,
  isReverse = false,
): Imported {
  const pattern = readPattern(bytes);
  const typed = flag ?? decodeStart(bytes).match(/^\s*[#!]\w?\s*claim\s*[:=](.*)$/im)?.[1];
  if (typed === undefined && isReverse) {
    return { puzzles: [{ record: claimed(pattern, "solvable") }] };
  }
  if (typed === undefined) {
    const puzzle = patternPuzzle(pattern, loadKernel("life"));
    const note = `it makes no claim, so this is checked: ${puzzle.type} of period ${puzzle.period}.`;
    return { puzzles: [{ record: { kind: "life-pattern", puzzle } }], notes: [note] };
  }
  return { puzzles: [{ record: claimed(pattern, typed) }] };
}

function claimed(pattern: Pattern, typed: string): PuzzleRecord {
  const claim = typed
    .toLowerCase()
    .replace(/[\s_,-]+/g, " ")
    .replace(/^ ?(?:an? )?| $/g, "");
  if (NO_PREDECESSOR.test(claim)) return { ...reversed(pattern), claim: "unsolvable" };
  if (A_PREDECESSOR.test(claim)) return { ...reversed(pattern), claim: "solvable" };
  const [stated, digits] = claim.match(/(?:(?:of |with )?period |\bp)?(\d+)/) ?? [""];
  const named = claim.replace(stated, "").trim().replace(" ", "-");
  const type = PATTERN_TYPES.find((known) => known === named);
  if (type === undefined && (named !== "" || digits === undefined)) {
    throw new UserError(
      `"${typed.trim()}" is no claim about a Life pattern. Use still-life, "oscillator 3", "spaceship 4", garden-of-eden or solvable.`,
    );
  }
  const period = digits === undefined ? undefined : Number(digits);
  return {
    kind: "life-pattern",
    puzzle: patternPuzzle(pattern, loadKernel("life"), { type, period }),
  };
}

/** The puzzle of finding the generation before, with nothing given. */
function reversed(pattern: Pattern): RecordOf<"life-reverse"> {
  const { rule, cells, bounds } = pattern;
  if (!isLife(rule)) throw new UserError("only patterns of the rule B3/S23 can be certified.");
  const box = extentOf(pattern);
  if (Math.max(box.width, box.height) > MOST_SIDE) {
    throw new UserError(
      `${box.width} x ${box.height} is past the limit of ${MOST_SIDE} cells a side for a predecessor.`,
    );
  }
  let next = gridOf(cells, box);
  // The unstated ring leaves the cells that decide the margin free to live.
  if (!bounds) next = framed(framed(next, ".", DEAD_MARGIN), "?", 1);
  const givens = next.map((row) => "?".repeat(row.length));
  return { kind: "life-reverse", puzzle: { edges: bounds?.edges ?? "dead", next, givens } };
}

function framed(rows: readonly string[], symbol: string, width: number): string[] {
  const side = symbol.repeat(width);
  const edge = Array<string>(width).fill(symbol.repeat((rows[0]?.length ?? 0) + 2 * width));
  return [...edge, ...rows.map((row) => side + row + side), ...edge];
}
