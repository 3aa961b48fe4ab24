/** Files boxes under the squares of a grid, so that a question about a place looks at only a few. */

export interface Filing {
  /** `left, top, right, bottom` for each box. A box is known by its place here, divided by four. */
  readonly boxes: Float64Array;
  readonly left: number;
  readonly top: number;
  readonly squaresPerPoint: number;
  /** In squares. They are numbered row by row. */
  readonly side: number;
  /** Square `n` has the boxes in `filed` from `starts[n]` up to `starts[n + 1]`, in their order. */
  readonly starts: Int32Array;
  readonly filed: Int32Array;
}

const MOST_ALONG_SIDE = 160;

/** There are about as many squares as boxes. */
export function filingOf(boxes: Float64Array): Filing {
  const side = Math.min(MOST_ALONG_SIDE, Math.ceil(Math.sqrt(boxes.length / 4)) || 1);
  const { left, top, extent } = extentOf(boxes);
  const squaresPerPoint = side / extent;
  const spans = new Int32Array(boxes.length);
  for (let at = 0; at < boxes.length; at += 2) {
    spans[at] = squareAlong(boxes[at] - left, squaresPerPoint, side);
    spans[at + 1] = squareAlong(boxes[at + 1] - top, squaresPerPoint, side);
  }
  const starts = endsOf(spans, side);
  const filed = new Int32Array(starts[side * side]);
  // Each square is filled from its end, which so becomes its start.
  for (let at = spans.length - 4; at >= 0; at -= 4) {
    for (let row = spans[at + 1]; row <= spans[at + 3]; row++) {
      for (let column = spans[at]; column <= spans[at + 2]; column++) {
        filed[--starts[row * side + column]] = at >> 2;
      }
    }
  }
  return { boxes, left, top, squaresPerPoint, side, starts, filed };
}

export function columnAt({ left, squaresPerPoint, side }: Filing, x: number): number {
  return squareAlong(x - left, squaresPerPoint, side);
}

export function rowAt({ top, squaresPerPoint, side }: Filing, y: number): number {
  return squareAlong(y - top, squaresPerPoint, side);
}

/** Writes the box of the straight piece that starts at `at` in a line, grown by `reach`. */
export function setPieceBox(
  boxes: Float64Array,
  box: number,
  line: readonly number[],
  at: number,
  reach: number,
): void {
  boxes[4 * box] = Math.min(line[at], line[at + 2]) - reach;
  boxes[4 * box + 1] = Math.min(line[at + 1], line[at + 3]) - reach;
  boxes[4 * box + 2] = Math.max(line[at], line[at + 2]) + reach;
  boxes[4 * box + 3] = Math.max(line[at + 1], line[at + 3]) + reach;
}

function squareAlong(points: number, squaresPerPoint: number, side: number): number {
  const square = points * squaresPerPoint;
  return square >= side ? side - 1 : square > 0 ? square | 0 : 0;
}

function extentOf(boxes: Float64Array): { left: number; top: number; extent: number } {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let at = 0; at < boxes.length; at += 4) {
    if (boxes[at] < left) left = boxes[at];
    if (boxes[at + 1] < top) top = boxes[at + 1];
    if (boxes[at + 2] > right) right = boxes[at + 2];
    if (boxes[at + 3] > bottom) bottom = boxes[at + 3];
  }
  return { left, top, extent: Math.max(1, right - left, bottom - top) };
}

/** For each square, how many boxes it and those before it hold. */
function endsOf(spans: Int32Array, side: number): Int32Array {
  const ends = new Int32Array(side * side + 1);
  for (let at = 0; at < spans.length; at += 4) {
    for (let row = spans[at + 1]; row <= spans[at + 3]; row++) {
      for (let column = spans[at]; column <= spans[at + 2]; column++) ends[row * side + column]++;
    }
  }
  for (let square = 1; square < ends.length; square++) ends[square] += ends[square - 1];
  return ends;
}
