/** The route that someone has drawn into a typed maze. It is kept as drawn, breaks and all. */

import { counted } from "../../../kit/plural.ts";
import type { Cell } from "../../../proof/grid.ts";
import { MOVES, type TypedCells, type TypedWalls } from "./text-cells.ts";

export const ROUTE_SIGNS = "*oO·•@~<>^vV←↑→↓.";

export interface DrawnRoute {
  readonly path?: readonly Cell[];
  readonly notes: readonly string[];
}

export function drawnRoute(
  typed: TypedWalls,
  cells: TypedCells,
  start: Cell,
  goal: Cell,
): DrawnRoute {
  const { columns, rows } = cells;
  const width = columns.length;
  const cellAt = (index: number): Cell => [index % width, Math.floor(index / width)];
  const signsIn = ([left, right]: readonly number[], [top, bottom]: readonly number[]): string => {
    let signs = "";
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) signs += typed.at(x, y);
    return signs;
  };
  const [first, last] = [start, goal].map(([x, y]) => y * width + x);
  const inner = [...Array(width * rows.length).keys()].filter(
    (index) => index !== first && index !== last && cells.isCell(...cellAt(index)),
  );
  const contents = inner.map(cellAt).map(([x, y]) => signsIn(columns[x], rows[y]));
  // A sign that leaves no cell blank, and is the commonest, is the floor.
  const counts = [...ROUTE_SIGNS].map((sign) => contents.filter((it) => it.includes(sign)).length);
  const hasBlanks = contents.some((signs) => signs.trim() === "");
  const floor =
    counts[ROUTE_SIGNS.indexOf(".")] > 0 ? "." : ROUTE_SIGNS[counts.indexOf(Math.max(...counts))];
  const signs = hasBlanks ? ROUTE_SIGNS : ROUTE_SIGNS.replace(floor, "");
  const isMarked = (found: string): boolean => [...found].some((sign) => signs.includes(sign));
  const marked = inner.filter((_, at) => isMarked(contents[at]));
  if (marked.length === 0) return { notes: [] };

  /** What is typed in the wall's place, between a cell and the next one across or down. */
  const between = (index: number, isAcross: boolean): string => {
    const [x, y] = cellAt(index);
    const [span, next] = isAcross ? [columns[x], columns[x + 1]] : [rows[y], rows[y + 1]];
    const gap = [span[1] + 1, (next?.[0] ?? 0) - 1];
    return isAcross ? signsIn(gap, rows[y]) : signsIn(columns[x], gap);
  };
  const onRoute = new Set([first, ...marked, last]);
  // Some mark only the cells. Whoever marks the gaps between them too must mark every one.
  const marksGaps = [false, true].map((isAcross) =>
    marked.some((it) => isMarked(between(it, isAcross))),
  );
  const cameFrom = new Map<number, number | undefined>([[first, undefined]]);
  for (const index of cameFrom.keys()) {
    const [x, y] = cellAt(index);
    for (const [side, [dx, dy]] of MOVES.entries()) {
      const next = index + dy * width + dx;
      if (!columns[x + dx] || !onRoute.has(next) || cameFrom.has(next)) continue;
      const isAtEnd = index === first || next === last;
      const isLinked =
        isAtEnd || !marksGaps[side % 2] || isMarked(between(Math.min(index, next), dx !== 0));
      if (isLinked && cells.isOpen(x, y, side)) cameFrom.set(next, index);
    }
  }
  const routeTo = (end: number | undefined): Cell[] => {
    const path: Cell[] = [];
    for (let at = end; at !== undefined; at = cameFrom.get(at)) path.push(cellAt(at));
    return path.reverse();
  };
  if (cameFrom.has(last)) {
    const path = routeTo(last);
    const spare = onRoute.size - path.length;
    const note = `${counted(spare, "marked cell")} off the drawn route ${spare === 1 ? "was" : "were"} ignored.`;
    return { path, notes: spare > 0 ? [note] : [] };
  }
  const drawing = signsIn([0, typed.width - 1], [0, typed.height - 1]);
  const isLone = [...drawing].filter(isMarked).length === 1;
  if (isLone) return { notes: ["a lone mark is no route, and was ignored."] };
  // The path stops where the drawing breaks off, for the checker to say so.
  return { path: routeTo([...cameFrom.keys()].at(-1)), notes: [] };
}
