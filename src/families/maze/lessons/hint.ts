/** Which way to go at the first forks, and where the route is halfway. */

import type { Locale } from "../../../kit/language.ts";
import { listSides, type Point } from "../model/grids/lattice.ts";
import { cellAt, fromPuzzle, passages } from "../model/maze.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Clockwise from straight up. */
const DIRECTIONS = [
  "up",
  "up-right",
  "right",
  "down-right",
  "down",
  "down-left",
  "left",
  "up-left",
] as const;

/** The ninths of the maze, row by row. */
const PLACES = [
  ["top-left", "top-centre", "top-right"],
  ["middle-left", "centre", "middle-right"],
  ["bottom-left", "bottom-centre", "bottom-right"],
] as const;

const FORK_PHRASES = ["hint.one-fork", "hint.two-forks", "hint.three-forks"] as const;

function directionOf(from: Point, to: Point): (typeof DIRECTIONS)[number] {
  const angle = Math.atan2(to[0] - from[0], from[1] - to[1]);
  return DIRECTIONS[(Math.round((4 * angle) / Math.PI) + 8) % 8];
}

export function mazeHint(puzzle: MazePuzzle, { path }: MazeSolution, locale: Locale): string {
  const say = TEXT.in(locale);
  const maze = fromPuzzle(puzzle);
  const { centre, width, height } = maze.lattice.geometry;
  const route = path.map((place) => cellAt(maze.lattice, place));
  const directions = route
    .slice(0, -1)
    .flatMap((cell, at) => {
      const ways = listSides(passages(maze, cell)).length - (at === 0 ? 0 : 1);
      if (ways < 2 || maze.bridges?.[cell]) return [];
      return [directionOf(centre(cell), centre(route[at + 1]))];
    })
    .slice(0, FORK_PHRASES.length)
    .map((direction) => say(`hint.direction.${direction}`));
  if (directions.length === 0) return say("hint.no-forks");
  const [first, second, third] = directions;
  const forks = say(FORK_PHRASES[directions.length - 1], { first, second, third });
  const [x, y] = centre(route[route.length >> 1]);
  const ninth = PLACES[Math.floor((3 * y) / height)][Math.floor((3 * x) / width)];
  return `${forks} ${say("hint.halfway", { place: say(`hint.place.${ninth}`) })}`;
}
