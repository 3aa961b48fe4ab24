/** The seven pieces, and how each rotation model turns them. Offsets have y upwards. */

import { PIECES, type Rotation } from "../schema.ts";

export type Offset = readonly [x: number, y: number];

/**
 * Two more than a record may name. `sky` turns only above the stack but shifts anywhere. `overlap`
 * allows every quarter turn that ends on free squares and shares one with its start.
 */
export type ModelName = Rotation | "sky" | "overlap";

export interface Turn {
  readonly to: number;
  /** How far the corner moves, in the order that the model tries. */
  readonly kicks: readonly Offset[];
}

/** One state of a piece. Its place on a board is that of its corner, the lower left of its box. */
export interface Orientation {
  /** From the corner, bottom row first. */
  readonly cells: readonly Offset[];
  /** The same as one bit mask per row. */
  readonly masks: readonly number[];
  readonly width: number;
  /** From the piece's centre. */
  readonly corner: Offset;
  /** The first of the piece's states that has these cells. */
  readonly twin: number;
  /** Clockwise, then anticlockwise. */
  readonly turns: readonly [Turn, Turn];
}

export interface Model {
  /** By piece. A piece appears in its first state. */
  readonly states: Readonly<Record<string, readonly Orientation[]>>;
  /** Whether a turn may take any kick that fits, and not just the first. */
  readonly takesAnyKick: boolean;
  readonly turnsInStack: boolean;
  readonly shiftsInStack: boolean;
}

type Cells = readonly Offset[];

function offsets(text: string): Offset[] {
  return text.split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return [x, y];
  });
}

/** From the centre. */
const UPRIGHT: Readonly<Record<string, Cells>> = {
  I: offsets("-1,0 0,0 1,0 2,0"),
  O: offsets("0,0 1,0 0,1 1,1"),
  T: offsets("-1,0 0,0 1,0 0,1"),
  L: offsets("-1,0 0,0 1,0 1,1"),
  J: offsets("-1,0 0,0 1,0 -1,1"),
  S: offsets("-1,0 0,0 0,1 1,1"),
  Z: offsets("0,0 1,0 -1,1 0,1"),
};

const CLASSIC: Readonly<Record<string, readonly Cells[]>> = {
  I: ["-2,0 -1,0 0,0 1,0", "0,2 0,1 0,0 0,-1"].map(offsets),
  S: ["0,0 1,0 -1,-1 0,-1", "0,1 0,0 1,0 1,-1"].map(offsets),
  Z: ["-1,0 0,0 0,-1 1,-1", "1,1 1,0 0,0 0,-1"].map(offsets),
  O: ["-1,0 0,0 -1,-1 0,-1"].map(offsets),
};

/** For the clockwise turn out of each state. The turn back takes the same kicks, negated. */
const SRS_KICKS = [
  "0,0 -1,0 -1,1 0,-2 -1,-2",
  "0,0 1,0 1,-1 0,2 1,2",
  "0,0 1,0 1,1 0,-2 1,-2",
  "0,0 -1,0 -1,-1 0,2 -1,2",
].map(offsets);
const SRS_I_KICKS = [
  "0,0 -2,0 1,0 -2,-1 1,2",
  "0,0 -1,0 2,0 -1,2 2,-1",
  "0,0 2,0 -1,0 2,1 -1,-2",
  "0,0 1,0 -2,0 1,-2 -2,1",
].map(offsets);

/** The four states of turning clockwise about a point, which may be the corner of a square. */
function turnedAbout(cells: Cells, [px, py]: Offset = [0, 0]): Cells[] {
  const states = [cells];
  for (let turns = 0; turns < 3; turns++) {
    states.push(states[turns].map(([x, y]) => [px + (y - py), py - (x - px)]));
  }
  return states;
}

function aboutCentre(piece: string): readonly Cells[] {
  return turnedAbout(UPRIGHT[piece]);
}

function srsStates(piece: string): readonly Cells[] {
  if (piece === "O") return [UPRIGHT.O];
  return turnedAbout(UPRIGHT[piece], piece === "I" ? [0.5, -0.5] : [0, 0]);
}

function classicStates(piece: string): readonly Cells[] {
  return CLASSIC[piece] ?? turnedAbout(aboutCentre(piece)[2]);
}

/** How far the centre may move in the clockwise turn from one state to the next. */
type Kicks = (piece: string, state: number, from: Cells, to: Cells) => readonly Offset[];

const noKicks: Kicks = () => [[0, 0]];

const srsKicks: Kicks = (piece, state) =>
  piece === "O" ? [[0, 0]] : (piece === "I" ? SRS_I_KICKS : SRS_KICKS)[state];

const overlappingKicks: Kicks = (_piece, _state, from, to) => {
  const kicks = from.flatMap(([x, y]) => to.map(([toX, toY]) => `${x - toX},${y - toY}`));
  return offsets([...new Set(kicks)].join(" "));
};

/** The lower left of the box around some cells. */
export function cornerOf(cells: Cells): Offset {
  return [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
}

/** The cells from their corner, in an order that makes equal shapes equal lists. */
function shapeOf(cells: Cells): Cells {
  const [left, bottom] = cornerOf(cells);
  return cells
    .map(([x, y]): Offset => [x - left, y - bottom])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function orientations(piece: string, states: readonly Cells[], kicks: Kicks): Orientation[] {
  const corners = states.map(cornerOf);
  const shapes = states.map(shapeOf);
  const turn = (from: number, sign: 1 | -1): Turn => {
    const to = (from + sign + states.length) % states.length;
    const [first, second] = sign === 1 ? [from, to] : [to, from];
    const [dx, dy] = [0, 1].map((axis) => corners[to][axis] - corners[from][axis]);
    const tried = kicks(piece, first, states[first], states[second]);
    return { to, kicks: tried.map(([x, y]) => [dx + sign * x, dy + sign * y]) };
  };
  return shapes.map((cells, state) => {
    const masks: number[] = [];
    for (const [x, y] of cells) masks[y] = (masks[y] ?? 0) | (1 << x);
    return {
      cells,
      masks,
      width: 1 + Math.max(...cells.map(([x]) => x)),
      corner: corners[state],
      twin: shapes.findIndex((other) => other.join() === cells.join()),
      turns: [turn(state, 1), turn(state, -1)],
    };
  });
}

function model(statesOf: (piece: string) => readonly Cells[], kicks: Kicks): Model {
  const states = [...PIECES].map((piece) => [piece, orientations(piece, statesOf(piece), kicks)]);
  return {
    states: Object.fromEntries(states),
    takesAnyKick: false,
    turnsInStack: true,
    shiftsInStack: true,
  };
}

const instantaneous = model(aboutCentre, noKicks);

export const MODELS: Readonly<Record<ModelName, Model>> = {
  instantaneous,
  classic: model(classicStates, noKicks),
  srs: model(srsStates, srsKicks),
  "srs-no-kicks": model(srsStates, noKicks),
  overlap: { ...model(aboutCentre, overlappingKicks), takesAnyKick: true },
  sky: { ...instantaneous, turnsInStack: false },
  drop: { ...instantaneous, turnsInStack: false, shiftsInStack: false },
};

/** Where a piece's corner is when it appears, from 0 at the bottom left of a board this large. */
export function spawnOf(first: Orientation, width: number, height: number): Offset {
  return [Math.floor(width / 2) - 1 + first.corner[0], height - 3 + first.corner[1]];
}

/** Moves as a record writes them, with a count before each run. */
export function spellMoves(moves: string): string {
  return moves.replace(/(.)\1+/g, (run, move) => `${run.length}${move}`);
}
