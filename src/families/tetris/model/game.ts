/** The game one move at a time, on a board of any size. Searches use `landings.ts`, which is faster. */

import type { Rows } from "../../../proof/grid.ts";
import type { Placements, PlayPuzzle, PlaySolution, Square } from "../schema.ts";
import { MODELS, type Model, type ModelName, spawnOf, spellMoves } from "./pieces.ts";

export interface Rules {
  readonly width: number;
  /** The given rows and the headroom together. */
  readonly height: number;
  readonly model: Model;
  /** Whether a piece may shift or turn only once for each row that it falls. */
  readonly isLimited: boolean;
}

export type Setup = Pick<PlayPuzzle, "board" | "headroom" | "agility"> & {
  readonly rotation: ModelName;
};

export function rulesOf({ board, headroom, rotation, agility }: Setup): Rules {
  const [width, height] = [board[0].length, board.length + headroom];
  return { width, height, model: MODELS[rotation], isLimited: agility === "limited" };
}

export interface Game extends Rules {
  /** Bottom row first, up to the highest that holds anything. */
  readonly stack: Rows;
}

function withStack(rules: Rules, rows: Rows): Game {
  return { ...rules, stack: rows.slice(0, rows.findLastIndex((row) => row.includes("#")) + 1) };
}

export function startGame(setup: Setup): Game {
  return withStack(rulesOf(setup), setup.board.toReversed());
}

/** The game once a piece has locked on these squares and the full rows have vanished. */
export function locked(game: Game, squares: readonly Square[]): Game {
  const rows = [...game.stack];
  for (const [column, row] of squares) {
    while (rows.length < row) rows.push(".".repeat(game.width));
    rows[row - 1] = `${rows[row - 1].slice(0, column - 1)}#${rows[row - 1].slice(column)}`;
  }
  return withStack(
    game,
    rows.filter((row) => row.includes(".")),
  );
}

/** A falling piece. `x` and `y` are its corner, from 0 at the bottom left. */
interface Pose {
  readonly piece: string;
  readonly state: number;
  readonly x: number;
  readonly y: number;
  /** Under limited agility: it must fall before it shifts or turns again. */
  readonly isSpent: boolean;
}

function squaresOf({ model }: Game, { piece, state, x, y }: Pose): Square[] {
  return model.states[piece][state].cells.map(([dx, dy]) => [x + dx + 1, y + dy + 1]);
}

function fits(game: Game, pose: Pose): boolean {
  const isFree = ([column, row]: Square): boolean =>
    column >= 1 &&
    column <= game.width &&
    row >= 1 &&
    row <= game.height &&
    game.stack[row - 1]?.[column - 1] !== "#";
  return squaresOf(game, pose).every(isFree);
}

function spawned(game: Game, piece: string): Pose[] {
  const [x, y] = spawnOf(game.model.states[piece][0], game.width, game.height);
  return [{ piece, state: 0, x, y, isSpent: false }].filter((pose) => fits(game, pose));
}

/** Where a move leads: nowhere if it is illegal, and to several poses only under `overlap`. */
function moved(game: Game, pose: Pose, move: string): Pose[] {
  const { model } = game;
  const fitting = (poses: Pose[]): Pose[] => poses.filter((next) => fits(game, next));
  if (move === "D") return fitting([{ ...pose, y: pose.y - 1, isSpent: false }]);
  const isShift = move === "L" || move === "R";
  const isAllowed = ({ y }: Pose): boolean =>
    y >= game.stack.length || (isShift ? model.shiftsInStack : model.turnsInStack);
  if (pose.isSpent || !isAllowed(pose)) return [];
  const spent = { ...pose, isSpent: game.isLimited };
  if (isShift) return fitting([{ ...spent, x: pose.x + (move === "L" ? -1 : 1) }]);
  const { to, kicks } = model.states[pose.piece][pose.state].turns[move === "C" ? 0 : 1];
  const turned = kicks.map(([dx, dy]) => ({ ...spent, state: to, x: pose.x + dx, y: pose.y + dy }));
  return fitting(turned)
    .slice(0, model.takesAnyKick ? undefined : 1)
    .filter(isAllowed);
}

export interface Route {
  readonly squares: readonly Square[];
  readonly moves: string;
}

/** Equal for lists of the same squares. */
export function squaresKey(squares: readonly Square[]): string {
  return squares.map(String).sort().join(" ");
}

/** A shortest route to every place where the piece can lock, by `squaresKey`. */
export function routesOf(game: Game, piece: string): Map<string, Route> {
  const routes = new Map<string, Route>();
  const keyOf = ({ state, x, y, isSpent }: Pose): string => `${state} ${x} ${y} ${isSpent}`;
  const seen = new Map(spawned(game, piece).map((pose) => [keyOf(pose), { pose, moves: "" }]));
  for (const { pose, moves } of seen.values()) {
    for (const move of "CALRD") {
      for (const next of moved(game, pose, move)) {
        if (!seen.has(keyOf(next))) seen.set(keyOf(next), { pose: next, moves: moves + move });
      }
    }
    if (moved(game, pose, "D").length > 0) continue;
    const squares = squaresOf(game, pose);
    const key = squaresKey(squares);
    if (!routes.has(key)) routes.set(key, { squares, moves: spellMoves(moves) });
  }
  return routes;
}

/** The moves of a legal play. */
export function movesOf(setup: Setup, pieces: string, placements: Placements): string[] {
  let game = startGame(setup);
  return placements.map((squares, at) => {
    const route = routesOf(game, pieces[at]).get(squaresKey(squares));
    if (!route) throw new Error(`Piece ${at + 1} cannot reach ${squaresKey(squares)}`);
    game = locked(game, squares);
    return route.moves;
  });
}

/** Where the piece locks after these moves, unless one is illegal or they end in the air. */
function followed(game: Game, piece: string, moves: string): Square[] | undefined {
  let [pose]: (Pose | undefined)[] = spawned(game, piece);
  for (const [, count, move] of moves.matchAll(/(\d*)(\D)/g)) {
    for (let left = Number(count || 1); pose && left > 0; left--) [pose] = moved(game, pose, move);
  }
  return pose && moved(game, pose, "D").length === 0 ? squaresOf(game, pose) : undefined;
}

/** A play as placements. One given as moves ends before its first illegal piece. */
export function placementsOf(puzzle: PlayPuzzle, play: PlaySolution): Placements {
  if (play.placements) return play.placements;
  const placements: Square[][] = [];
  let game = startGame(puzzle);
  for (const [at, moves] of (play.moves ?? []).slice(0, puzzle.pieces.length).entries()) {
    const squares = followed(game, puzzle.pieces[at], moves);
    if (!squares) break;
    placements.push(squares);
    game = locked(game, squares);
  }
  return placements;
}
