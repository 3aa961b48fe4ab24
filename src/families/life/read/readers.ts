/** Rebuilds the Life puzzles from the finished page. */

import type { Replacements } from "../../../kit/language.ts";
import { eachCell, type Figure, Illegible, only, type Reader } from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import { EDGES, type Edges, type LifeSolution, type Secret } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import {
  accountForAnswer,
  accountForForward,
  accountForForwardAnswer,
  accountForPattern,
  accountForReverse,
  accountForStill,
  shapeOf,
} from "./account.ts";
import { BOARD_ROLES, readBoard } from "./board.ts";
import { factsIn, wording } from "./facts.ts";
import { falseCellHint, falseCountHint } from "./hint.ts";

export const reverseReader: Reader<"life-reverse"> = {
  readPuzzle: (figure, replacements) => ({
    edges: readEdges(figure, replacements),
    next: readBoard(only(figure, "next"), "?"),
    givens: readBoard(only(figure, "givens"), "?"),
    rowCounts: readCounts(figure, "row-counts"),
    columnCounts: readCounts(figure, "column-counts"),
  }),
  readAnswer,
  accountForPuzzle: accountForReverse,
  accountForAnswer: (page, puzzle, solution) => accountForAnswer(page, solution, puzzle),
  falseHint: falseCellHint,
};

export const stillReader: Reader<"life-still"> = {
  readPuzzle(figure, replacements) {
    if (!TEXT.read("edges.open", wording(only(figure, "edges")), replacements)) {
      throw new Illegible("the rule against births outside the grid is missing");
    }
    return { rows: readBoard(only(figure, "board"), "?") };
  },
  readAnswer,
  accountForPuzzle: accountForStill,
  accountForAnswer: (page, puzzle, solution) =>
    accountForAnswer(page, solution, { ...puzzle, shape: shapeOf(puzzle) }),
  falseHint: falseCellHint,
};

export const forwardReader: Reader<"life-forward"> = {
  readPuzzle: (figure, replacements) => ({
    edges: readEdges(figure, replacements),
    rows: readBoard(only(figure, "board"), "?"),
    generations: readLastGeneration(figure, replacements),
    secret: readSecret(figure),
  }),
  readAnswer(figure, { secret }) {
    const isLast = secret && secret.place === secret.lengths.reduce((sum, length) => sum + length);
    if (!isLast) return readAnswer(figure);
    // Its spaces follow the boxes, since a narrow answer may break a line within a word.
    const letters = figure("secret").map(wording)[0]?.replaceAll(" ", "");
    return { ...readAnswer(figure), secret: letters && spaced(letters, secret) };
  },
  accountForPuzzle: accountForForward,
  accountForAnswer: accountForForwardAnswer,
  falseHint: falseCountHint,
};

export const patternReader: Reader<"life-pattern"> = {
  readPuzzle: (figure, replacements) => ({
    rows: withoutMargins(readBoard(only(figure, "board"), ".")),
    period: readPeriod(figure, replacements),
  }),
  shown: (puzzle) => ({ ...puzzle, rows: withoutMargins(puzzle.rows) }),
  accountForPuzzle: accountForPattern,
};

/** The smallest box that holds the live cells. */
function withoutMargins(rows: Rows): Rows {
  const isLived = (row: string): boolean => row.includes("o");
  const lived = rows.filter(isLived);
  const left = lived.reduce((least, row) => Math.min(least, row.indexOf("o")), Infinity);
  const right = lived.reduce((most, row) => Math.max(most, row.lastIndexOf("o")), 0);
  return rows
    .slice(rows.findIndex(isLived), rows.findLastIndex(isLived) + 1)
    .map((row) => row.slice(left, right + 1));
}

function readAnswer(figure: Figure): LifeSolution {
  return { rows: readBoard(only(figure, "board"), ".") };
}

function readCounts(figure: Figure, name: string): (number | null)[] | undefined {
  if (figure(name).length === 0) return undefined;
  const scan = only(figure, name);
  return eachCell(scan, (x, y) => scan.textIn(x, y, 1, 1))
    .flat()
    .map((text) => (text === "" ? null : Number(text)));
}

/** A box is known by its top edge, and the puzzle's own by its shading. */
function readSecret(figure: Figure): Secret | undefined {
  if (figure("secret").length === 0) return undefined;
  const scan = only(figure, "secret");
  const boxes = eachCell(scan, (x, y) => {
    if (!scan.shows("line", x + 0.5, y)) return " ";
    return scan.roleAt(x + 0.5, y + 0.4, BOARD_ROLES) === "given" ? "*" : "#";
  });
  const words = boxes.flat().join("").trim().split(/ +/);
  const [before, ...after] = words.join("").split("*");
  if (after.length !== 1) throw new Illegible("the secret needs one shaded box");
  return { lengths: words.map(({ length }) => length), place: before.length + 1 };
}

function spaced(letters: string, { lengths }: Secret): string {
  const left = [...letters];
  return lengths.map((length) => left.splice(0, length).join("")).join(" ") + left.join("");
}

function readEdges(figure: Figure, replacements?: Replacements): Edges {
  const sentence = wording(only(figure, "edges"));
  const edges = EDGES.find((rule) => TEXT.read(`edges.${rule}`, sentence, replacements));
  if (edges) return edges;
  throw new Illegible("the edge rule is missing");
}

function readLastGeneration(figure: Figure, replacements?: Replacements): number {
  const label = figure("generation").map(wording).at(-1) ?? "";
  return numberIn(TEXT.read("label.generation", label, replacements)?.number);
}

function readPeriod(figure: Figure, replacements?: Replacements): number {
  return numberIn(
    factsIn(figure)
      .map((fact) => TEXT.read("pattern.facts.period", fact, replacements))
      .find(Boolean)?.period,
  );
}

/** Anything but digits gives `NaN`, which matches no record. */
function numberIn(text = ""): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}
