/**
 * Which cells of a grid must differ. A house is a row, a column, a region or a diagonal, and holds
 * each symbol once. Boxes are regions too. Cells are numbered in reading order.
 */

import type { SudokuPuzzle } from "../schema.ts";

export const VARIANTS = ["classic", "diagonal", "jigsaw"] as const;
export type Variant = (typeof VARIANTS)[number];

export type Box = readonly [width: number, height: number];

export interface House {
  readonly type: "region" | "row" | "column" | "diagonal";
  /** Among the houses of its type, from 0. The falling diagonal comes first. */
  readonly index: number;
  readonly cells: Uint8Array;
}

/** Two houses with several cells in common, and the cells that each has to itself. */
export interface Crossing {
  readonly houses: readonly [House, House];
  readonly shared: Uint8Array;
  readonly rests: readonly [Uint8Array, Uint8Array];
}

export class Layout {
  readonly regions: readonly House[];
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  /** Regions first, since that is where people look first. */
  readonly houses: readonly House[];
  /** For each cell, the others that share a house with it. */
  readonly peers: readonly (readonly number[])[];
  /** A set of symbols has a bit for each. This is all of them. */
  readonly allSymbols: number;
  #crossings?: readonly Crossing[];

  constructor(
    readonly size: number,
    /** The index of each cell's region. */
    readonly regionOf: Uint8Array,
    hasDiagonals = false,
  ) {
    const housesOf = (type: House["type"], count: number, cellAt: CellAt): House[] =>
      Array.from({ length: count }, (_, index) => ({
        type,
        index,
        cells: new Uint8Array(size).map((_, along) => cellAt(index, along)),
      }));
    const byRegion = [...regionOf.keys()].sort((a, b) => regionOf[a] - regionOf[b]);
    this.regions = housesOf("region", size, (region, along) => byRegion[region * size + along]);
    this.rows = housesOf("row", size, (y, x) => y * size + x);
    this.columns = housesOf("column", size, (x, y) => y * size + x);
    const diagonals = housesOf("diagonal", hasDiagonals ? 2 : 0, (rises, y) =>
      rises ? (y + 1) * (size - 1) : y * (size + 1),
    );
    this.houses = [...this.regions, ...this.rows, ...this.columns, ...diagonals];
    this.peers = peersIn(this.houses, regionOf.length);
    this.allSymbols = (1 << size) - 1;
  }

  get crossings(): readonly Crossing[] {
    this.#crossings ??= crossingsOf(this.houses);
    return this.#crossings;
  }
}

type CellAt = (house: number, along: number) => number;

function peersIn(houses: readonly House[], cellCount: number): number[][] {
  const peers = Array.from({ length: cellCount }, (): number[] => []);
  const isListed = new Uint8Array(cellCount * cellCount);
  for (const { cells } of houses) {
    for (const cell of cells) {
      for (const other of cells) {
        if (other !== cell && isListed[cell * cellCount + other]++ === 0) peers[cell].push(other);
      }
    }
  }
  return peers;
}

function crossingsOf(houses: readonly House[]): Crossing[] {
  const crossings: Crossing[] = [];
  for (const [at, one] of houses.entries()) {
    // Two rows or columns never share more than a cell, and regions come before them.
    if (one.type !== "region") break;
    for (const other of houses.slice(at + 1)) {
      const shared = one.cells.filter((cell) => other.cells.includes(cell));
      if (shared.length < 2) continue;
      const rest = ({ cells }: House): Uint8Array => cells.filter((it) => !shared.includes(it));
      crossings.push({ houses: [one, other], shared, rests: [rest(one), rest(other)] });
    }
  }
  return crossings;
}

export function variantOf({ regions, diagonals }: SudokuPuzzle): Variant {
  if (regions) return "jigsaw";
  return diagonals ? "diagonal" : "classic";
}

/** As near to square as can be, and never upright. */
export function usualBox(size: number): Box {
  const height = [4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size) ?? 1;
  return [size / height, height];
}

/** Making a layout takes longer than solving a puzzle, and there are few with boxes. */
const boxedLayouts = new Map<string, Layout>();

export function boxedLayout([width, height]: Box, hasDiagonals = false): Layout {
  const key = `${width} ${height} ${hasDiagonals}`;
  const known = boxedLayouts.get(key);
  if (known) return known;
  const size = width * height;
  const regionOf = new Uint8Array(size * size).map(
    (_, cell) => Math.floor(cell / size / height) * height + Math.floor((cell % size) / width),
  );
  const layout = new Layout(size, regionOf, hasDiagonals);
  boxedLayouts.set(key, layout);
  return layout;
}

/** The puzzle must be well formed. */
export function layoutOf({ rows, box, regions, diagonals }: SudokuPuzzle): Layout {
  if (!regions) return boxedLayout(box ?? usualBox(rows.length), diagonals);
  return jigsawLayout([...regions.join("")], diagonals);
}

/** Regions are numbered as they come, so that nothing depends on their labels. */
export function jigsawLayout<Label>(labels: readonly Label[], hasDiagonals = false): Layout {
  const names = [...new Set(labels)];
  const regionOf = Uint8Array.from(labels, (label) => names.indexOf(label));
  return new Layout(names.length, regionOf, hasDiagonals);
}
