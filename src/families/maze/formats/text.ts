/**
 * A maze typed as text, in `#` blocks or `+--+` walls. It is read as drawn: loops, sealed rooms and
 * stray gaps all reach the record, for the checker to judge.
 */

import { typedLines } from "../../../io/typed-lines.ts";
import { UserError } from "../../../kit/errors.ts";
import { counted } from "../../../kit/plural.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { RecordOf } from "../../../proof/record.ts";
import {
  type EndFlags,
  type Ends,
  endsAmong,
  flaggedEnds,
  gapsIn,
  puzzleOf,
  type Sides,
} from "./ends.ts";
import { matrixInBlocks } from "./matrix.ts";
import {
  cellsInBlocks,
  cellsInLines,
  isWall,
  MOVES,
  type TypedCells,
  type TypedWalls,
} from "./text-cells.ts";
import { drawnRoute, ROUTE_SIGNS } from "./text-route.ts";
import { inUsualSigns } from "./text-signs.ts";

/** Characters a side: 1000 x 1000 cells in `+---+` walls. */
const MOST_SIDE = 4100;
/** Text is taken for a maze if this share of its rim is wall. A crossword's rim is mostly cells. */
const LEAST_RIM_SHARE = 0.7;

const STRAY = new RegExp(`[^#+|\\-SEG ${ROUTE_SIGNS}]`);
const TITLE = /^[^+|]*(?!(\p{L})\1)\p{L}{3}/u;

