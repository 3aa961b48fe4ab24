/**
 * Every place where a piece can lock, found for a whole row of places at once.
 *
 * Invariant: for each state of the piece and each row, bit x of `free` says that it fits with its
 * corner in column x, and bit x of `ready` or `spent` that it can get there. Falls, shifts and turns
 * spread those bits until nothing changes.
 */

import { lowestBit } from "../../../kit/bits.ts";
import type { Rows } from "../../../proof/grid.ts";
import { type Field, fullRow, type Landing, stackHeight } from "./field.ts";
import type { Rules } from "./game.ts";
import { type Orientation, spawnOf } from "./pieces.ts";

/** A kick may push a mask two columns past the wall, and it must still be a positive 32-bit integer. */
export const MOST_COLUMNS = 24;
export const MOST_ROWS = 120;

/** With this much air over the stack, a piece can take every state and column before it lands. */
export const OPEN_AIR = 8;

/** Whether a board, with open air over it, is within those limits. */
export function fitsSearch(board: Rows): boolean {
  return board[0].length <= MOST_COLUMNS && board.length + OPEN_AIR <= MOST_ROWS;
}

/** From higher above the stack than this, no kick reaches into it. */
const KICK_REACH = 3;

// One plane for each state. They are reused, since a search calls this millions of times.
const planes = (): Int32Array[] => Array.from({ length: 4 }, () => new Int32Array(MOST_ROWS + 4));
const free = planes();
const ready = planes();
/** Under limited agility, places from which the piece must fall before it shifts or turns. */
const spent = planes();

/** The field's rows and the empty ones over them, so that no row is out of range. */
const filled = new Int32Array(MOST_ROWS + 8);

/** Fills `free` for the corner rows under `rows`, and clears the other planes. */
function markFree(field: Field, states: readonly Orientation[], rules: Rules, rows: number): void {
  for (let y = 0; y < rows + 3; y++) filled[y] = y < field.length ? field[y] : 0;
  for (let state = 0; state < states.length; state++) {
    const { cells, masks, width } = states[state];
    const columns = fullRow(rules.width - width + 1);
    const plane = free[state];
    for (let y = 0; y < rows; y++) {
      plane[y] = y + masks.length <= rules.height ? columns : 0;
      ready[state][y] = spent[state][y] = 0;
    }
    for (let cell = 0; cell < 4; cell++) {
      const dx = cells[cell][0];
      const dy = cells[cell][1];
      for (let y = 0; y < rows; y++) plane[y] &= ~(filled[y + dy] >> dx);
    }
  }
}

function fallAndShift(state: number, rules: Rules, rows: number, stack: number): void {
  let falling = 0;
  for (let y = rows - 1; y >= 0; y--) {
    const fits = free[state][y];
    let here = ready[state][y] | (falling & fits);
    const shifts = y >= stack || rules.model.shiftsInStack ? fits : 0;
    let beside = ((here << 1) | (here >> 1)) & shifts;
    if (rules.isLimited) spent[state][y] |= beside;
    for (; !rules.isLimited && beside & ~here; beside = ((here << 1) | (here >> 1)) & shifts) {
      here |= beside;
    }
    ready[state][y] = here;
    falling = here | spent[state][y];
  }
}

function slid(mask: number, columns: number): number {
  return columns >= 0 ? mask << columns : mask >> -columns;
}

/** Tries one turn from every place in a row. True if it reached a new place. */
function turnRow(from: number, turn: Orientation["turns"][0], y: number, span: Span): boolean {
  const { rules, rows, lowestTurn } = span;
  const reached = (rules.isLimited ? spent : ready)[turn.to];
  let [waiting, fresh] = [from, 0];
  for (let kick = 0; waiting !== 0 && kick < turn.kicks.length; kick++) {
    const [dx, toY] = [turn.kicks[kick][0], y + turn.kicks[kick][1]];
    // Over the rows that are looked at there is only air, and the piece has been everywhere in it.
    if (toY >= rows && span.isOpen && !rules.model.takesAnyKick) break;
    if (toY < 0 || toY >= rows) continue;
    const arrived = slid(waiting, dx) & free[turn.to][toY];
    if (!rules.model.takesAnyKick) waiting &= ~slid(arrived, -dx);
    if (toY < lowestTurn) continue;
    fresh |= arrived & ~reached[toY];
    reached[toY] |= arrived;
  }
  return fresh !== 0;
}

interface Span {
  readonly rules: Rules;
  /** How many corner rows are looked at, and whether there is open air above them. */
  readonly rows: number;
  readonly isOpen: boolean;
  readonly lowestTurn: number;
}

function turnAll(states: readonly Orientation[], span: Span): boolean {
  let hasGrown = false;
  for (let state = 0; state < states.length; state++) {
    for (let y = span.lowestTurn; y < span.rows; y++) {
      for (const turn of states[state].turns) {
        hasGrown = turnRow(ready[state][y], turn, y, span) || hasGrown;
      }
    }
  }
  return hasGrown;
}

function resting(state: number, y: number): number {
  return y === 0 ? free[state][0] : free[state][y] & ~free[state][y - 1];
}

/** The places in a row that the piece has reached, in any state with these cells. */
function reachedAs(states: readonly Orientation[], twin: number, y: number): number {
  let reached = 0;
  for (let state = twin; state < states.length; state++) {
    if (states[state].twin === twin) reached |= ready[state][y] | spent[state][y];
  }
  return reached;
}

/** Whether some resting place under the ceiling has not been reached yet. */
function hasUnreached(states: readonly Orientation[], rows: number, ceiling: number): boolean {
  return states.some(({ twin, masks }, state) => {
    for (let y = 0; twin === state && y < rows && y + masks.length <= ceiling; y++) {
      if (resting(state, y) & ~reachedAs(states, state, y)) return true;
    }
    return false;
  });
}

/** Lowest first, which is where a play most often succeeds. */
function gathered(states: readonly Orientation[], rows: number, ceiling: number): Landing[] {
  const found: Landing[] = [];
  for (let y = 0; y < rows && y < ceiling; y++) {
    for (let state = 0; state < states.length; state++) {
      const shape = states[state];
      if (shape.twin !== state || y + shape.masks.length > ceiling) continue;
      for (let xs = resting(state, y) & reachedAs(states, state, y); xs !== 0; xs &= xs - 1) {
        found.push({ shape, x: lowestBit(xs), y });
      }
    }
  }
  return found;
}

/** Where the piece can lock with no square above row `ceiling`. None where it cannot appear. */
export function landings(field: Field, piece: string, rules: Rules, ceiling: number): Landing[] {
  const states = rules.model.states[piece];
  const stack = stackHeight(field);
  const [x, y] = spawnOf(states[0], rules.width, rules.height);
  if (x < 0 || y < 0 || x + states[0].width > rules.width) return [];
  const isOpen = !rules.isLimited && rules.height - stack >= OPEN_AIR;
  const rows = isOpen ? stack + KICK_REACH + 1 : rules.height;
  markFree(field, states, rules, rows);
  if (isOpen) {
    for (let state = 0; state < states.length; state++)
      ready[state][rows - 1] = free[state][rows - 1];
  } else {
    ready[0][y] = free[0][y] & (1 << x);
  }
  const span = { rules, rows, isOpen, lowestTurn: rules.model.turnsInStack ? 0 : stack };
  const turnsHelp = rules.model.turnsInStack || !isOpen;
  do {
    for (let state = 0; state < states.length; state++) fallAndShift(state, rules, rows, stack);
  } while (turnsHelp && hasUnreached(states, rows, ceiling) && turnAll(states, span));
  return gathered(states, rows, ceiling);
}
