/** Every mark of a printed Life puzzle, and of an entry in the field guide. */

import { type Account, rectangle, requireWording, type Saying } from "../../../kit/account.ts";
import { requireCentred } from "../../../kit/alignment.ts";
import {
  eachCell,
  Illegible,
  only,
  type Place,
  type PrintedFigure,
  type Scan,
} from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";
import type {
  ForwardPuzzle,
  LifeSolution,
  PatternPuzzle,
  ReversePuzzle,
  StillPuzzle,
} from "../schema.ts";
import { type LifeKey, TEXT } from "../text/index.ts";
import { claimBoard, readBoard, stepped } from "./board.ts";
import { requireFacts, spells, wording } from "./facts.ts";

/** In ems: how far over its board a label may stand, with the columns' letters between. */
const LABEL_GAP = 3;

export function accountForReverse(
  page: PrintedFigure,
  { edges, givens, next }: ReversePuzzle,
): void {
  const { figure, account } = page;
  const [before, after] = [only(figure, "givens"), only(figure, "next")];
  claimBoard(before, { rows: givens, edges }, account);
  claimBoard(after, { rows: next, edges }, account);
  for (const counts of [...figure("row-counts"), ...figure("column-counts")])
    account.symbols(counts);
  claimSurroundings(page);
  requireLabel(before, ["label.before"], page);
  requireLabel(after, ["label.after"], page);
}

export function accountForStill(page: PrintedFigure, puzzle: StillPuzzle): void {
  claimBoard(
    only(page.figure, "board"),
    { rows: puzzle.rows, shape: shapeOf(puzzle) },
    page.account,
  );
  claimSurroundings(page);
}

export function accountForForward(page: PrintedFigure, puzzle: ForwardPuzzle): void {
  const { figure, account, replacements } = page;
  const { edges, rows, generations, secret } = puzzle;
  const [start, working] = [only(figure, "board"), figure("working")];
  claimBoard(start, { rows, edges }, account);
  claimSurroundings(page);
  requireLabel(start, ["label.start"], page);
  for (const [at, grid] of working.entries()) {
    claimBoard(grid, { rows: rows.map((row) => "?".repeat(row.length)), edges }, account);
    requireLabel(
      grid,
      ["label.generation", { number: generations - working.length + at + 1 }],
      page,
    );
  }
  if (!secret) return;
  claimBoxes(only(figure, "secret"), account);
  requireWording(TEXT, account.rest(), [["secret.prompt"]], replacements);
}

/** `shows` is the picture that its caption must name. */
export function accountForAnswer(
  page: PrintedFigure,
  { rows }: LifeSolution,
  { shows = "", shape }: { shows?: string; shape?: Rows },
): void {
  const { figure, account, labelsOf } = page;
  claimSurroundings(page);
  claimBoard(only(figure, "board"), { rows, shape, isPlain: true }, account);
  account.words(figure("secret"));
  for (const caption of figure("caption")) {
    account.words([caption]);
    requireCentred(caption);
    if (labelsOf(shows).some((label) => spells(caption, label))) continue;
    throw new Illegible(`its picture, ${shows}, is called "${wording(caption)}"`);
  }
}

/** It shows the last generation alone, or else every one, each under its number. */
export function accountForForwardAnswer(
  page: PrintedFigure,
  puzzle: ForwardPuzzle,
  solution: LifeSolution,
): void {
  accountForAnswer(page, solution, puzzle);
  const between = page.figure("between");
  if (between.length === 0) return;
  if (between.length !== puzzle.generations - 1) throw new Illegible("it lacks a generation");
  let { rows } = puzzle;
  for (const [at, board] of between.entries()) {
    rows = stepped(rows, puzzle.edges);
    claimBoard(board, { rows, isPlain: true }, page.account);
    requireLabel(board, ["label.generation", { number: at + 1 }], page);
  }
  requireLabel(
    only(page.figure, "board"),
    ["label.generation", { number: puzzle.generations }],
    page,
  );
}

export function shapeOf({ rows, shows }: StillPuzzle): Rows | undefined {
  return shows === undefined ? undefined : rows;
}

/** Each phase must follow from the one before. */
export function accountForPattern(page: PrintedFigure, puzzle: PatternPuzzle): void {
  const { figure, account } = page;
  const { apgcode = "" } = puzzle;
  for (const name of ["name", "facts", "code"]) account.words(figure(name));
  requireFacts(page, puzzle);
  const code = figure("code").flatMap(({ texts }) => texts.map(({ text }) => text));
  if (code.join("") !== apgcode) throw new Illegible(`its code is not ${apgcode}`);
  const phases = [only(figure, "board"), ...figure("phase")];
  let rows = readBoard(phases[0], ".");
  for (const [at, phase] of phases.entries()) {
    claimBoard(phase, { rows, isPlain: true }, account);
    if (phases.length > 1 && account.caption(phase, "above")?.text !== `${at}`) {
      throw new Illegible(`phase ${at} lacks its number`);
    }
    rows = stepped(rows);
  }
}

/** The rule for the edges, and the letters and numbers that hints name cells by. */
function claimSurroundings({ figure, account }: PrintedFigure): void {
  account.words(figure("edges"));
  for (const [name, nameAt] of [
    ["column-names", columnName],
    ["row-names", (at: number) => `${at + 1}`],
  ] as const) {
    for (const strip of figure(name)) {
      const names = eachCell(strip, (x, y) => strip.textIn(x, y, 1, 1)).flat();
      if (names.some((it, at) => it !== nameAt(at)))
        throw new Illegible(`its lines are named ${names.join(" ")}`);
      account.symbols(strip);
    }
  }
}

export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** A label may take several lines. */
function requireLabel(
  board: Place,
  saying: Saying<LifeKey>,
  { account, replacements }: PrintedFigure,
): void {
  const lines: string[] = [];
  let line = account.caption(board, "above", "text", LABEL_GAP);
  for (; line; line = account.caption(line, "above")) lines.unshift(line.text);
  requireWording(TEXT, lines, [saying], replacements);
}

/** They are square, with some paper under each line of them. */
function claimBoxes(boxes: Scan, account: Account): void {
  const height = boxes.unit[0] / boxes.unit[1];
  eachCell(boxes, (x, y) => {
    if (!boxes.shows("line", x + 0.5, y)) return;
    const box = [rectangle(x, y, 1, height)];
    account.lines(boxes, "line", box);
    account.fills(boxes, boxes.roleAt(x + 0.5, y + height / 2, ["paper", "given"]), box);
  });
}
