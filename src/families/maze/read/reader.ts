/**
 * Reads a maze as a solver does: finds the circle and the star, then explores from the circle
 * through every gap in the walls. What is never reached is outside the shape.
 */

import { PICTURE_REGION } from "../../../kit/gallery.ts";
import type { Role } from "../../../kit/ink.ts";
import { type Figure, Illegible, type Reader } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import { MAZE_DIGITS, type MazePuzzle, type MazeSolution } from "../schema.ts";
import { accountForAnswer, accountForPuzzle } from "./account.ts";
import { falseHint } from "./hint.ts";
import { openSidesIn } from "./plan.ts";
import { cellCountOf, type ScannedGrid, type Side, scannedGridOf } from "./scanned-grid.ts";
import { isOutlined, type Sight, sightOf } from "./sight.ts";

/** How far from a bridge's centre its rails run. */
const RAIL = 0.35;
const CROSSING = 0b1111;
/** Set beside a cell's open sides once it has been reached, and once its sides have been looked at. */
const REACHED = 64;
const READ = 128;

type Bridge = Extract<MazePuzzle, { grid: "weave" }>["bridges"][number];

function isAt(cell: Cell, column: number, row: number): boolean {
  return cell[0] === column && cell[1] === row;
}

function isOnGrid({ rowLengths }: ScannedGrid, column: number, row: number): boolean {
  return row >= 0 && row < rowLengths.length && column >= 0 && column < rowLengths[row];
}

/** The rim is searched first, since that is where the ends nearly always are. */
function findMark(scanned: ScannedGrid, sight: Sight, role: Role): Cell | undefined {
  const { rowLengths } = scanned;
  for (const isRimOnly of [true, false]) {
    for (const [row, length] of rowLengths.entries()) {
      const isInner = row > 0 && row < rowLengths.length - 1;
      const step = isRimOnly && isInner ? Math.max(1, length - 1) : 1;
      for (let column = 0; column < length; column += step) {
        if (sight.hasMark(role, column, row)) return [column, row];
      }
    }
  }
  return undefined;
}

/** Each cell's open sides with its flags, and whether any gap leads outside. */
function explore(
  scanned: ScannedGrid,
  sight: Sight,
  start: Cell,
  goal: Cell,
): { cells: Uint8Array[]; hasGate: boolean } {
  const cells = scanned.rowLengths.map((length) => new Uint8Array(length));
  const isEnd = (column: number, row: number): boolean =>
    isAt(start, column, row) || isAt(goal, column, row);
  /** Columns and rows by turns. */
  const waiting = [...start];
  cells[start[1]][start[0]] = REACHED;
  let hasGate = false;
  for (let count = waiting.length; count > 0; ) {
    const row = waiting[--count];
    const column = waiting[--count];
    for (const side of scanned.sides(column, row)) {
      const toColumn = column + side.across;
      const toRow = row + side.down;
      const isWithin = isOnGrid(scanned, toColumn, toRow);
      if (isWithin && cells[toRow][toColumn] & READ) continue;
      if (!sight.isOpen(column, row, side)) continue;
      cells[row][column] |= side.bit;
      const mayBeGate = isEnd(column, row) && !isEnd(toColumn, toRow);
      if (!isWithin || (mayBeGate && sight.hasArrow(column, row, side))) {
        hasGate = true;
        continue;
      }
      if (cells[toRow][toColumn] === 0) {
        waiting[count++] = toColumn;
        waiting[count++] = toRow;
      }
      cells[toRow][toColumn] |= side.backBit | REACHED;
    }
    cells[row][column] |= READ;
  }
  return { cells, hasGate };
}

/** Which passage of a crossing lies on top, by its two rails. With none, it is no bridge. */
function bridgeAt(scanned: ScannedGrid, role: Role, at: Cell): Bridge["over"] | undefined {
  const { x, y } = scanned.centre(...at);
  const rails = (dx: number, dy: number): number =>
    Number(scanned.scan.shows(role, x - dx, y - dy)) +
    Number(scanned.scan.shows(role, x + dx, y + dy));
  const [ns, ew] = [rails(RAIL, 0), rails(0, RAIL)];
  if (ns + ew === 0) return undefined;
  if (ns + ew !== 2 || ns === ew)
    throw new Illegible(`the bridge at [${at.join(", ")}] has the wrong rails`);
  return ns === 2 ? "ns" : "ew";
}

function findBridges(scanned: ScannedGrid, cells: readonly Uint8Array[]): Bridge[] {
  return cells.flatMap((sides, row) =>
    [...sides.keys()].flatMap((column): Bridge[] => {
      const at = [column, row] as const;
      const over = (sides[column] & CROSSING) === CROSSING && bridgeAt(scanned, "wall", at);
      return over ? [{ at, over }] : [];
    }),
  );
}

function digitsOf(cells: Uint8Array): string {
  let digits = "";
  for (const cell of cells) digits += cell ? MAZE_DIGITS[cell % REACHED] : ".";
  return digits;
}

function readArt(figure: Figure): MazePuzzle["art"] {
  const names = figure(PICTURE_REGION).map((scan) => scan.picture());
  if (names.length === 0) return undefined;
  const [start, goal] = names;
  if (!start || !goal) throw new Illegible("a picture at one of its ends is missing or spoilt");
  return { start, goal };
}

