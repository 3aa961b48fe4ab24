// A board of up to 64 squares as the set of its empty ones, which are called gaps. Square (x, y) is
// bit y * width + x, from the bottom left. Invariant: every row has a gap, so the highest gap tells
// how many rows are left, and a board with no gaps has been cleared.

export let width = 0;
/** The gaps before the first piece. */
export let start: u64 = 0;

let leftColumn: u64 = 0;
/** By square: all the squares of its row and of the rows below. */
const UP_TO_ROW = memory.data(64 * 8, 8);

export function setWidth(columns: i32): void {
  width = columns;
  leftColumn = 0;
  for (let square = 0; square < 64; square++) {
    if (square % width === 0) leftColumn |= bit(square);
    const end = square - (square % width) + width;
    store<u64>(UP_TO_ROW + square * 8, end < 64 ? bit(end) - 1 : ~(<u64>0));
  }
}

export function clearBoard(): void {
  start = 0;
}

/** Makes gaps of a column's squares, from row `bottom` to just under row `top`. */
export function addColumn(x: i32, bottom: i32, top: i32): void {
  for (let y = bottom; y < top; y++) start |= bit(y * width + x);
}

export function mayClear(): bool {
  return dividesIntoFours(start);
}

export function bit(square: i32): u64 {
  return (<u64>1) << square;
}

/** Every square of so many columns at the left. */
export function leftColumns(count: i32): u64 {
  return leftColumn * (bit(count) - 1);
}

function squaresOf(gaps: u64): u64 {
  return load<u64>(UP_TO_ROW + (63 - <i32>clz(gaps | 1)) * 8);
}

/** Each of the squares, and all that lie under it. */
function withAllBelow(squares: u64): u64 {
  for (let shift = width; shift < 64; shift <<= 1) squares |= squares >>> shift;
  return squares;
}

/** The gaps that have a filled square somewhere above them. */
export function coveredIn(gaps: u64): u64 {
  return gaps & withAllBelow(squaresOf(gaps) & ~gaps);
}

/** The gaps once a piece has filled some, and the full rows have vanished. */
export function afterFilling(before: u64, piece: u64): u64 {
  let gaps = before & ~piece;
  // Adding all ones to the first squares of a row carries into its last just if one is a gap.
  const first = leftColumns(width - 1);
  const withGap = ((gaps & first) + first) | gaps;
  for (let full = squaresOf(before) & ~first & ~withGap; full !== 0; ) {
    const last = 63 - <i32>clz(full);
    const below = bit(last + 1 - width) - 1;
    gaps = (gaps & below) | ((gaps >>> width) & ~below);
    full ^= bit(last);
  }
  return gaps;
}

/** False where no piece can ever cross between two columns, and their left has no multiple of four. */
export function dividesIntoFours(gaps: u64): bool {
  const crossings = withAllBelow(gaps & (gaps >>> 1));
  for (let walls = ~crossings & (bit(width - 1) - 1); walls !== 0; walls &= walls - 1) {
    if (popcnt(gaps & leftColumns(<i32>ctz(walls) + 1)) & 3) return false;
  }
  return true;
}
