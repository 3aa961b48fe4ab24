/** Reads an arrowword as a solver does: the words in each tinted cell, and the arrows that leave it. */

import { border, partOf, ruling, squares } from "../../../kit/account.ts";
import { linesIn, medianOf, requireAt } from "../../../kit/alignment.ts";
import type { Points } from "../../../kit/drawing.ts";
import {
  eachCell,
  Illegible,
  only,
  type Place,
  type PrintedFigure,
  type Reader,
  type Scan,
} from "../../../kit/reader.ts";
import { withoutTypography } from "../../../kit/typography.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { ArrowClue, ArrowwordPuzzle } from "../schema.ts";
import { accountForAnswer } from "./account.ts";
import { claimSecret } from "./grid-account.ts";
import { falsePlacedHint } from "./hint.ts";
import { expectRuled, readGrid } from "./readers.ts";
import { isSecretNumber, readSecretCells, readSecretWord, withShownSecret } from "./secret.ts";

/** In cells. An arrow is looked for between the line of a cell and any ring within it. */
const ROOT_DEPTH = 0.033;
/** Where a bent arrow's head lies: so far into the cell, and so far along from its root. */
const HEAD = { depth: 0.17, along: 0.17, flank: 0.03 };
const STRAIGHT_TIP = 0.11;
/** A root that is wider than this is the base of a triangle, and a narrower one a shaft. */
const WIDEST_SHAFT = 0.08;
/** A side is searched from and to these places, in steps finer than any line. */
const SEARCH = { from: 0.05, to: 0.95, step: 0.005 };

const SIDES: readonly Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** `height` is where it leaves its clue cell, from 0 at the top to 1 at the bottom. */
type Arrow = Omit<ArrowClue, "clue"> & { readonly height: number };

export const arrowwordReader: Reader<"arrowword"> = {
  readPuzzle(figure) {
    const scan = only(figure, "grid");
    const cells = eachCell(scan, (x, y): string => (isTinted(scan, x, y) ? "#" : "."));
    expectRuled(scan, cells);
    const inWhite = scan.texts.filter(({ x, y }) => cells[Math.floor(y)][Math.floor(x)] === ".");
    for (const { text, x, y } of inWhite.filter((it) => !isSecretNumber(it))) {
      cells[Math.floor(y)][Math.floor(x)] = text;
    }
    const clues = cells.flatMap((row, y) =>
      row.flatMap((symbol, x) => (symbol === "#" ? readClueCell(scan, [x, y], cells) : [])),
    );
    return {
      rows: cells.map((row) => row.join("")),
      clues: inOrder(clues),
      secret: readSecretCells(inWhite, figure),
    };
  },
  readAnswer: (figure) => ({ rows: readGrid(figure).rows, secret: readSecretWord(figure) }),
  shown: (puzzle) => ({
    ...puzzle,
    clues: inOrder(
      puzzle.clues.map(({ at, start, direction, clue }) => ({
        at,
        start,
        direction,
        clue: unbroken(clue),
      })),
    ),
  }),
  shownAnswer: withShownSecret,
  accountForPuzzle,
  accountForAnswer,
  falseHint: falsePlacedHint,
};

function accountForPuzzle(page: PrintedFigure, { rows, clues, secret }: ArrowwordPuzzle): void {
  const { figure, account } = page;
  const grid = only(figure, "grid");
  const tinted = squares(grid, (x, y) => [...rows[y]][x] === "#");
  const cellAt = (x: number, y: number): Place => partOf(grid, { x, y, width: 1, height: 1 });
  account.fills(grid, "given", tinted);
  account.lines(grid, "line", ruling(grid));
  account.lines(grid, "line", border(grid));
  const parted = clues.filter(
    ({ at }, index) => clues.findIndex((it) => `${it.at}` === `${at}`) < index,
  );
  const dividers = parted.flatMap(({ at: [x, y] }) =>
    dividersIn(grid, x, y).map((depth) => [x, y + depth, x + 1, y + depth]),
  );
  account.lines(grid, "line", dividers, SEARCH.step);
  for (const { start } of clues) account.sign(cellAt(...start), { fill: "mark" });
  const bent = clues.filter(
    ({ at, start, direction }) => (at[1] === start[1]) !== (direction === "across"),
  );
  claimSecret(
    page,
    secret,
    bent.map(({ start }) => start),
  );
  account.words(tinted.map(([x, y]) => cellAt(x, y)));
  account.symbols(grid);
  requireCentredClues(grid, tinted);
}

