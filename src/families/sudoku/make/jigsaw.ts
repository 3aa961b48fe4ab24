/**
 * Regions for a jigsaw, with a full grid that fits them. A search from nothing is hopeless for large
 * random regions. So this starts from boxes, lets neighbours trade cells, and mends the grid after
 * each trade. The regions look the same upside down.
 */

import type { Random } from "../../../kit/random.ts";
import { boxedLayout, jigsawLayout, Layout, usualBox } from "../model/layout.ts";
import type { Grid } from "../model/symbols.ts";
import { atRandom, Completer, fullGrid } from "./completion.ts";

export interface Filled {
  readonly layout: Layout;
  readonly solution: Grid;
}

const TRADES_PER_REGION = 2;
const OFFERS_PER_CELL = 60;
/** A region's outline is at most so many times a box's. Thinner ones are hard to follow by eye. */
const MOST_OUTLINE = 1.5;
/** To mend the grid, this share of the symbols is taken out of it and put in anew. */
const SHARE_MENDED = 0.55;

/** Nothing where some region is still a plain rectangle after all the offers. */
export function jigsaw(size: number, random: Random): Filled | undefined {
  const box = usualBox(size);
  const mostOutline = MOST_OUTLINE * 2 * (box[0] + box[1]);
  let layout = boxedLayout(box);
  let solution = fullGrid(layout, random);
  let trades = 0;
  for (let offer = 0; offer < OFFERS_PER_CELL * solution.length; offer++) {
    const regionOf = traded(layout, random);
    if (!regionOf || !areShapely(regionOf, size, mostOutline)) continue;
    const next = new Layout(size, regionOf);
    const mended = mend(solution, layout, next, random);
    if (!mended) continue;
    [layout, solution] = [next, mended];
    trades++;
    const isMixed = trades >= TRADES_PER_REGION * size;
    if (isMixed && !layout.regions.some(({ cells }) => isRectangle(cells, size))) {
      return { layout: jigsawLayout([...regionOf]), solution };
    }
  }
  return undefined;
}

/** The regions after two neighbours, and the two opposite them, have each swapped a cell. */
function traded({ size, regionOf, regions }: Layout, random: Random): Uint8Array | undefined {
  const given = random.below(regionOf.length);
  const [giver, taker] = [regionOf[given], regionOf[random.pick(neighbours(given, size))]];
  if (giver === taker) return undefined;
  const returned = random.pick(
    regions[taker].cells.filter((cell) =>
      neighbours(cell, size).some((other) => regionOf[other] === giver),
    ),
  );
  const next = regionOf.slice();
  const assign = (cell: number, region: number): void => {
    next[cell] = region;
    next[next.length - 1 - cell] = size - 1 - region;
  };
  assign(given, taker);
  assign(returned, giver);
  return next;
}

/** Each region has `size` cells, in one piece, with an outline that is short enough. */
function areShapely(regionOf: Uint8Array, size: number, mostOutline: number): boolean {
  for (let region = 0; region < size; region++) {
    const piece = new Set([regionOf.indexOf(region)]);
    let outline = 0;
    for (const cell of piece) {
      const joined = neighbours(cell, size).filter((other) => regionOf[other] === region);
      for (const other of joined) piece.add(other);
      outline += 4 - joined.length;
    }
    if (piece.size !== size || outline > mostOutline) return false;
  }
  return true;
}

function mend(solution: Grid, from: Layout, to: Layout, random: Random): Grid | undefined {
  const loose = new Set(solution.filter((_, cell) => from.regionOf[cell] !== to.regionOf[cell]));
  while (loose.size < SHARE_MENDED * to.size) loose.add(1 << random.below(to.size));
  const completer = new Completer(to, atRandom(random));
  completer.start.load(solution.map((symbol) => (loose.has(symbol) ? 0 : symbol)));
  return completer.complete(solution.length);
}

function neighbours(cell: number, size: number): number[] {
  const cells: number[] = [];
  if (cell >= size) cells.push(cell - size);
  if (cell % size > 0) cells.push(cell - 1);
  if (cell % size < size - 1) cells.push(cell + 1);
  if (cell < size * size - size) cells.push(cell + size);
  return cells;
}

function isRectangle(cells: Uint8Array, size: number): boolean {
  const columns = new Set(cells.map((cell) => cell % size));
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  return columns.size * rows.size === cells.length;
}
