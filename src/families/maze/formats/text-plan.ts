/** Finding the cells in a maze typed as text. */

/** What a maze's characters show, cropped to its walls. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  /** The character at a place, with every kind of line or corner written as `-`, `|` or `+`. */
  at(x: number, y: number): string;
}

/** The first and last character of a stretch. */
type Span = readonly [first: number, last: number];

export interface Plan {
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
  isCell(x: number, y: number): boolean;
  /** Sides are numbered clockwise from the top, from 0. */
  isOpen(x: number, y: number, side: number): boolean;
}

export const MOVES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The characters across a wall and across a cell, in the ways that people draw with blocks. */
const BLOCK_WIDTHS = [
  [1, 1],
  [2, 2],
  [1, 2],
  [1, 3],
] as const;

export function isWall(character: string): boolean {
  return character === "#" || character === "+" || character === "-" || character === "|";
}

function indexes(count: number): number[] {
  return [...Array(count).keys()];
}

/** The one answer that `test` gives throughout a box, if there is one. */
function throughout(
  across: Span,
  down: Span,
  test: (x: number, y: number) => boolean,
): boolean | undefined {
  const first = test(across[0], down[0]);
  for (let y = down[0]; y <= down[1]; y++) {
    for (let x = across[0]; x <= across[1]; x++) if (test(x, y) !== first) return undefined;
  }
  return first;
}

/** Cells with walls between them. A wall with any character drawn is a wall. */
function walledPlan(sketch: Sketch, columns: readonly Span[], rows: readonly Span[]): Plan {
  const beside = ([first, last]: Span, move: number): Span => {
    if (move === 0) return [first, last];
    return move < 0 ? [first - 1, first - 1] : [last + 1, last + 1];
  };
  return {
    columns,
    rows,
    isCell: () => true,
    isOpen: (x, y, side) =>
      throughout(beside(columns[x], MOVES[side][0]), beside(rows[y], MOVES[side][1]), (atX, atY) =>
        isWall(sketch.at(atX, atY)),
      ) === false,
  };
}

/** The stretches between those of `count` lines that are walls. */
function spansBetween(count: number, isLine: (at: number) => boolean): Span[] {
  const lines = indexes(count).filter(isLine);
  return lines
    .slice(1)
    .flatMap((line, at): Span[] => (line > lines[at] + 1 ? [[lines[at] + 1, line - 1]] : []));
}

/** For `+--+` walls. It is undefined where they do not line up in rows and columns. */
export function linePlan(sketch: Sketch): Plan | undefined {
  const [xs, ys] = [indexes(sketch.width), indexes(sketch.height)];
  const columns = spansBetween(sketch.width, (x) => ys.some((y) => "+|".includes(sketch.at(x, y))));
  const rows = spansBetween(sketch.height, (y) => xs.some((x) => "+-".includes(sketch.at(x, y))));
  const isRegular = (spans: readonly Span[], length: number): boolean =>
    spans[0]?.[0] === 1 &&
    spans.at(-1)?.[1] === length - 2 &&
    spans.every(
      ([first, last], at) =>
        last - first === spans[0][1] - 1 && first === 1 + at * (last - first + 2),
    );
  return isRegular(columns, sketch.width) && isRegular(rows, sketch.height)
    ? walledPlan(sketch, columns, rows)
    : undefined;
}

/** Stretches that are by turns `wall` and `cell` long, if those begin and end with a wall. */
function alternating(length: number, wall: number, cell: number): Span[] | undefined {
  const count = (length - wall) / (wall + cell);
  if (!Number.isInteger(count) || count < 1) return undefined;
  return indexes(2 * count + 1).map((at) => {
    const first = (at >> 1) * (wall + cell) + (at % 2) * wall;
    return [first, first + (at % 2 ? cell : wall) - 1];
  });
}

/** For blocks where every post stands, every cell is clear and every wall is whole or absent. */
function postedPlan(sketch: Sketch, wall: number, cell: number): Plan | undefined {
  const [across, down] = [alternating(sketch.width, wall, cell), alternating(sketch.height, 1, 1)];
  if (!across || !down) return undefined;
  const isSound = down.every((rowSpan, y) =>
    across.every((span, x) => {
      const isSolid = throughout(span, rowSpan, (atX, atY) => isWall(sketch.at(atX, atY)));
      return x % 2 === y % 2 ? isSolid === (x % 2 === 0) : isSolid !== undefined;
    }),
  );
  const odd = (spans: Span[]): Span[] => spans.filter((_, at) => at % 2 === 1);
  return isSound ? walledPlan(sketch, odd(across), odd(down)) : undefined;
}

/** For any blocks at all: each clear place, `width` characters across, is a cell. */
function freePlan(sketch: Sketch, width: number): Plan {
  const isClear = (x: number, y: number): boolean => !isWall(sketch.at(x * width, y));
  return {
    columns: indexes(sketch.width / width).map((x) => [x * width, (x + 1) * width - 1]),
    rows: indexes(sketch.height).map((y) => [y, y]),
    isCell: isClear,
    isOpen: (x, y, side) => isClear(x + MOVES[side][0], y + MOVES[side][1]),
  };
}

export function blockPlan(sketch: Sketch): Plan {
  for (const [wall, cell] of BLOCK_WIDTHS) {
    const plan = postedPlan(sketch, wall, cell);
    if (plan) return plan;
  }
  const isDoubled = throughout(
    [0, sketch.width - 1],
    [0, sketch.height - 1],
    (x, y) => isWall(sketch.at(x, y)) === isWall(sketch.at(x ^ 1, y)),
  );
  return freePlan(sketch, isDoubled ? 2 : 1);
}
