/** Backtracking solvers that know the rule of Life and nothing of how puzzles are graded. */

interface Test {
  readonly cells: readonly number[];
  /** Whether the board, whose undecided cells are -1, may still pass. */
  mayPass(board: Int8Array): boolean;
}

export interface Cost {
  /** Cells tried until the answer is found. */
  readonly first: number;
  /** Cells tried until no other answer is left. */
  readonly all: number;
}

const lives = (self: number, around: number) =>
  Number(around === 3 || (around === 2 && self === 1));

function counting(
  self: number,
  others: number[],
  allows: (self: number, live: number) => boolean,
): Test {
  return {
    cells: self < 0 ? others : [self, ...others],
    mayPass(board) {
      let [least, most] = [0, 0];
      for (const cell of others) {
        if (board[cell] === 1) least++;
        if (board[cell] !== 0) most++;
      }
      const state = self < 0 ? 0 : board[self];
      for (let live = least; live <= most; live++) {
        if ((state !== 1 && allows(0, live)) || (state !== 0 && allows(1, live))) return true;
      }
      return false;
    },
  };
}

/** A `life-reverse` or `life-still` with dead edges. */
function testsOf({ rows, next, rowCounts = [], columnCounts = [] }): Test[] {
  const [width, height] = [(rows ?? next)[0].length, (rows ?? next).length];
  const at = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
  const tests: Test[] = [];
  const rim = next ? 0 : 1;
  for (let y = -rim; y < height + rim; y++) {
    for (let x = -rim; x < width + rim; x++) {
      const around = [-1, 0, 1]
        .flatMap((dy) => [-1, 0, 1].map((dx) => (dx || dy ? at(x + dx, y + dy) : -1)))
        .filter((cell) => cell >= 0);
      const number = Number(rows?.[y]?.[x]);
      const allows = next
        ? (self, live) => lives(self, live) === Number(next[y][x] === "o")
        : (self, live) => lives(self, live) === self && (Number.isNaN(number) || live === number);
      tests.push(counting(at(x, y), around, allows));
    }
  }
  const line = (count: number | null, length: number, cellAt: (along: number) => number) =>
    count === null
      ? []
      : counting(
          -1,
          Array.from({ length }, (_, along) => cellAt(along)),
          (_, live) => live === count,
        );
  return [
    ...tests,
    ...rowCounts.flatMap((count, y) => line(count, width, (x) => at(x, y))),
    ...columnCounts.flatMap((count, x) => line(count, height, (y) => at(x, y))),
  ];
}

/** `choose` gets the undecided cells in reading order, and how many states each has left. */
function costOf(
  puzzle,
  choose: (open: number[], choices: (cell: number) => number) => number,
): Cost {
  const tests = testsOf(puzzle);
  const symbols = [...(puzzle.givens ?? puzzle.rows).join("")];
  const board = Int8Array.from(symbols, (symbol) => (symbol === "?" ? -1 : Number(symbol === "o")));
  const testsAt = symbols.map((_, cell) => tests.filter(({ cells }) => cells.includes(cell)));
  const fits = (cell: number, state: number) => {
    board[cell] = state;
    const isFitting = testsAt[cell].every((test) => test.mayPass(board));
    board[cell] = -1;
    return isFitting;
  };
  let [first, all] = [0, 0];
  const search = (open: number[]) => {
    if (open.length === 0) {
      first ||= all;
      return;
    }
    const cell = choose(open, (one) => Number(fits(one, 0)) + Number(fits(one, 1)));
    for (const state of [0, 1].filter((tried) => fits(cell, tried))) {
      all++;
      board[cell] = state;
      search(open.filter((other) => other !== cell));
      board[cell] = -1;
    }
  };
  search([...board.keys()].filter((cell) => board[cell] < 0));
  return { first, all };
}

export const SOLVERS: Record<string, (puzzle) => Cost> = {
  "in reading order": (puzzle) => costOf(puzzle, (open) => open[0]),
  "from the last cell": (puzzle) => costOf(puzzle, (open) => open[open.length - 1]),
  "forced cells first": (puzzle) =>
    costOf(puzzle, (open, choices) => open.find((cell) => choices(cell) < 2) ?? open[0]),
};
