/** A cell near the middle of the route, and how to find it on the page. */

import type { Locale } from "../../../kit/language.ts";
import { type Say, sentences } from "../../../kit/phrasebook.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Lattice } from "../model/grids/lattice.ts";
import { cellAt, fromPuzzle } from "../model/maze.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import type { en } from "../text/en.ts";
import { TEXT } from "../text/index.ts";

type Key = keyof typeof en;

/** The ninths of the maze, row by row. */
const PLACES = [
  ["top-left", "top-centre", "top-right"],
  ["middle-left", "centre", "middle-right"],
  ["bottom-left", "bottom-centre", "bottom-right"],
] as const;

/** The share of the route, about its middle, from which the cell is chosen. */
const MIDDLE = 0.3;
/** A shorter route is seen at a glance. */
const LEAST_LENGTH = 5;
const HOURS = 12;

/** One way to point at a cell. The least `trouble` is chosen. */
interface Pointer {
  readonly cell: Cell;
  readonly trouble: number;
  readonly text: string;
}

/** By counting rows and cells from a mark, which works whatever the shape. */
function fromMark(puzzle: MazePuzzle, cell: Cell, say: Say<Key>): Pointer[] {
  return (["start", "goal"] as const).map((end) => {
    const [across, down] = [cell[0] - puzzle[end][0], cell[1] - puzzle[end][1]];
    const rows = down && say(down > 0 ? "hint.down" : "hint.up", { count: Math.abs(down) });
    const cells =
      across && say(across > 0 ? "hint.right" : "hint.left", { count: Math.abs(across) });
    const steps = rows && cells ? say("hint.both", { rows, cells }) : rows || cells;
    // Straight down from a hexagon lies a cell only in every second row.
    const isBetweenCells = puzzle.grid === "hex" && down % 2 !== 0;
    const trouble = isBetweenCells ? Number.POSITIVE_INFINITY : Math.abs(across) + Math.abs(down);
    return { cell, trouble, text: say(`hint.from-${end}`, { steps }) };
  });
}

/** By its ring and the hour at which it lies. */
function onClock({ geometry }: Lattice, cell: Cell, say: Say<Key>): Pointer[] {
  const [index, ring] = cell;
  const size = geometry.rowStarts[ring + 1] - geometry.rowStarts[ring];
  const hours = (HOURS * (index + 0.5)) / size;
  const trouble = (Math.abs(hours - Math.round(hours)) * size) / HOURS;
  return [{ cell, trouble, text: say("hint.clock", { ring, hour: Math.round(hours) || HOURS }) }];
}

export function mazeHint(puzzle: MazePuzzle, { path }: MazeSolution, locale: Locale): string {
  const say = TEXT.in(locale);
  if (path.length < LEAST_LENGTH) return say("hint.short");
  const { lattice } = fromPuzzle(puzzle);
  const skipped = Math.floor((path.length * (1 - MIDDLE)) / 2);
  const { cell, trouble, text } = path
    .slice(skipped, -skipped)
    .flatMap((it) =>
      puzzle.grid === "polar" ? onClock(lattice, it, say) : fromMark(puzzle, it, say),
    )
    .reduce((best, other) => (other.trouble < best.trouble ? other : best));
  const { centre, width, height } = lattice.geometry;
  const [x, y] = centre(cellAt(lattice, cell));
  const ninth = PLACES[Math.floor((3 * y) / height)][Math.floor((3 * x) / width)];
  const place = say(`hint.place.${ninth}`);
  return sentences(say("hint.halfway", { place }), Number.isFinite(trouble) && text);
}
