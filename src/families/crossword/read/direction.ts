/** Which way a printed grid runs. */

import { mirroredScan } from "../../../kit/mirror.ts";
import type { Figure, PrintedFigure, Scan } from "../../../kit/reader.ts";
import { isRightToLeft } from "../../../kit/scripts.ts";
import type { CrosswordPuzzle } from "../schema.ts";

/** The figure with its grid counted from the side where its entries begin. */
export function fromStart(figure: Figure, isFromRight: boolean): Figure {
  return (name) => (isFromRight && name === "grid" ? figure(name).map(mirroredScan) : figure(name));
}

/** The same for an account, to which the boxes of the solution word run as the grid does. */
export function facing(page: PrintedFigure, isFromRight: boolean): PrintedFigure {
  const figure: Figure = (name) =>
    name === "grid" || name === "secret" ? page.figure(name).map(mirroredScan) : page.figure(name);
  return isFromRight ? { ...page, figure } : page;
}

/** A number stands in the corner from which its entry is read. A long one fills its cell, and tells nothing. */
export function areFromRight(numbers: Scan["texts"]): boolean {
  const leanings = numbers.filter(({ text }) => text.length === 1).map(({ x }) => (x % 1) - 0.5);
  return leanings.reduce((sum, leaning) => sum + leaning, 0) > 0;
}

/** A record that states no direction runs as its clues do. Only `rtl` is worth stating, unless they differ. */
export function directionOf({
  across,
  down,
  direction,
}: Pick<CrosswordPuzzle, "across" | "down" | "direction">): CrosswordPuzzle["direction"] {
  const hasCluesFromRight = isRightToLeft([...across, ...down].map(({ clue }) => clue).join(" "));
  if (hasCluesFromRight) return direction ?? "rtl";
  return direction === "rtl" ? direction : undefined;
}