function readPuzzle(figure: Figure): Partial<MazePuzzle> {
  const scanned = scannedGridOf(figure);
  const sight = sightOf(figure, scanned, "wall");
  const art = readArt(figure);
  // In the middle of a round maze, a picture takes the place of the star.
  const goal: Cell | undefined =
    art && scanned.grid === "polar" ? [0, 0] : findMark(scanned, sight, "goal");
  if (!goal) throw new Illegible("the maze has no star");
  // Where both ends are one cell, the star hides the circle.
  const start = findMark(scanned, sight, "start") ?? goal;
  const { cells, hasGate } = explore(
    scanned,
    sightOf(figure, scanned, "wall", [start, goal]),
    start,
    goal,
  );
  const rows = cells.map(digitsOf);
  const ends = { start, goal, enclosed: hasGate ? undefined : true, art };
  const { grid } = scanned;
  if (grid === "polar") return { grid, rings: rows, ...ends };
  if (grid === "weave") return { grid, rows, bridges: findBridges(scanned, cells), ...ends };
  return { grid, rows, ...ends };
}

/** Whether a cell of an answer has these open sides. The route or an arrow may hide either kind. */
function hasSides(
  { scan, sides }: ScannedGrid,
  column: number,
  row: number,
  open: readonly Int8Array[],
): boolean {
  for (const side of sides(column, row)) {
    const [toColumn, toRow] = [column + side.across, row + side.down];
    const isEarlier = (side.down || side.across) < 0 && toColumn >= 0 && toRow >= 0;
    if (isEarlier && open[toRow][toColumn] >= 0) continue;
    const [x, y] = [column + side.x, row + side.y];
    if (scan.shows("paper", x, y) === ((open[row][column] & side.bit) !== 0)) continue;
    if (!scan.shows("route", x, y) && !scan.shows("mark", x, y)) return false;
  }
  return true;
}

/** The same within an outline. The walls lie over the route, but the route may hide the edge. */
function hasOpenings(
  sight: Sight,
  scanned: ScannedGrid,
  [column, row]: Cell,
  open: readonly Int8Array[],
): boolean {
  const { x, y } = scanned.centre(column, row);
  return scanned.sides(column, row).every((side) => {
    if (open[row][column] & side.bit) return sight.isOpen(column, row, side);
    const isEdge = (open[row + side.down]?.[column + side.across] ?? -1) < 0;
    return !sight.isOpen(column, row, side) || (isEdge && scanned.scan.shows("route", x, y));
  });
}

/** The first cell at which an answer's walls or bridges are not those of its puzzle. */
function firstStrangeCell(
  figure: Figure,
  scanned: ScannedGrid,
  puzzle: MazePuzzle,
): Cell | undefined {
  const sight = isOutlined(figure) ? sightOf(figure, scanned, "answer-wall") : undefined;
  const rows = puzzle.grid === "polar" ? puzzle.rings : puzzle.rows;
  if (
    scanned.grid !== puzzle.grid ||
    `${scanned.rowLengths}` !== `${rows.map(({ length }) => length)}`
  ) {
    throw new Illegible("it is drawn on a maze of another grid or size");
  }
  const open = rows.map(openSidesIn);
  for (const [row, cells] of open.entries()) {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] < 0) continue;
      const isRight = sight
        ? hasOpenings(sight, scanned, [column, row], open)
        : hasSides(scanned, column, row, open);
      if (!isRight) return [column, row];
    }
  }
  return bridgesOf(puzzle).find(({ at, over }) => bridgeAt(scanned, "answer-wall", at) !== over)
    ?.at;
}

function bridgesOf(puzzle: MazePuzzle): readonly Bridge[] {
  return puzzle.grid === "weave" ? puzzle.bridges : [];
}

/** Follows the route's line from the start until it stops. */
function followRoute(scanned: ScannedGrid, puzzle: MazePuzzle): Cell[] {
  const bridges = new Set(bridgesOf(puzzle).map(({ at }) => `${at}`));
  const longest = 2 * cellCountOf(scanned);
  const path = [puzzle.start];
  for (let came: Side | undefined; path.length <= longest; ) {
    const [column, row] = path[path.length - 1];
    if (!isOnGrid(scanned, column, row)) break;
    const isBridge = bridges.size > 0 && bridges.has(`${column},${row}`);
    const isWay = ({ bit, across, down, x, y }: Side): boolean =>
      (isBridge ? bit === came?.bit : bit !== came?.backBit) &&
      isOnGrid(scanned, column + across, row + down) &&
      scanned.scan.shows("route", column + x, row + y);
    const ways = scanned.sides(column, row).filter(isWay);
    if (ways.length === 0) return path;
    if (ways.length > 1) throw new Illegible(`the answer's line forks at [${column}, ${row}]`);
    came = ways[0];
    path.push([column + came.across, row + came.down]);
  }
  throw new Illegible("the answer's line does not run from the start to an end");
}

function readAnswer(figure: Figure, printed: MazePuzzle): MazeSolution {
  const scanned = scannedGridOf(figure);
  const strange = firstStrangeCell(figure, scanned, printed);
  if (strange) throw new Illegible(`its walls at [${strange.join(", ")}] are not the puzzle's`);
  return { path: followRoute(scanned, printed) };
}

/** A page shows neither the case of a hex digit nor the order of the bridges. */
function shown(puzzle: MazePuzzle): MazePuzzle {
  const plain = {
    ...puzzle,
    enclosed: puzzle.enclosed || undefined,
    art: puzzle.enclosed ? undefined : puzzle.art,
  };
  if (plain.grid === "polar" || plain.grid === "hex") return plain;
  const rows = plain.rows.map((row) => row.toLowerCase());
  if (plain.grid !== "weave") return { ...plain, rows };
  const bridges = plain.bridges.toSorted((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  return { ...plain, rows, bridges };
}

export const mazeReader: Reader<"maze"> = {
  readPuzzle,
  readAnswer,
  shown,
  accountForPuzzle,
  accountForAnswer,
  falseHint,
};
