// The sums from which the search chooses its next cell and letter.

import { get } from "./memory";
import { Cell, cellAt, cellCount, cellOf, isOpen, Table } from "./network";
import { MOST_LETTERS } from "./shelf";

const SUMS_BYTES = 8 * MOST_LETTERS;
/** For each letter of the cell last weighed, the welcome of its words across and down. */
const ACROSS = memory.data(SUMS_BYTES, 8);
const DOWN = memory.data(SUMS_BYTES, 8);

/** The cells of any table that have more than one letter left. */
export function countOpenCells(): i32 {
  let count = 0;
  for (let index = 0; index < cellCount; index++) {
    const cell = cellAt(index);
    count += i32(isOpen(cell.letters)) & (i32(cell.across !== null) | i32(cell.down !== null));
  }
  return count;
}

/** Of those, the one with the fewest letters for the trouble that its slots have given. */
export function tightestCell(): i32 {
  let tightest = 0;
  let least: f64 = Infinity;
  for (let index = 0; index < cellCount; index++) {
    const cell = cellAt(index);
    if (!isOpen(cell.letters)) continue;
    const room = <f64>popcnt(cell.letters) / (troubleOf(cell.across) + troubleOf(cell.down));
    if (room >= least) continue;
    tightest = index;
    least = room;
  }
  return tightest;
}

function troubleOf(table: Table | null): f64 {
  return table ? table.failures : 0;
}

/** Prepares `welcomeOf` for a cell. */
export function weighLetters(index: i32, isPressed: bool): void {
  const cell = cellAt(index);
  sumWelcomes(ACROSS, cell.across, cell, isPressed);
  sumWelcomes(DOWN, cell.down, cell, isPressed);
}

/** How welcome the words are that a letter would leave to one slot, times the same for the other. */
export function welcomeOf(letter: i32): f64 {
  return load<f64>(ACROSS + 8 * letter) * load<f64>(DOWN + 8 * letter);
}

function sumWelcomes(sums: usize, table: Table | null, cell: Cell, isPressed: bool): void {
  for (let at = 0; at < SUMS_BYTES; at += 8) store<f64>(sums + at, table ? 0 : 1);
  if (!table) return;
  let place = 0;
  while (cellOf(table, place) !== cell) place++;
  const length = table.shelf.length;
  const letters = table.shelf.spellings + 4 * place;
  for (let at = 0; at < table.live; at++) {
    const block = get(table.order, at);
    const welcome = load<f64>(table.shelf.welcomes + 16 * block + 8 * i32(isPressed));
    for (let words = get(table.words, block); words !== 0; words &= words - 1) {
      const sum = sums + 8 * ctz(get(letters, (32 * block + ctz(words)) * length));
      store<f64>(sum, load<f64>(sum) + welcome);
    }
  }
}
