// The choices still open in a diagram: the letters of each cell and the words of each slot. Word sets
// are sparse bit sets, as in the Compact-Table algorithm. Every change to either goes on the trail.

import { allocate, freeUnkept, get, set } from "./memory";
import { MOST_LETTERS, Shelf } from "./shelf";

/** One slot's words. */
@unmanaged
export class Table {
  /** How many blocks of `words` are not empty. As the first field, it has the table's own address. */
  live: i32;
  index: i32;
  /** The word that its cells are known to spell, or -1. The others are then not worth removing. */
  pinned: i32;
  shelf: Shelf;
  /** The `Cell` at each place. */
  cells: usize;
  /** The set of words left. */
  words: usize;
  /** The numbers of the blocks, the live ones first. */
  order: usize;
  /** For each place, the letters that the words have been narrowed to. */
  seen: usize;
  /** For each place and letter, the block where a word with it was last found. */
  witnesses: usize;
  /** The tables that share a shelf are a list. */
  firstPeer: Table;
  nextPeer: Table | null;
  nextQueued: Table | null;
  isQueued: bool;
  /** How often the slot has run out of words, plus 1. */
  failures: f64;
}

@unmanaged
export class Cell {
  /** As the first field, it has the cell's own address. */
  letters: i32;
  across: Table | null;
  down: Table | null;
}

export let cellCount = 0;
export let tableCount = 0;
let cells: usize = 0;
let tables: usize = 0;

/** Ends the network before it. The caller adds each table, joins its cells, and starts. */
export function openNetwork(area: i32, slots: i32, anyLetter: i32): void {
  freeUnkept();
  cellCount = area;
  tableCount = 0;
  cells = allocate(area * offsetof<Cell>());
  tables = allocate(slots * offsetof<Table>());
  for (let index = 0; index < area; index++) cellAt(index).letters = anyLetter;
}

export function addTable(shelf: Shelf): void {
  const table = tableAt(tableCount);
  table.index = tableCount++;
  table.shelf = shelf;
  table.live = shelf.blocks;
  table.pinned = -1;
  table.failures = 1;
  table.cells = allocate(4 * shelf.length);
  table.seen = allocate(4 * shelf.length);
  table.words = allocate(shelf.setBytes);
  table.order = allocate(shelf.setBytes);
  table.witnesses = allocate(4 * shelf.length * MOST_LETTERS);
  for (let block = 0; block < shelf.blocks; block++) {
    set(table.order, block, block);
    set(table.words, block, -1 >>> max(0, 32 * (block + 1) - shelf.size));
  }
  let before = table.index - 1;
  while (before >= 0 && tableAt(before).shelf !== shelf) before--;
  table.firstPeer = before < 0 ? table : tableAt(before).firstPeer;
  if (before >= 0) tableAt(before).nextPeer = table;
}

export function joinCell(tableIndex: i32, place: i32, cellIndex: i32, isDown: bool): void {
  const table = tableAt(tableIndex);
  const cell = cellAt(cellIndex);
  set(table.cells, place, changetype<i32>(cell));
  set(table.seen, place, cell.letters);
  if (isDown) cell.down = table;
  else cell.across = table;
}

export function tableAt(index: i32): Table {
  return changetype<Table>(tables + index * offsetof<Table>());
}

export function cellAt(index: i32): Cell {
  return changetype<Cell>(cells + index * offsetof<Cell>());
}

export function cellOf(table: Table, place: i32): Cell {
  return changetype<Cell>(get(table.cells, place));
}

/** Whether a set has more than one member. */
export function isOpen(bits: i32): bool {
  return (bits & (bits - 1)) !== 0;
}

/** The index of a slot's word if it has just one left, or else -1. */
export function soleWord(table: Table): i32 {
  if (table.pinned >= 0) return table.pinned;
  const block = get(table.order, 0);
  const words = get(table.words, block);
  return table.live === 1 && !isOpen(words) ? 32 * block + ctz(words) : -1;
}

export function wordOf(table: i32): i32 {
  return soleWord(tableAt(table));
}

export function lettersAt(cell: i32): i32 {
  return cellAt(cell).letters;
}

export function failuresOf(table: i32): f64 {
  return tableAt(table).failures;
}

export function setFailures(table: i32, failures: f64): void {
  tableAt(table).failures = failures;
}
