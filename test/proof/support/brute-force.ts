// Small puzzles, and their solutions counted by trying everything.

import fc from "fast-check";
import { anyRows, anySize, grid, range } from "./boards.ts";
import { reduction, runsIn } from "./records.ts";

/** Every way to put one of two symbols in each open cell. */
function* completions(rows, isOpen, symbols) {
  const open = [...rows.join("")].filter(isOpen).length;
  for (let bits = 0; bits < 2 ** open; bits++) {
    let next = 0;
    yield grid(rows[0].length, rows.length, (x, y) =>
      isOpen(rows[y][x]) ? symbols[(bits >> next++) & 1] : rows[y][x],
    );
  }
}

const DIAGRAMS = [
  ["..", ".."],
  ["...", ".#.", "..."],
  ["...", "...", "..."],
  ["..#", "...", "#.."],
  ["....", ".#.#", "..##"],
  ["..##", "#..#", "##..", "###."],
];

/** Two letters make repeated words common. The list and the givens may come from other fillings. */
export const anyFillIn = fc
  .constantFrom(...DIAGRAMS)
  .chain((rows) => {
    const symbols = (from) => anyRows(rows[0].length, rows.length, from);
    return fc.tuple(fc.constant(rows), symbols("AÖ"), symbols("..........AÖ"));
  })
  .map(([diagram, letters, givens]) => {
    const over = (rows) =>
      grid(diagram[0].length, diagram.length, (x, y) => (diagram[y][x] === "#" ? "#" : rows[y][x]));
    return { kind: "kriss-kross", puzzle: { rows: over(givens), words: runsIn(over(letters)) } };
  });

export function fillingsByBruteForce({ rows, words }) {
  const list = words.toSorted().join();
  const all = [...completions(rows, (symbol) => symbol === ".", "AÖ")];
  return all.filter((filled) => runsIn(filled).sort().join() === list).length;
}

function neighbourCount(rows, x, y, wraps) {
  const at = (a, b) => (wraps ? rows.at(b % rows.length).at(a % rows[0].length) : rows[b]?.[a]);
  const block = range(9).filter((k) => at(x - 1 + (k % 3), y - 1 + Math.floor(k / 3)) === "o");
  return block.filter((k) => k !== 4).length;
}

function fate(rows, x, y, wraps) {
  const survives = rows[y]?.[x] === "o" ? [2, 3] : [3];
  return survives.includes(neighbourCount(rows, x, y, wraps)) ? "o" : ".";
}

export const nextGeneration = (rows, edges) =>
  grid(rows[0].length, rows.length, (x, y) => fate(rows, x, y, edges === "torus"));

const liveIn = (line) => [...line].filter((symbol) => symbol === "o").length;
const columnsOf = (rows) => grid(rows.length, rows[0].length, (y, x) => rows[y][x]);

/** Mostly true to a hidden board, with some of `next` unstated and some givens at random. */
export const anyReverse = anySize(3)
  .chain(([width, height]) =>
    fc.record({
      edges: fc.constantFrom("dead", "torus"),
      hidden: anyRows(width, height, "o."),
      unstated: anyRows(width, height, "====?"),
      givens: anyRows(width, height, "????????o."),
      counts: fc.constantFrom("none", "none", "rows", "both"),
    }),
  )
  .map(({ edges, hidden, unstated, givens, counts }) => {
    const after = nextGeneration(hidden, edges);
    const next = grid(after[0].length, after.length, (x, y) =>
      unstated[y][x] === "?" ? "?" : after[y][x],
    );
    const rowCounts = counts === "none" ? undefined : hidden.map(liveIn).with(0, null);
    const columnCounts = counts === "both" ? columnsOf(hidden).map(liveIn) : undefined;
    return { kind: "life-reverse", puzzle: { edges, next, givens, rowCounts, columnCounts } };
  });

export function predecessorsByBruteForce({
  edges,
  next,
  givens,
  rowCounts = [],
  columnCounts = [],
}) {
  const pattern = new RegExp(next.join().replaceAll(".", "-").replaceAll("?", "."));
  const hasCounts = (lines, counts) =>
    counts.every((live, at) => live === null || live === liveIn(lines[at]));
  return [...completions(givens, (symbol) => symbol === "?", ".o")].filter(
    (rows) =>
      hasCounts(rows, rowCounts) &&
      hasCounts(columnsOf(rows), columnCounts) &&
      pattern.test(nextGeneration(rows, edges).join().replaceAll(".", "-")),
  ).length;
}

export const anyStill = anySize(3)
  .chain(([width, height]) => anyRows(width, height, "????????????????oo..1234"))
  .map((rows) => ({ kind: "life-still", puzzle: { rows } }));

