/** Shading, circles, bars and rebus cells, as the page shows them. */

import { type Figure, Illegible, type Scan, type ScannedText } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import { type Bar, type CrosswordSolution, type Marks, standInFor } from "../schema.ts";

type Cells = readonly (readonly string[])[];

/** In cells. */
export const CIRCLE_RADIUS = 0.46;
/** A cell's number has its middle above this share of the cell's height, and its letter below. */
const NUMBER_BAND = 0.38;
/** From a cell's middle, across and down, to where a circle passes a lower corner. In cells. */
const TO_CIRCLE = CIRCLE_RADIUS * Math.SQRT1_2;
/** From a side: beyond the ruling, and within a bar. */
const INTO_BAR = 0.05;

export function isNumber({ y }: ScannedText): boolean {
  return y % 1 < NUMBER_BAND;
}

export function isShaded(scan: Scan, x: number, y: number): boolean {
  const middle = [x + 0.5, y + 0.5] as const;
  const nearest = scan.roleAt(...middle, ["paper", "backdrop", "gap", "block", "shaded-cell"]);
  return nearest === "shaded-cell" && scan.shows(nearest, ...middle);
}

export function readMarks(scan: Scan, cells: Cells): Marks {
  const isOpen = (x: number, y: number): boolean => (cells[y]?.[x] ?? "#") !== "#";
  const isLine = (x: number, y: number): boolean =>
    scan.roleAt(x, y, ["paper", "shaded-cell", "line"]) === "line";
  const open = cells.flatMap((row, y) =>
    row.flatMap((_, x): Cell[] => (isOpen(x, y) ? [[x, y]] : [])),
  );
  // A circle comes close to the middle of each side, so a bar is looked for on either hand of that.
  const isBar = ({ at: [x, y], side }: Bar): boolean =>
    [0.2, 0.8].every((along) =>
      side === "top"
        ? isOpen(x, y - 1) && isLine(x + along, y + INTO_BAR)
        : isOpen(x - 1, y) && isLine(x + INTO_BAR, y + along),
    );
  return shownMarks({
    shaded: open.filter(([x, y]) => isShaded(scan, x, y)),
    circled: open.filter(([x, y]) =>
      [-TO_CIRCLE, TO_CIRCLE].every((dx) => isLine(x + 0.5 + dx, y + 0.5 + TO_CIRCLE)),
    ),
    bars: open
      .flatMap((at): Bar[] => [
        { at, side: "left" },
        { at, side: "top" },
      ])
      .filter(isBar),
  });
}

/** Each mark once and in reading order, with no empty lists. */
export function shownMarks({ circled, shaded, bars }: Marks): Marks {
  return {
    circled: inOrder(circled, placeOf),
    shaded: inOrder(shaded, placeOf),
    bars: inOrder(bars, ({ at, side }) => 2 * placeOf(at) + Number(side === "top")),
  };
}

/** The answer's cells, with each key such as `*1` looked up below the grid. */
export function readRebus(figure: Figure, cells: Cells): CrosswordSolution {
  const legend = new Map(
    figure("rebus").map(({ texts }) => {
      const entry = /^(\*\w+)=(.+)$/.exec(
        texts.map(({ text }) => text.replace(/\s/g, "")).join(""),
      );
      if (!entry) throw new Illegible("a key to a rebus is not spelt out");
      return [entry[1], entry[2]];
    }),
  );
  const texts = cells.map((row) => row.map((text) => legend.get(text) ?? text));
  const letterFor = (text: string): string => (/^[#.]$/.test(text) ? text : standInFor(text));
  const rebus = texts.flatMap((row, y) =>
    row.flatMap((text, x) => (letterFor(text) === text ? [] : [{ at: [x, y] as const, text }])),
  );
  return shownRebus({ rows: texts.map((row) => row.map(letterFor).join("")), rebus });
}

export function shownRebus({ rows, rebus }: CrosswordSolution): CrosswordSolution {
  return { rows, rebus: inOrder(rebus, ({ at }) => placeOf(at)) };
}

/** No grid that a checker takes is a million cells wide. */
function placeOf([x, y]: Cell): number {
  return y * 1_000_000 + x;
}

function inOrder<Item>(
  items: readonly Item[] | undefined,
  place: (item: Item) => number,
): Item[] | undefined {
  const byPlace = [...new Map(items?.map((item) => [place(item), item]))].sort(([a], [b]) => a - b);
  return byPlace.length > 0 ? byPlace.map(([, item]) => item) : undefined;
}
