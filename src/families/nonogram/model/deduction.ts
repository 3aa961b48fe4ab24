/**
 * Solves as a person does, in rounds. A round reads each line as the round before left it, so turning
 * or mirroring a puzzle does not change how many rounds it takes.
 */

import type { Budget } from "../../../kit/budget.ts";
import { BLANK, deduced, FILLED, OPEN } from "./line-logic.ts";
import { cellOf, linesThrough, marksIn, openCells, type Sheet } from "./sheet.ts";

/** A short contradiction goes from a cell's own lines to those that cross them, and one step more. */
const SHORT_ROUNDS = 3;

export interface Work {
  rounds: number;
  /** The unfinished lines, added up over the rounds. */
  looks: number;
  contradictions: number;
}

export function noWork(): Work {
  return { rounds: 0, looks: 0, contradictions: 0 };
}

/** Marks all that line logic gives and, if they are allowed, short contradictions too. */
export function solve(sheet: Sheet, maySuppose: boolean, budget: Budget, work = noWork()): Work {
  // Nobody thinks about a line with no runs, so a blank margin changes no score.
  const empty = [...sheet.clues.keys()].filter((line) => sheet.clues[line].length === 0);
  round(sheet, empty, budget);
  let waiting: ReadonlySet<number> = new Set(sheet.clues.keys());
  while (waiting.size > 0 && budget.left >= 0) {
    const unfinished = unfinishedLines(sheet);
    waiting = round(sheet, waiting, budget) ?? new Set();
    if (waiting.size > 0) {
      work.rounds++;
      work.looks += unfinished;
    } else if (maySuppose) {
      const found = firstContradiction(sheet, budget);
      if (!found) break;
      sheet.cells[found.cell] = opposite(found.supposed);
      waiting = new Set(linesThrough(sheet, found.cell));
      work.contradictions++;
    }
  }
  return work;
}

function unfinishedLines({ width, height, cells }: Sheet): number {
  const isUnfinished = new Uint8Array(height + width);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== OPEN) continue;
    isUnfinished[Math.floor(cell / width)] = 1;
    isUnfinished[height + (cell % width)] = 1;
  }
  return isUnfinished.reduce((sum, one) => sum + one, 0);
}

/** Gives the lines that cross what it marked, or nothing if it meets a contradiction. */
function round(sheet: Sheet, lines: Iterable<number>, budget: Budget): Set<number> | undefined {
  const changed = new Set<number>();
  const before = Array.from(lines, (line) => ({ line, marks: marksIn(sheet, line) }));
  for (const { line, marks } of before) {
    budget.spend(marks.length);
    const found = deduced(sheet.clues[line], marks);
    if (!found) return undefined;
    for (let place = 0; place < found.length; place++) {
      if (found[place] === marks[place]) continue;
      const cell = cellOf(sheet, line, place);
      if (sheet.cells[cell] === opposite(found[place])) return undefined;
      sheet.cells[cell] = found[place];
      changed.add(line < sheet.height ? sheet.height + place : place);
    }
  }
  return changed;
}

function opposite(mark: number): number {
  return FILLED + BLANK - mark;
}

export interface Contradiction {
  readonly cell: number;
  /** The mark that soon fails there. */
  readonly supposed: number;
}

export function firstContradiction(sheet: Sheet, budget: Budget): Contradiction | undefined {
  const open = openCells(sheet);
  for (const supposed of [FILLED, BLANK]) {
    const cell = open.find((at) => budget.left >= 0 && soonFails(sheet, at, supposed, budget));
    if (cell !== undefined) return { cell, supposed };
  }
  return undefined;
}

function soonFails(sheet: Sheet, cell: number, supposed: number, budget: Budget): boolean {
  const trial = { ...sheet, cells: sheet.cells.with(cell, supposed) };
  let lines: Iterable<number> | undefined = linesThrough(sheet, cell);
  for (let done = 0; lines && done < SHORT_ROUNDS; done++) lines = round(trial, lines, budget);
  return !lines;
}
