import type { Traits } from "../../../proof/checker.ts";
import type { CrosswordPuzzle, KrissKrossPuzzle } from "../schema.ts";
import { BLOCK, cellOf, type Diagram, EMPTY, readDiagram } from "./diagram.ts";
import { faultInStyle } from "./style.ts";

/** A kriss-kross names no style, so its grid is held against the rules of both. */
export function krissKrossTraits({ rows, secret = [] }: KrissKrossPuzzle): Traits {
  const diagram = readDiagram(rows);
  return {
    ...gridTraits(diagram),
    secret: secret.length,
    american: !faultInStyle(diagram, "american"),
    british: !faultInStyle(diagram, "british"),
  };
}

export function crosswordTraits(puzzle: CrosswordPuzzle): Traits {
  const { rows, bars, style = "freeform", secret = [] } = puzzle;
  return { ...gridTraits(readDiagram(rows, bars)), style, secret: secret.length };
}

function gridTraits(diagram: Diagram): Traits {
  const { width, symbols, entries } = diagram;
  const height = symbols.length / width;
  const cells = symbols.flatMap((symbol, square) =>
    symbol === BLOCK ? [] : [cellOf(diagram, square)],
  );
  const [columns, rows] = [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size);
  return {
    width,
    height,
    // Rows or columns of blocks alone would pass a small grid off as a large one.
    padded: columns < width || rows < height,
    words: entries.length,
    starters: symbols.filter((symbol) => symbol !== BLOCK && symbol !== EMPTY).length,
  };
}
