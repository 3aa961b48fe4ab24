// What a kriss-kross and a crossword share: a diagram of cells, and its runs.

import { requireAtMost } from "../../../proof/budget.ts";
import { counted, type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Bar } from "../schema.ts";

export const DIAGRAM_RULES = ["no-entries", "island", "solution-shape", "given-changed"] as const;
type DiagramFault = Fault<(typeof DIAGRAM_RULES)[number]>;

export const BLOCK = "#";
export const EMPTY = ".";

/** 500 by 500: over ten times the side of any printed grid. */
const MOST_SQUARES = 250_000;

/** A run of two or more cells. A square is numbered `y * width + x`. */
export interface Entry {
  readonly direction: "across" | "down";
  /** Its number in a crossword. */
  readonly number: number;
  readonly squares: readonly number[];
}

export interface Diagram {
  readonly width: number;
  /** One code point per square, in reading order. */
  readonly symbols: readonly string[];
  /** In reading order of their first squares. */
  readonly entries: readonly Entry[];
}

export function readDiagram(rows: Rows, bars: readonly Bar[] = []): Diagram {
  const width = [...rows[0]].length;
  requireAtMost(MOST_SQUARES, width * rows.length, "squares in a grid of letters");
  const symbols = symbolsOf(rows);
  const isCell = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < rows.length && symbols[y * width + x] !== BLOCK;
  const barred = new Set(bars.map(({ at, side }) => `${at} ${side}`));
  /** Whether a cell carries on from the one before it, across or down. */
  const carriesOn = (x: number, y: number, dx: number, dy: number): boolean =>
    isCell(x, y) &&
    isCell(x - dx, y - dy) &&
    !(barred.size > 0 && barred.has(`${x},${y} ${dx ? "left" : "top"}`));
  const runFrom = (x: number, y: number, dx: number, dy: number): number[] => {
    if (!isCell(x, y) || carriesOn(x, y, dx, dy)) return [];
    const squares = [y * width + x];
    for (x += dx, y += dy; carriesOn(x, y, dx, dy); x += dx, y += dy) squares.push(y * width + x);
    return squares;
  };

  const entries: Entry[] = [];
  for (const square of symbols.keys()) {
    const [x, y] = cellOf({ width }, square);
    const number = (entries.at(-1)?.number ?? 0) + 1;
    const [across, down] = [runFrom(x, y, 1, 0), runFrom(x, y, 0, 1)];
    if (across.length > 1) entries.push({ direction: "across", number, squares: across });
    if (down.length > 1) entries.push({ direction: "down", number, squares: down });
  }
  return { width, symbols, entries };
}

export function symbolsOf(rows: Rows): string[] {
  return rows.flatMap((row) => [...row]);
}

export function cellOf({ width }: Pick<Diagram, "width">, square: number): Cell {
  return [square % width, Math.floor(square / width)];
}

export function cellsOf(diagram: Diagram, squares: readonly number[]): Cell[] {
  return squares.map((square) => cellOf(diagram, square));
}

export function spell(symbols: readonly string[], { squares }: Entry): string {
  return squares.map((square) => symbols[square]).join("");
}

/** Every cell must be joined to every other, through cells that share a side with no bar. */
export function faultInDiagram(diagram: Diagram): DiagramFault | undefined {
  const { symbols, entries } = diagram;
  if (entries.length === 0) {
    return { rule: "no-entries", detail: "The grid has no run of two or more cells." };
  }
  const neighbours = neighboursIn(diagram);
  const mainland = regionOf(neighbours, entries[0].squares[0]);
  const stray = symbols.findIndex((symbol, square) => symbol !== BLOCK && !mainland.has(square));
  if (stray < 0) return undefined;
  const other = regionOf(neighbours, stray);
  const island = cellsOf(diagram, [...(other.size <= mainland.size ? other : mainland)]);
  const where = `${counted(island.length, "cell")} at ${named(island[0])}`;
  return faultAt("island", `An island of ${where} is cut off from the rest.`, island);
}

/** Two cells that share a side with no bar follow one another in some entry. */
function neighboursIn({ symbols, entries }: Diagram): number[][] {
  const neighbours = symbols.map((): number[] => []);
  for (const { squares } of entries) {
    for (let at = 1; at < squares.length; at++) {
      neighbours[squares[at]].push(squares[at - 1]);
      neighbours[squares[at - 1]].push(squares[at]);
    }
  }
  return neighbours;
}

function regionOf(neighbours: readonly number[][], first: number): Set<number> {
  const region = new Set([first]);
  for (const square of region) for (const next of neighbours[square]) region.add(next);
  return region;
}

/** A solution must be the diagram, with a letter in each empty cell and no other change. */
export function faultInFilling(diagram: Diagram, rows: Rows): DiagramFault | undefined {
  const { width, symbols } = diagram;
  if ([...rows[0]].length !== width || rows.length * width !== symbols.length) {
    return { rule: "solution-shape", detail: "The solution is not the size of the grid." };
  }
  for (const [square, letter] of symbolsOf(rows).entries()) {
    const given = symbols[square];
    if (letter === given || (given === EMPTY && letter !== BLOCK)) continue;
    const cell = cellOf(diagram, square);
    const rule = letter === BLOCK || given === BLOCK ? "solution-shape" : "given-changed";
    const detail = `The solution has "${letter}" at ${named(cell)}, where the grid has "${given}".`;
    return faultAt(rule, detail, [cell]);
  }
  return undefined;
}

export function entryFault<Rule extends string>(
  rule: Rule,
  diagram: Diagram,
  entry: Entry,
  what: string,
): Fault<Rule> {
  return faultAt(rule, `${label(entry)} ${what}.`, cellsOf(diagram, entry.squares));
}

export function label({ number, direction }: Entry): string {
  return `${number} ${direction}`;
}
