/**
 * Changes a picture until reasoning alone finishes its puzzle. There are two ways, and the one that
 * changes fewer cells is taken. A search suits a picture with a few doubtful spots. Thickening suits
 * a drawing in thin lines, where no single change gets a solver any further.
 */

import { type Budget, stepBudget } from "../../../kit/budget.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solve } from "../model/deduction.ts";
import { puzzleOf } from "../model/runs.ts";
import { openCells, sheetOf } from "../model/sheet.ts";
import type { Sketch } from "./pixelate.ts";

export interface Mended {
  readonly rows: Rows;
  readonly changed: readonly number[];
}

interface Version extends Mended {
  /** The cells that reasoning does not reach. */
  readonly open: readonly number[];
}

/** With more, it would be another picture: a share of the grid's cells, and one of the filled cells. */
const MOST = { changed: 0.2, erased: 0.2 };
/** Cells read by each of the two ways: a second or two. */
const STEPS = 5e6;
const KEPT_VERSIONS = 3;
/** Where much is open, only so many changes are tried on a version: those that show least. */
const MOST_TRIES = 120;
/** With more open than this both before and after a change, contradictions are not looked for. */
const MOST_OPEN_TO_SUPPOSE = 40;
/** Thickening seldom betters a search that needed no more changes than these. */
const FEW_CHANGES = 3;
/** Each step of thickening fills one cell for so many that are open. */
const OPEN_PER_FILLED = 60;

export function mended(sketch: Sketch, maySuppose: boolean, budget: Budget): Mended | undefined {
  const [forSearch, forThickening] = [stepBudget(STEPS), stepBudget(STEPS)];
  const found = searched(sketch, maySuppose, forSearch);
  const rival =
    found && found.changed.length <= FEW_CHANGES ? undefined : thickened(sketch, forThickening);
  budget.spend(2 * STEPS - forSearch.left - forThickening.left);
  return [found ?? [], rival ?? []]
    .flat()
    .sort((a, b) => a.changed.length - b.changed.length)
    .find(({ changed }) => changed.length <= MOST.changed * sketch.cover.length + 1);
}

/** Tries one change, then two, and so on, going on from the few versions that leave the least open. */
function searched(sketch: Sketch, maySuppose: boolean, budget: Budget): Version | undefined {
  const isFilled = (cell: number): boolean => isInked(sketch, cell);
  const mostErased = Math.max(2, MOST.erased * [...sketch.cover.keys()].filter(isFilled).length);
  const supposes = (before: number) => (after: number) =>
    maySuppose && Math.min(before, after) <= MOST_OPEN_TO_SUPPOSE;
  let kept = [versionOf(sketch, [], budget, supposes(0))];
  if (kept[0].open.length === 0) return kept[0];
  while (kept.length > 0) {
    const tried = new Map<string, Version>();
    for (const version of kept) {
      for (const cell of cellsToTry(sketch, version).slice(0, MOST_TRIES)) {
        if (budget.left < 0) return undefined;
        const changed = [...version.changed, cell].sort((a, b) => a - b);
        if (tried.has(changed.join()) || changed.filter(isFilled).length > mostErased) continue;
        const next = versionOf(sketch, changed, budget, supposes(version.open.length));
        if (next.open.length === 0) return next;
        tried.set(changed.join(), next);
      }
    }
    kept = [...tried.values()]
      .sort((a, b) => a.open.length - b.open.length)
      .slice(0, KEPT_VERSIONS);
  }
  return undefined;
}

/** Fills cells beside the strokes until line logic is enough, then takes back each that can be spared. */
function thickened(sketch: Sketch, budget: Budget): Version | undefined {
  let version = versionOf(sketch, [], budget);
  while (version.open.length > 0) {
    const blanks = cellsToTry(sketch, version).filter((cell) => !isInked(sketch, cell));
    if (blanks.length === 0 || budget.left < 0) return undefined;
    const more = blanks.slice(0, Math.ceil(version.open.length / OPEN_PER_FILLED));
    version = versionOf(sketch, [...version.changed, ...more], budget);
  }
  for (let before = Infinity; version.changed.length < before; ) {
    before = version.changed.length;
    for (const cell of version.changed.toReversed()) {
      const fewer = versionOf(
        sketch,
        version.changed.filter((other) => other !== cell),
        budget,
      );
      if (fewer.open.length === 0) version = fewer;
    }
  }
  return version;
}

/** `supposes` is told how many cells line logic has left open. */
function versionOf(
  sketch: Sketch,
  changed: readonly number[],
  budget: Budget,
  supposes?: (open: number) => boolean,
): Version {
  const { width, height, cover } = sketch;
  const isChanged = new Set(changed);
  let marks = "";
  for (let at = 0; at < cover.length; at++)
    marks += isInked(sketch, at) !== isChanged.has(at) ? "#" : ".";
  const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  const sheet = sheetOf(puzzleOf(rows));
  solve(sheet, false, budget);
  const left = openCells(sheet).length;
  if (left > 0 && supposes?.(left)) solve(sheet, true, budget);
  return { rows, changed, open: openCells(sheet) };
}

/** Rounding errors must not part two cells that mirror each other and are just half covered. */
function isInked({ cover }: Sketch, cell: number): boolean {
  return cover[cell] > 0.499;
}

/**
 * Those at or beside an open cell, by how much a change would show. It shows least in a cell that was
 * half covered, and whose neighbours it comes to match.
 */
function cellsToTry({ width, height, cover }: Sketch, { rows, changed, open }: Version): number[] {
  const marks = rows.join("");
  const beside = (cell: number): number[] => [
    ...(cell % width > 0 ? [cell - 1] : []),
    ...(cell % width < width - 1 ? [cell + 1] : []),
    ...[cell - width, cell + width].filter((other) => other >= 0 && other < width * height),
  ];
  const showing = (cell: number): number => {
    const unlike = beside(cell).filter((other) => marks[other] !== marks[cell]);
    return Math.abs(cover[cell] - 0.5) - unlike.length / 4;
  };
  return [...new Set(open.flatMap((cell) => [cell, ...beside(cell)]))]
    .filter((cell) => !changed.includes(cell))
    .map((cell) => [cell, showing(cell)])
    .sort((a, b) => a[1] - b[1])
    .map(([cell]) => cell);
}
