/** A refutation's evidence as panels, by its kind's own views or else as marked grids. */

import { type EvidenceViews, gridView, type Panel, type View } from "../kit/evidence.ts";
import type { Cell, Rows } from "../proof/grid.ts";
import type { KindName, PuzzleRecord, SolutionOf } from "../proof/record.ts";
import type { Evidence } from "../proof/verdict.ts";

/** Empty where neither the kind nor a grid can show it. */
export function panelsOf(
  record: PuzzleRecord,
  evidence: Evidence,
  views: EvidenceViews = {},
): Panel[] {
  const titled = (title: string, view: View | undefined): Panel[] =>
    view ? [{ ...view, title }] : [];
  const solution = (title: string, ...pair: readonly unknown[]): Panel[] => {
    const [shown, rival] = pair as SolutionOf<KindName>[];
    return titled(
      title,
      views.solution?.(record.puzzle, shown, rival) ?? differences(shown, rival),
    );
  };
  switch (evidence.type) {
    case "solutions": {
      const [first, second] = evidence.solutions;
      return [
        ...solution("One solution", first, second),
        ...solution("Another, with the differences marked", second, first),
      ];
    }
    case "solution":
      return solution("A solution", evidence.solution, evidence.solution);
    case "cells": {
      const view = views.cells?.(record, evidence.cells) ?? markedCells(record, evidence.cells);
      return titled("The cells at fault", view);
    }
    case "move":
      return views.move ? [views.move(evidence)] : [];
  }
}

function rowsOf(part: object | undefined): Rows | undefined {
  const { rows } = (part ?? {}) as { rows?: unknown };
  return Array.isArray(rows) && typeof rows[0] === "string" ? rows : undefined;
}

function differences(shown: object, rival: object): View | undefined {
  const [rows, otherRows] = [shown, rival].map(rowsOf);
  if (!rows || !otherRows) return undefined;
  const marked = rows.flatMap((row, y) => {
    const others = [...otherRows[y]];
    return [...row].flatMap((symbol, x): Cell[] => (symbol === others[x] ? [] : [[x, y]]));
  });
  return gridView(rows, marked);
}

function markedCells(
  { puzzle, solution }: PuzzleRecord,
  marked: readonly Cell[],
): View | undefined {
  const [asked, solved] = [puzzle, solution].map(rowsOf);
  return asked && gridView(solved?.length === asked.length ? solved : asked, marked);
}
