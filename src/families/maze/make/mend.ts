/**
 * Makes someone's maze perfect with the fewest walls added or removed. A perfect maze is a spanning
 * tree, and every spanning tree has as many passages. So the one that keeps most of the old passages
 * changes least, and Kruskal's algorithm finds it if it is offered those first.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Mending } from "../../../kit/kind.ts";
import type { Cell } from "../../../proof/grid.ts";
import { backOf, beyond, listSides, sideTowards } from "../model/grids/lattice.ts";
import { cellAt, fromPuzzle, type Maze, NORTH_SOUTH, toPuzzle } from "../model/maze.ts";
import { shortestRoute } from "../model/search.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";

const STEPS_PER_CELL = 16;

/** Where two cells meet, as one of them and its side. */
type Border = readonly [cell: number, side: number];

export function mendMaze(
  puzzle: MazePuzzle,
  solution: MazeSolution | undefined,
  budget: Budget,
): Mending<"maze"> {
  const maze = fromPuzzle(puzzle);
  if (!budget.spend(STEPS_PER_CELL * maze.open.length)) {
    return { status: "beyond-repair", reason: "It is too large for the budget." };
  }
  const open = spanningTree(maze, solution?.path ?? []);
  if (!open) {
    return {
      status: "beyond-repair",
      reason: "No walls can mend it: its shape is in pieces, or its bridges run in a ring.",
    };
  }
  const doors = puzzle.grid === "polar" ? [maze.start] : [maze.start, maze.goal];
  for (const door of puzzle.enclosed ? [] : doors) open[door] |= gatesFor(maze, door);

  const { start, goal, ...mended } = toPuzzle({ ...maze, open });
  const changes = changesBetween(maze, open);
  return {
    status: "mended",
    puzzle: { ...puzzle, ...mended, ...("bridges" in puzzle && { bridges: puzzle.bridges }) },
    changes: changes.length > 0 ? changes : ["its solution found anew"],
  } as Mending<"maze">;
}

/** Each cell's open sides. The maker's own route is kept if it is open, or else a shortest one. */
function spanningTree(maze: Maze, path: readonly Cell[]): Uint8Array | undefined {
  const { lattice, bridges } = maze;
  const places = maze.open.length;
  const open = new Uint8Array(places);
  const parents = new Int32Array(2 * places).map((_, room) => room);
  const rootOf = (cell: number, side: number): number => {
    // A bridge is two rooms, which do not meet.
    let room = bridges?.[cell] && NORTH_SOUTH & (1 << side) ? cell + places : cell;
    while (parents[room] !== room) room = parents[room] = parents[parents[room]];
    return room;
  };
  let parts = lattice.cellCount + (bridges?.filter(Boolean).length ?? 0);
  const join = ([cell, side]: Border): boolean => {
    const [next, back] = [beyond(lattice, cell, side), backOf(lattice, cell, side)];
    const [here, there] = [rootOf(cell, side), rootOf(next, back)];
    if (here === there) return false;
    parents[here] = there;
    open[cell] |= 1 << side;
    open[next] |= 1 << back;
    parts--;
    return true;
  };

  for (const border of bordersOf(maze)) {
    const isOfBridge = bridges?.[border[0]] || bridges?.[beyond(lattice, ...border)];
    if (isOfBridge && !join(border)) return undefined;
  }
  const own = path.map((cell) => cellAt(lattice, cell));
  for (const route of [own, shortestRoute(maze) ?? []]) {
    for (let step = 1; step < route.length; step++) {
      const border = [route[step - 1], sideTowards(lattice, route[step - 1], route[step])] as const;
      if (border[1] >= 0 && openFaces(maze, border) === 2) join(border);
    }
  }
  // A wall that only one of its two cells has is a change whichever way it goes.
  for (const faces of [2, 1, 0]) {
    for (const border of bordersOf(maze)) if (openFaces(maze, border) === faces) join(border);
  }
  return parts === 1 ? open : undefined;
}

function* bordersOf({ lattice }: Maze): Generator<Border> {
  for (let cell = 0; cell < lattice.exits.length; cell++) {
    if (!lattice.inside[cell]) continue;
    for (const side of listSides(lattice.exits[cell])) {
      if (beyond(lattice, cell, side) > cell) yield [cell, side];
    }
  }
}

/** How many of its two cells say that a border is open. */
function openFaces(
  { lattice, open }: Pick<Maze, "lattice" | "open">,
  [cell, side]: Border,
): number {
  const [next, back] = [beyond(lattice, cell, side), backOf(lattice, cell, side)];
  return ((open[cell] >> side) & 1) + ((open[next] >> back) & 1);
}

/** The gates that an end has, or else one new one. */
function gatesFor({ lattice, open }: Maze, cell: number): number {
  const outer = lattice.geometry
    .around(cell)
    .filter((side) => !(lattice.exits[cell] & (1 << side)));
  const gates = outer.filter((side) => open[cell] & (1 << side));
  return (gates.length > 0 ? gates : outer.slice(0, 1)).reduce((all, side) => all | (1 << side), 0);
}

function changesBetween(maze: Maze, open: Uint8Array): string[] {
  const { lattice } = maze;
  const named = (cell: number): string => `[${lattice.geometry.placeOf(cell).join(", ")}]`;
  const changes: string[] = [];
  for (const border of bordersOf(maze)) {
    const faces = openFaces({ lattice, open }, border);
    if (faces === openFaces(maze, border)) continue;
    const between = `between ${named(border[0])} and ${named(beyond(lattice, ...border))}`;
    changes.push(`a wall ${faces > 0 ? "removed" : "added"} ${between}`);
  }
  for (const [cell, sides] of open.entries()) {
    for (const side of listSides((sides ^ maze.open[cell]) & ~lattice.exits[cell])) {
      changes.push(`the outer wall ${sides & (1 << side) ? "opened" : "closed"} at ${named(cell)}`);
    }
  }
  return changes;
}
