// Finds every board that meets a set of constraints. Invariant: a cell is settled only if its other
// state breaks a constraint, at once or after supposing it, so no solution is ever lost.

import type { Budget } from "../../../proof/budget.ts";
import { named, type Reason } from "../../../proof/checker.ts";
import type { Cell } from "../../../proof/grid.ts";
import { solvedStates } from "../../../proof/search.ts";
import type { LifeSolution } from "../schema.ts";
import { boardOf, type Constraint, type LineCount, type Unknown } from "./constraints.ts";
import { DEAD, LIVE } from "./step.ts";

const [IS_DEAD, IS_LIVE, OPEN] = [0, 1, 2];
/** One of the three above for each cell. */
type States = Uint8Array;

/** Copying a board moves about this many cells in the time of a step. */
const CELLS_COPIED_PER_STEP = 32;
const STEPS_PER_COPY = 20;

export function* boards(unknown: Unknown, budget: Budget): Generator<LifeSolution> {
  const constraints = constraintsOf(unknown);
  const root = givenStates(unknown);
  const touching = Array.from(root, (): Constraint[] => []);
  for (const constraint of constraints) {
    const { centre, counted } = constraint;
    for (const cell of centre === undefined ? counted : [centre, ...counted]) {
      touching[cell].push(constraint);
    }
  }
  const reasoner = { touching, budget };
  if (!propagate(root, [constraints], reasoner)) return;
  const solved = solvedStates({
    root,
    isSolved: (states) => !states.includes(OPEN),
    branches: (states) => lookAhead(states, reasoner),
  });
  for (const states of solved) yield boardOf(unknown.size, (cell) => states[cell] === IS_LIVE);
}

/** The first constraint that the givens alone leave no way to meet. */
export function contradiction(unknown: Unknown): Reason | undefined {
  const states = givenStates(unknown);
  const broken = constraintsOf(unknown).find((constraint) => !apply(constraint, states, () => {}));
  if (!broken) return undefined;
  const { width } = unknown.size;
  const cells = [broken.centre ?? [], broken.counted]
    .flat()
    .map((cell): Cell => [cell % width, Math.floor(cell / width)]);
  const where =
    broken.centre === undefined
      ? `from ${named(cells[0])} to ${named(cells[cells.length - 1])}`
      : `at and around ${named(cells[0])}`;
  const detail = `The clues for the cells ${where} cannot all hold.`;
  return { detail, evidence: { type: "cells", cells } };
}

function constraintsOf({ windows, lines }: Unknown): Constraint[] {
  return [...windows, ...lines.map(lineConstraint)];
}

function givenStates({ givens }: Unknown): States {
  return Uint8Array.from(givens.join(""), (symbol) =>
    symbol === LIVE ? IS_LIVE : symbol === DEAD ? IS_DEAD : OPEN,
  );
}

function lineConstraint({ cells, live }: LineCount): Constraint {
  const allowed = Array.from({ length: cells.length + 1 }, (_, count) => count === live);
  return { counted: cells, ifDead: allowed, ifLive: allowed };
}

interface Reasoner {
  /** Per cell, the constraints that mention it. */
  readonly touching: readonly (readonly Constraint[])[];
  readonly budget: Budget;
}

interface Supposition {
  readonly states: States;
  /** How many cells it settled. */
  readonly settled: number;
}

/**
 * Supposes each open cell dead and then live, and keeps whatever that forces. Only if it forces
 * nothing does the search fork, on the cell whose two states settle the most.
 */
function lookAhead(before: States, reasoner: Reasoner): States[] {
  let states = before;
  let best = { worth: 0, fork: [before] };
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== OPEN) continue;
    const dead = suppose(states, cell, IS_DEAD, reasoner);
    const live = suppose(states, cell, IS_LIVE, reasoner);
    if (dead && live) {
      const worth = dead.settled * live.settled;
      if (worth > best.worth) best = { worth, fork: [dead.states, live.states] };
      continue;
    }
    const forced = dead ?? live;
    if (!forced) return [];
    states = forced.states;
  }
  return states === before ? best.fork : [states];
}

function suppose(
  before: States,
  cell: number,
  state: number,
  reasoner: Reasoner,
): Supposition | undefined {
  reasoner.budget.spend(STEPS_PER_COPY + before.length / CELLS_COPIED_PER_STEP);
  const states = before.slice();
  states[cell] = state;
  const queue = [reasoner.touching[cell]];
  return propagate(states, queue, reasoner) ? { states, settled: queue.length } : undefined;
}

/** Applies the queued constraints, and those of each cell that they settle. False if one breaks. */
function propagate(
  states: States,
  queue: (readonly Constraint[])[],
  { touching, budget }: Reasoner,
): boolean {
  const settle = (cell: number, state: number): void => {
    if (states[cell] !== OPEN) return;
    states[cell] = state;
    queue.push(touching[cell]);
  };
  for (const constraints of queue) {
    for (const constraint of constraints) {
      budget.spend(1 + constraint.counted.length);
      if (!apply(constraint, states, settle)) return false;
    }
  }
  return true;
}

/** Settles the cells that one constraint forces. False if nothing can meet it. */
function apply(
  constraint: Constraint,
  states: States,
  settle: (cell: number, state: number) => void,
): boolean {
  const { centre, counted, ifDead, ifLive } = constraint;
  let [least, most] = [0, 0];
  for (const cell of counted) {
    if (states[cell] === IS_LIVE) least++;
    if (states[cell] !== IS_DEAD) most++;
  }
  const own = centre === undefined ? IS_DEAD : states[centre];
  let [mayBeDead, mayBeLive, mayGain, mayFallShort] = [false, false, false, false];
  for (let count = least; count <= most; count++) {
    const asDead = own !== IS_LIVE && ifDead[count];
    const asLive = own !== IS_DEAD && ifLive[count];
    if (!asDead && !asLive) continue;
    mayBeDead ||= asDead;
    mayBeLive ||= asLive;
    mayGain ||= count > least;
    mayFallShort ||= count < most;
  }
  if (!mayBeDead && !mayBeLive) return false;
  if (centre !== undefined && mayBeDead !== mayBeLive)
    settle(centre, mayBeLive ? IS_LIVE : IS_DEAD);
  if (mayGain !== mayFallShort)
    for (const cell of counted) settle(cell, mayGain ? IS_LIVE : IS_DEAD);
  return true;
}
