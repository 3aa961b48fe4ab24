// The seven pieces, and how each model of rotation turns them. Offsets are from a piece's centre,
// with y upwards.

import type { Rotation } from "../schema.ts";

export type Offset = readonly [dx: number, dy: number];
export type Shape = readonly Offset[];

/** `overlap` is no record's model: it is the most that a reader of a small puzzle might try. */
export type Model = Rotation | "overlap";

// biome-ignore format: one piece a line
const FIRST_STATES: Readonly<Record<string, Shape>> = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[0, 0], [1, 0], [-1, 1], [0, 1]],
};

// biome-ignore format: one piece a line
const CLASSIC_STATES: Readonly<Record<string, readonly Shape[]>> = {
  I: [[[-2, 0], [-1, 0], [0, 0], [1, 0]], [[0, 2], [0, 1], [0, 0], [0, -1]]],
  S: [[[0, 0], [1, 0], [-1, -1], [0, -1]], [[0, 1], [0, 0], [1, 0], [1, -1]]],
  Z: [[[-1, 0], [0, 0], [0, -1], [1, -1]], [[1, 1], [1, 0], [0, 0], [0, -1]]],
  O: [[[-1, 0], [0, 0], [-1, -1], [0, -1]]],
};

/** What SRS tries on a clockwise turn out of each state. The turn back tries the same, negated. */
// biome-ignore format: one turn a line
const SRS_KICKS: Readonly<Record<"I" | "others", readonly (readonly Offset[])[]>> = {
  I: [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  others: [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};

const knownStates = new Map<string, readonly Shape[]>();

/** A piece's shapes, from the one that it appears in, each a clockwise turn from the last. */
export function statesOf(piece: string, model: Model): readonly Shape[] {
  const key = piece + model;
  const states = knownStates.get(key) ?? turnsOf(piece, model);
  knownStates.set(key, states);
  return states;
}

function turnsOf(piece: string, model: Model): readonly Shape[] {
  const first = FIRST_STATES[piece];
  const aboutCentre = ([dx, dy]: Offset): Offset => [dy, 0 - dx];
  if (model === "classic") {
    const [up, right, down, left] = fourTurns(first, aboutCentre);
    return CLASSIC_STATES[piece] ?? [down, left, up, right];
  }
  if (model === "srs" || model === "srs-no-kicks") {
    if (piece === "O") return [first];
    // The I turns about the middle of a box of four by four.
    if (piece === "I") return fourTurns(first, ([dx, dy]) => [dy + 1, 0 - dx]);
  }
  return fourTurns(first, aboutCentre);
}

function fourTurns(first: Shape, turn: (offset: Offset) => Offset): Shape[] {
  const states = [first];
  while (states.length < 4) states.push(states[states.length - 1].map(turn));
  return states;
}

/** How far the centre may move as a piece turns from one state to the next or the last, in order. */
export function kicksOf(
  { piece, model, states }: { piece: string; model: Model; states: readonly Shape[] },
  from: number,
  to: number,
): readonly Offset[] {
  if (model === "overlap") {
    // Any cell of the turned piece may lie on any cell of the piece as it was.
    return states[from].flatMap(([x, y]) => states[to].map(([dx, dy]): Offset => [x - dx, y - dy]));
  }
  if (model !== "srs" || piece === "O") return [[0, 0]];
  const kicks = SRS_KICKS[piece === "I" ? "I" : "others"];
  return to === (from + 1) % 4 ? kicks[from] : kicks[to].map(([dx, dy]) => [-dx, -dy]);
}
