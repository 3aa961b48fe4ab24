// What one move does to a falling piece. Everything that says where a piece can go is built on this.

import type { Budget } from "../../../proof/budget.ts";
import type { Square } from "../schema.ts";
import { kicksOf, type Model, type Shape, statesOf } from "./rotations.ts";
import { isFree, type Well } from "./well.ts";

export interface Rules {
  readonly model: Model;
  /** At most one shift or turn between drops. */
  readonly isLimited: boolean;
}

/** One piece on its way down a well that does not change meanwhile. */
export interface Fall extends Rules {
  readonly well: Well;
  readonly piece: string;
  readonly states: readonly Shape[];
  readonly budget: Budget;
}

/** Where the piece's centre is, and how it is turned. */
export interface Pose {
  readonly state: number;
  readonly x: number;
  readonly y: number;
  /** Under limited agility: it has had its one shift or turn, and must drop before another. */
  readonly mustDrop: boolean;
}

export const MOVES = ["D", "L", "R", "C", "A"] as const;
export type Move = (typeof MOVES)[number];

/** A test of a pose looks at four cells. */
const STEPS_PER_POSE = 4;

export function fallOf(well: Well, piece: string, rules: Rules, budget: Budget): Fall {
  const { model, isLimited } = rules;
  return { model, isLimited, well, piece, states: statesOf(piece, model), budget };
}

/** Where the piece appears, if there is room for it. */
export function entryOf(fall: Fall): Pose | undefined {
  const { width, height } = fall.well;
  const pose = { state: 0, x: Math.floor(width / 2), y: height - 2, mustDrop: false };
  return fits(fall, pose) ? pose : undefined;
}

export function squaresOf({ states }: Fall, { state, x, y }: Pose): Square[] {
  return states[state].map(([dx, dy]) => [x + dx, y + dy]);
}

export function fits({ well, states, budget }: Fall, { state, x, y }: Pose): boolean {
  budget.spend(STEPS_PER_POSE);
  for (const offset of states[state]) {
    if (!isFree(well, x + offset[0], y + offset[1])) return false;
  }
  return true;
}

export function canDrop(fall: Fall, pose: Pose): boolean {
  return fits(fall, lowered(pose, 1));
}

function lowered({ state, x, y }: Pose, rows: number): Pose {
  return { state, x, y: y - rows, mustDrop: false };
}

/** Where a move may lead: nowhere if it is illegal, and to several poses only under `overlap`. */
export function moved(fall: Fall, pose: Pose, move: Move): Pose[] {
  if (move === "D") return canDrop(fall, pose) ? [lowered(pose, 1)] : [];
  if (pose.mustDrop) return [];
  const free = attempts(fall, pose, move).filter((next) => fits(fall, next));
  if (fall.model === "overlap") return free;
  if (fall.model === "drop" && ![pose, ...free].every((at) => isAboveStack(fall, at))) return [];
  return free.slice(0, 1);
}

function attempts(fall: Fall, { state, x, y }: Pose, move: Move): Pose[] {
  const mustDrop = fall.isLimited;
  if (move === "L" || move === "R") return [{ state, x: x + (move === "L" ? -1 : 1), y, mustDrop }];
  const { length } = fall.states;
  const to = (state + (move === "C" ? 1 : length - 1)) % length;
  return kicksOf(fall, state, to).map(([dx, dy]) => ({
    state: to,
    x: x + dx,
    y: y + dy,
    mustDrop,
  }));
}

function isAboveStack(fall: Fall, pose: Pose): boolean {
  const { tops } = fall.well;
  fall.budget.spend(tops.length);
  return squaresOf(fall, pose).every(([, row]) => tops.every((top) => row > top));
}

/** The pose after `rows` drops, or after as many as there is room for. */
export function dropped(fall: Fall, pose: Pose, rows: number): Pose {
  // A piece that is above everything in its own columns can take that much of the way at once.
  const clearances = squaresOf(fall, pose).map(([column, row]) => row - 1 - fall.well.tops[column]);
  const atOnce = Math.min(rows, ...clearances);
  let lowest = atOnce > 0 ? lowered(pose, atOnce) : pose;
  while (pose.y - lowest.y < rows && canDrop(fall, lowest)) lowest = lowered(lowest, 1);
  return lowest;
}

/** The poses in which the piece covers just these squares. None, if they are not its shape. */
export function posesCovering(fall: Fall, squares: readonly Square[]): Pose[] {
  const [column, row] = lowestLeft(squares);
  return fall.states
    .map((shape, state) => {
      const [dx, dy] = lowestLeft(shape);
      return { state, x: column - dx, y: row - dy, mustDrop: false };
    })
    .filter((pose) => isSamePlace(squaresOf(fall, pose), squares));
}

function lowestLeft(squares: readonly Square[]): Square {
  return squares.reduce((a, b) => ((b[1] - a[1] || b[0] - a[0]) < 0 ? b : a));
}

/** `piece` must be four different squares. */
export function isSamePlace(piece: readonly Square[], squares: readonly Square[]): boolean {
  return (
    squares.length === piece.length &&
    piece.every(([column, row]) => squares.some((other) => other[0] === column && other[1] === row))
  );
}