export function stillLifesByBruteForce({ rows: clues }) {
  const holdsAt = (rows, x, y) =>
    fate(rows, x, y, false) === (rows[y]?.[x] === "o" ? "o" : ".") &&
    (!/\d/.test(clues[y]?.[x] ?? "") || Number(clues[y][x]) === neighbourCount(rows, x, y, false));
  return [...completions(clues, (symbol) => symbol === "?", ".o")].filter((rows) =>
    range(rows.length + 2).every((y) =>
      range(rows[0].length + 2).every((x) => holdsAt(rows, x - 1, y - 1)),
    ),
  ).length;
}

/** Up to three buckets of small numbers, with the last one raised until the sum divides. */
export const anyPartition = fc
  .constantFrom(1, 2, 2, 3, 3)
  .chain((buckets) =>
    fc.array(fc.noBias(fc.nat(6)), { minLength: 3 * buckets, maxLength: 3 * buckets }),
  )
  .map((numbers) => {
    const buckets = numbers.length / 3;
    const shortfall = (buckets - (numbers.reduce((a, b) => a + b) % buckets)) % buckets;
    return reduction(numbers.with(-1, numbers.at(-1) + shortfall));
  });

export function packingsByBruteForce({ numbers }) {
  const buckets = numbers.length / 3;
  const capacity = numbers.reduce((a, b) => a + b) / buckets + 3;
  const found = new Set();
  const deal = (index, loads) => {
    if (loads.some((load) => load.reduce((sum, number) => sum + number + 1, 0) > capacity)) return;
    if (index === numbers.length)
      found.add(
        loads
          .map((load) => load.toSorted().join())
          .sort()
          .join(";"),
      );
    else
      for (const at of range(buckets))
        deal(index + 1, loads.with(at, [...loads[at], numbers[index]]));
  };
  deal(0, Array(buckets).fill([]));
  return found.size;
}

const PICTURES = {
  I: ["####"],
  O: ["##", "##"],
  T: [".#.", "###"],
  L: ["..#", "###"],
  J: ["#..", "###"],
  S: [".##", "##."],
  Z: ["##.", ".##"],
};

function turnsOf(piece) {
  const pictures = [PICTURES[piece]];
  while (pictures.length < 4) pictures.push(columnsOf(pictures.at(-1).toReversed()));
  return [...new Set(pictures.map(String))].map((picture) =>
    picture
      .split(",")
      .flatMap((row, y) => range(row.length).flatMap((x) => (row[x] === "#" ? [[x, y]] : []))),
  );
}

/** The ways to clear a board by dropping each piece straight down, in each turn and column. */
export function dropsByBruteForce(board, [piece, ...rest]) {
  if (!piece) return board.length === 0 ? 1 : 0;
  const width = board[0]?.length ?? 0;
  const plays = turnsOf(piece).flatMap((cells) =>
    range(width).map((left) => {
      const fits = (top) =>
        cells.every(
          ([x, y]) => left + x < width && (top + y < 0 || board[top + y]?.[left + x] === "."),
        );
      let top = -4;
      while (fits(top + 1)) top++;
      if (top < 0) return 0;
      return dropsByBruteForce(
        locked(
          board,
          cells.map(([x, y]) => [left + x, top + y]),
        ),
        rest,
      );
    }),
  );
  return plays.reduce((a, b) => a + b, 0);
}

/**
 * The ways to clear a board if a piece may also shift, and make a quarter turn onto any free cells
 * that include one of its own. A piece is only its cells here: it has no centre and no state.
 */
export function spinsByBruteForce(board, [piece, ...rest]) {
  if (!piece) return board.length === 0 ? 1 : 0;
  const isFree = ([x, y]) =>
    x >= 0 && x < board[0].length && y >= -5 && (y < 0 || board[y]?.[x] === ".");
  const shifted = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);
  const turns = (cells) =>
    [cells.map(([x, y]) => [-y, x]), cells.map(([x, y]) => [y, -x])].flatMap((turned) =>
      cells.flatMap(([x, y]) => turned.map(([a, b]) => shifted(turned, x - a, y - b))),
    );
  const reached = new Map();
  const visit = (cells) => cells.every(isFree) && reached.set(cells.toSorted().join(" "), cells);
  for (const cells of turnsOf(piece)) visit(shifted(cells, 0, -5));
  for (const cells of reached.values()) {
    const shifts = [shifted(cells, -1, 0), shifted(cells, 1, 0), shifted(cells, 0, 1)];
    for (const next of [...shifts, ...turns(cells)]) visit(next);
  }
  return [...reached.values()]
    .filter((cells) => cells.every(([, y]) => y >= 0) && !shifted(cells, 0, 1).every(isFree))
    .reduce((plays, cells) => plays + spinsByBruteForce(locked(board, cells), rest), 0);
}

function locked(board, cells) {
  const isCovered = (a, b) => cells.some(([x, y]) => x === a && y === b);
  const after = grid(board[0].length, board.length, (x, y) =>
    isCovered(x, y) ? "#" : board[y][x],
  );
  return after.filter((row) => row.includes("."));
}
