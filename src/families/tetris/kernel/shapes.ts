// The different shapes that each piece can turn into. A shape's place is that of its corner, the
// lower left of its box, so one word holds all the places where it rests.

import { leftColumns, width } from "./gaps";

const SHAPE_BYTES = 16;
/** After a shape's squares: the corners that keep it between the walls. */
const CORNERS = 8;
/** By piece, from 1: room for four shapes, and then a shape with no squares to end the list. */
const PIECE_BYTES = 5 * SHAPE_BYTES;
const SHAPES = memory.data(8 * PIECE_BYTES, 8);

/** For the present width. The bottom row of the shape is the lowest four bits of `rows`, and so on. */
export function addShape(piece: i32, turn: i32, rows: i32, columns: i32): void {
  let squares: u64 = 0;
  for (let y = 0; y < 4; y++) squares |= (<u64>((rows >> (4 * y)) & 15)) << (y * width);
  const shape = firstShape(piece) + turn * SHAPE_BYTES;
  store<u64>(shape, squares);
  store<u64>(shape, leftColumns(width - columns + 1), CORNERS);
}

export function firstShape(piece: i32): usize {
  return SHAPES + piece * PIECE_BYTES;
}

export function nextShape(shape: usize): usize {
  return shape + SHAPE_BYTES;
}

export function isShape(shape: usize): bool {
  return load<u64>(shape) !== 0;
}

/** The corners at which a shape lies within `room`, and would not one row lower. */
export function restingCorners(shape: usize, room: u64): u64 {
  let fits = load<u64>(shape, CORNERS);
  for (let squares = load<u64>(shape); squares !== 0; squares &= squares - 1) {
    fits &= room >>> ctz(squares);
  }
  return fits & ~(fits << width);
}

/** The shape's squares at the first of these corners. */
export function squaresAt(shape: usize, corners: u64): u64 {
  return load<u64>(shape) << ctz(corners);
}