/** One character to a sign, with the many kinds of block, line and floor made one each. */
function plain(line: string): string {
  return line
    .replace(/[█▓▒■⬛\u{1f7e5}-\u{1f7eb}🧱]/gu, "#")
    .replace(/[⬜░□]/g, " ")
    .replace(/[─━═–—−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replace(/[\u2500-\u257f]/g, "+")
    .replace(/[\u{10000}-\u{10ffff}]/gu, "?")
    .replaceAll("X", "x")
    .replace(/[seg]/g, (mark) => mark.toUpperCase());
}

/** The lines in the usual signs, with a title above or a caption below left blank. */
function mazeLines(text: string): readonly string[] {
  const lines = typedLines(matrixInBlocks(text) ?? text, MOST_SIDE, "maze");
  const isTitle = (line: string): boolean =>
    TITLE.test(line.replace(/x/gi, "#")) || /^\s*```/.test(line);
  const isDrawn = (line: string): boolean =>
    /[^\sSEGseg]{2}|[#+|_]/.test(plain(line)) && !isTitle(line);
  const [first, last] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn)];
  return inUsualSigns(
    lines.map((line, at) => ((at < first || at > last) && isTitle(line) ? "" : plain(line))),
  );
}

/** The box round the walls, with its place in the file. */
function typedWallsOf(
  lines: readonly string[],
): (TypedWalls & { left: number; top: number }) | undefined {
  const firstWalls = lines.map((line) => line.search(/[#+|-]/));
  const top = firstWalls.findIndex((x) => x >= 0);
  const height = firstWalls.findLastIndex((x) => x >= 0) + 1 - top;
  const left = Math.min(...firstWalls.filter((x) => x >= 0));
  const width =
    Math.max(...lines.flatMap((line) => [..."#+|-"].map((wall) => line.lastIndexOf(wall)))) +
    1 -
    left;
  if (top < 0 || width < 3 || height < 3) return undefined;
  return { left, top, width, height, at: (x, y) => lines[top + y]?.[left + x] ?? " " };
}

/** Whether text looks like a maze, whatever its file is called. */
export function isTextMaze(text: string): boolean {
  if (/^\s*(?:\+[- ]{1,4}){2}/.test(text.slice(0, 200))) return true;
  try {
    const lines = mazeLines(text);
    const typed = lines.some((line) => STRAY.test(line)) ? undefined : typedWallsOf(lines);
    if (!typed) return false;
    const { width, height, at } = typed;
    const rim = [
      ...Array.from({ length: width }, (_, x) => [at(x, 0), at(x, height - 1)]),
      ...Array.from({ length: height }, (_, y) => [at(0, y), at(width - 1, y)]),
    ].flat();
    return rim.filter(isWall).length >= LEAST_RIM_SHARE * rim.length;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function sidesOf(cells: TypedCells): Sides {
  return cells.rows.map((_, y) =>
    new Int8Array(cells.columns.length).map((_, x) => {
      if (!cells.isCell(x, y)) return -1;
      let open = 0;
      for (const side of MOVES.keys()) if (cells.isOpen(x, y, side)) open |= 1 << side;
      return open;
    }),
  );
}

/** The cell that holds a letter or lies nearest to it: the letter may stand in a gap, or outside. */
function marked(
  lines: readonly string[],
  letter: string,
  cells: TypedCells,
  [left, top]: Cell,
): Cell | undefined {
  const y = lines.findIndex((line) => line.includes(letter));
  if (y < 0) return undefined;
  const x = lines[y].indexOf(letter);
  const again = lines.findLastIndex((line) => line.includes(letter));
  if (again !== y || lines[y].lastIndexOf(letter) !== x) {
    throw new UserError(`${letter} is marked more than once. Keep one.`, { line: again + 1 });
  }
  const nearest = (spans: TypedCells["rows"], at: number): number =>
    Math.max(
      0,
      spans.findLastIndex(([first]) => first <= at),
    );
  const cell = [nearest(cells.columns, x - left), nearest(cells.rows, y - top)] as const;
  if (cells.isCell(...cell)) return cell;
  throw new UserError(`${letter} is beside a wall. Put it in a corridor or a gap.`, {
    line: y + 1,
  });
}

/** A flag counts for more than a letter. */
function endsOf([s, e, g]: (Cell | undefined)[], sides: Sides, flags: EndFlags): Ends {
  if (s && e && g)
    throw new UserError("it has an S, an E and a G. Mark the start S and the goal E or G.");
  // Beside a G, an E stands for the entrance.
  const lettered = g ? [s ?? e, g] : [s, e];
  const known = flaggedEnds(flags, sides).map((cell, end) => cell ?? lettered[end]);
  const ends = endsAmong(known, sides);
  if (ends) return ends;
  throw new UserError(
    `its outer wall has ${counted(gapsIn(sides).length, "gap")}, so its ends are not clear. Mark the start S and the goal E, or leave exactly two gaps.`,
  );
}

function cellsOf(lines: readonly string[]): { typed: TypedWalls; cells: TypedCells; corner: Cell } {
  const stray = lines.findIndex((line) => STRAY.test(line));
  if (stray >= 0) {
    const found = JSON.stringify(STRAY.exec(lines[stray])?.[0]);
    throw new UserError(
      `${found} is not part of a maze. Use # or + - | for walls, and S and E for the ends.`,
      { line: stray + 1 },
    );
  }
  const typed = typedWallsOf(lines);
  if (!typed) throw new UserError("it holds no maze. Draw one in # blocks or +--+ walls.");
  const cells = lines.some((line) => line.includes("#"))
    ? cellsInBlocks(typed)
    : cellsInLines(typed);
  if (!cells)
    throw new UserError(
      "its walls do not line up. Put every + and | under those above, evenly spaced.",
    );
  return { typed, cells, corner: [typed.left, typed.top] };
}

export interface TextMaze {
  /** It has a solution if a route is drawn in. */
  readonly record: RecordOf<"maze">;
  readonly notes: readonly string[];
}

export function readTextMaze(text: string, flags: EndFlags = {}): TextMaze {
  const lines = mazeLines(text);
  const { typed, cells, corner } = cellsOf(lines);
  const sides = sidesOf(cells);
  const letters = [..."SEG"].map((letter) => marked(lines, letter, cells, corner));
  const [start, goal] = endsOf(letters, sides, flags);
  const puzzle = puzzleOf(sides, [start, goal]);
  const { path, notes } = drawnRoute(typed, cells, start, goal);
  return { record: { kind: "maze", puzzle, ...(path && { solution: { path } }) }, notes };
}
