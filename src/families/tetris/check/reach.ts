// Where a piece can really get to, move by move. That a place is free and supported is not enough:
// pieces that could appear anywhere would clear boards that no player can.

import type { Square } from "../schema.ts";
import {
  canDrop,
  dropped,
  type Fall,
  isSamePlace,
  MOVES,
  type Move,
  moved,
  type Pose,
  squaresOf,
} from "./moves.ts";

/** Keeping a pose in a set costs far more than testing it, and this also bounds the set's size. */
const STEPS_PER_VISIT = 40;

/** Every place where the piece can lock, once each, by a flood through all its moves. */
export function* landings(fall: Fall, starts: readonly Pose[]): Generator<Square[]> {
  // No cell is over two from the centre, so neither is a centre from the well.
  const keyOf = ({ state, x, y, mustDrop }: Pose): number =>
    (((y + 2) * (fall.well.width + 5) + x + 2) * 4 + state) * 2 + Number(mustDrop);
  const seen = new Set(starts.map(keyOf));
  const landed = new Set<string>();
  const unvisited = [...starts];
  for (let pose = unvisited.pop(); pose; pose = unvisited.pop()) {
    fall.budget.spend(STEPS_PER_VISIT);
    for (const move of MOVES) {
      for (const next of moved(fall, pose, move)) {
        if (seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        unvisited.push(next);
      }
    }
    if (canDrop(fall, pose)) continue;
    const squares = squaresOf(fall, pose).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    if (landed.has(squares.join())) continue;
    landed.add(squares.join());
    yield squares;
  }
}

/** Whether the piece can get to a place where it rests. `targets` are the poses that cover it. */
export function canReach(fall: Fall, starts: readonly Pose[], targets: readonly Pose[]): boolean {
  const isPlain = (start: Pose, target: Pose): boolean =>
    TUCKS.some((tuck) => takesPlainRoute(fall, start, target, tuck));
  if (starts.some((start) => targets.some((target) => isPlain(start, target)))) return true;
  const wanted = squaresOf(fall, targets[0]);
  for (const squares of landings(fall, starts)) {
    if (isSamePlace(squares, wanted)) return true;
  }
  return false;
}

const TUCKS = [0, 1, -1];

/**
 * Tries the obvious moves: turn, shift, drop, and perhaps shift once more, by `tuck`. They are real
 * moves, so success is proof, and it spares a tall board a flood for each piece.
 */
function takesPlainRoute(fall: Fall, start: Pose, target: Pose, tuck: number): boolean {
  const turn = (target.state - start.state + 4) % 4 === 3 ? "A" : "C";
  const shiftTo = (x: number, from: Pose): Move => (x < from.x ? "L" : "R");
  let pose: Pose | undefined = start;
  while (pose && pose.state !== target.state) pose = steered(fall, pose, turn);
  while (pose && pose.x !== target.x - tuck)
    pose = steered(fall, pose, shiftTo(target.x - tuck, pose));
  if (pose) pose = dropped(fall, pose, pose.y - target.y);
  if (pose && tuck !== 0) pose = steered(fall, pose, shiftTo(target.x, pose));
  return pose?.y === target.y;
}

/** Shifts or turns, after a drop if limited agility demands one. */
function steered(fall: Fall, pose: Pose, move: Move): Pose | undefined {
  return moved(fall, pose.mustDrop ? dropped(fall, pose, 1) : pose, move).at(0);
}
