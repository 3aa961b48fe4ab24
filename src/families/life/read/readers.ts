/** Life boards: a disc is a live cell, a small dot a dead one, and a cell with neither is open. */

import { type Figure, Illegible, type Readers, type Scan } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import { cellsOf, gridOf } from "../model/pattern.ts";
import type { Edges, LifeSolution } from "../schema.ts";

/** Darker than any shading or grid line. */
const DARK = 0.7;
/** In cells from the middle: outside a dot, and inside a disc. */
const DISC_PROBE = 0.22;

const EDGE_RULES = {
  dead: /always dead|immer tot/,
  torus: /edges wrap|Ränder sind verbunden/,
  open: /inside or outside|noch außerhalb/,
};

export const lifeReaders: Readers = {
  "life-reverse": {
    readPuzzle: (figure) => ({
      edges: readEdges(figure),
      next: readBoard(only(figure, "next"), "?"),
      givens: readBoard(only(figure, "givens"), "?"),
      rowCounts: readCounts(figure, "row-counts"),
      columnCounts: readCounts(figure, "column-counts"),
    }),
    readAnswer,
  },
  "life-still": {
    readPuzzle(figure) {
      if (!EDGE_RULES.open.test(wording(only(figure, "edges")))) {
        throw new Illegible("the rule against births outside the grid is missing");
      }
      return { rows: readBoard(only(figure, "board"), "?") };
    },
    readAnswer,
  },
  "life-forward": {
    readPuzzle: (figure) => ({
      edges: readEdges(figure),
      rows: readBoard(only(figure, "board"), "?"),
      generations: Number(/\d+$/.exec(figure("generation").map(wording).join(" "))?.[0]),
    }),
    readAnswer,
  },
  "life-pattern": {
    readPuzzle: (figure) => ({
      rows: withoutMargins(readBoard(only(figure, "board"), ".")),
      period: Number(/period\D+(\d+)/i.exec(wording(only(figure, "facts")))?.[1]),
    }),
    shown: (puzzle) => ({ ...puzzle, rows: withoutMargins(puzzle.rows) }),
  },
};

function withoutMargins(rows: Rows): Rows {
  return gridOf(cellsOf(rows));
}

function readAnswer(figure: Figure): LifeSolution {
  return { rows: readBoard(only(figure, "board"), ".") };
}

function only(figure: Figure, name: string): Scan {
  const scans = figure(name);
  if (scans.length !== 1) throw new Illegible(`it needs one "${name}", and has ${scans.length}`);
  return scans[0];
}

function wording(scan: Scan): string {
  return scan.textIn(0, 0, scan.width, scan.height);
}

function eachCell<Value>(scan: Scan, read: (x: number, y: number) => Value): Value[][] {
  return Array.from({ length: Math.round(scan.height) }, (_, y) =>
    Array.from({ length: Math.round(scan.width) }, (_, x) => read(x, y)),
  );
}

function readBoard(scan: Scan, blank: "?" | "."): Rows {
  const cells = eachCell(scan, (x, y) => {
    const isDark = (offset: number): boolean => scan.inkAt(x + 0.5 + offset, y + 0.5) > DARK;
    const mark = isDark(-DISC_PROBE) && isDark(DISC_PROBE) ? "o" : ".";
    // A digit over a mark gives two symbols, and so a row that matches no record.
    return (isDark(0) ? mark : "") + scan.textIn(x, y, 1, 1) || blank;
  });
  return cells.map((row) => row.join(""));
}

function readCounts(figure: Figure, name: string): (number | null)[] | undefined {
  if (figure(name).length === 0) return undefined;
  const scan = only(figure, name);
  return eachCell(scan, (x, y) => scan.textIn(x, y, 1, 1))
    .flat()
    .map((text) => (text === "" ? null : Number(text)));
}

function readEdges(figure: Figure): Edges {
  const sentence = wording(only(figure, "edges"));
  if (EDGE_RULES.dead.test(sentence)) return "dead";
  if (EDGE_RULES.torus.test(sentence)) return "torus";
  throw new Illegible("the edge rule is missing");
}