/** Every clue stands alike in its part of a cell. */
function requireCentredClues(grid: Scan, cells: readonly Points[]): void {
  const clues = cells.flatMap(([x, y]) => {
    const texts = grid.texts.filter((it) => Math.floor(it.x) === x && Math.floor(it.y) === y);
    const edges = [0, ...dividersIn(grid, x, y), 1].map((depth) => y + depth);
    return edges.slice(1).flatMap((bottom, part) => {
      const lines = linesIn(texts.filter((it) => it.y >= edges[part] && it.y < bottom));
      for (const line of lines) requireAt(grid, line, { x: x + 0.5 });
      if (lines.length === 0) return [];
      const middle = lines.reduce((sum, line) => sum + line.y, 0) / lines.length;
      return { ...lines[0], y: middle - (edges[part] + bottom) / 2 };
    });
  });
  const usual = medianOf(clues.map(({ y }) => y));
  for (const clue of clues) requireAt(grid, clue, { y: usual });
}

/** How far down a clue cell each line runs across it. */
function dividersIn(scan: Scan, x: number, y: number): number[] {
  const isLine = (down: number): boolean =>
    scan.roleAt(x + 0.5, y + down, ["given", "line"]) === "line";
  return stretches(isLine).map(({ middle }) => middle);
}

function isTinted(scan: Scan, x: number, y: number): boolean {
  return scan.roleAt(x + 0.5, y + 0.1, ["paper", "given", "line", "mark"]) === "given";
}

/** The upper clue has the upper arrow, and an arrow at the side must leave its own clue's part. */
function readClueCell(scan: Scan, at: Cell, cells: readonly string[][]): ArrowClue[] {
  const [x, y] = at;
  const edges = [0, ...dividersIn(scan, x, y), 1];
  const parts = edges.slice(1).map((bottom, part) => {
    const top = edges[part];
    return { top, bottom, clue: unbroken(scan.textIn(x, y + top, 1, bottom - top)) };
  });
  const arrows = SIDES.filter(([dx, dy]) => (cells[y + dy]?.[x + dx] ?? "#") !== "#")
    .flatMap((side) => arrowsFrom(scan, at, side))
    .sort((a, b) => a.height - b.height);
  const clued = parts.filter(({ clue }) => clue !== "");
  const isOwn = ({ start, height }: Arrow, part: number): boolean =>
    start[1] !== y || (height > clued[part].top && height < clued[part].bottom);
  if (clued.length !== arrows.length || !arrows.every(isOwn)) {
    throw new Illegible(`the clues in row ${y + 1}, column ${x + 1} do not match their arrows`);
  }
  return arrows.map(({ start, direction }, part) => ({
    at,
    start,
    direction,
    clue: clued[part].clue,
  }));
}

function arrowsFrom(scan: Scan, at: Cell, [dx, dy]: Cell): Arrow[] {
  const start: Cell = [at[0] + dx, at[1] + dy];
  const isSideways = dy === 0;
  const isInked = (depth: number, along: number): boolean => {
    const inwards = dx + dy > 0 ? depth : 1 - depth;
    const [x, y] = isSideways ? [inwards, along] : [along, inwards];
    return scan.shows("mark", start[0] + x, start[1] + y);
  };
  return stretches((along) => isInked(ROOT_DEPTH, along)).map(({ middle, width }) => {
    const isStraight = width > WIDEST_SHAFT;
    const hasHead = isStraight
      ? isInked(STRAIGHT_TIP, middle)
      : [-1, 1].every((by) => isInked(HEAD.depth + by * HEAD.flank, middle + HEAD.along));
    if (!hasHead) {
      throw new Illegible(`an arrow in row ${start[1] + 1}, column ${start[0] + 1} has no head`);
    }
    const direction = isStraight === isSideways ? "across" : "down";
    return { at, start, direction, height: isSideways ? middle : Math.max(0, dy) };
  });
}

/** The unbroken stretches of a cell's side along which there is ink. */
function stretches(isInked: (along: number) => boolean): { middle: number; width: number }[] {
  const found: { from: number; to: number }[] = [];
  let wasInked = false;
  for (let along = SEARCH.from; along < SEARCH.to; along += SEARCH.step) {
    const hasInk = isInked(along);
    if (hasInk && !wasInked) found.push({ from: along, to: along });
    if (hasInk) found[found.length - 1].to = along;
    wasInked = hasInk;
  }
  return found.map(({ from, to }) => ({ middle: (from + to) / 2, width: to - from }));
}

/** Paper cannot tell a hyphen that breaks a word from one that belongs to it, so none is compared. */
function unbroken(text: string): string {
  return withoutTypography(text.replaceAll("\u00ad", ""))
    .replace(/- ?/g, "")
    .replace(/(?<=[/–—]) /g, "");
}

function inOrder(clues: readonly ArrowClue[]): ArrowClue[] {
  return clues.toSorted(
    (a, b) =>
      a.start[1] - b.start[1] || a.start[0] - b.start[0] || (a.direction === "across" ? -1 : 1),
  );
}
