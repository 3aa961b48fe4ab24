import {
  type Figure,
  Illegible,
  type Reader,
  type Readers,
  type Scan,
} from "../../../kit/reader.ts";
import type { Rows } from "../../../proof/grid.ts";

/** Filled squares are darker than this, and an answer's pieces paler. */
const FILLED = 0.2;
const ANY_INK = 0.05;
/** The long piece that ends a strip is black, and the piece in its place elsewhere is grey. */
const DARK = 0.7;

const UNIT_ROWS = 5;
const LANE_COLUMNS = 4;

/** The pieces as a queue shows them, in two rows of four squares. */
const SHAPES = new Map([
  ["..../####", "I"],
  ["##../##..", "O"],
  [".#../###.", "T"],
  ["..#./###.", "L"],
  ["#.../###.", "J"],
  [".##./##..", "S"],
  ["##../.##.", "Z"],
]);

function times<Item>(count: number, item: (at: number) => Item): Item[] {
  return Array.from({ length: Math.round(count) }, (_, at) => item(at));
}

function only(figure: Figure, name: string): Scan {
  const [scan] = figure(name);
  if (!scan) throw new Illegible(`it has no ${name}`);
  return scan;
}

function squaresIn(scan: Scan): Rows {
  const markAt = (x: number, y: number): string =>
    scan.inkAt(x + 0.5, y + 0.5) > FILLED ? "#" : ".";
  return times(scan.height, (y) => times(scan.width, (x) => markAt(x, y)).join(""));
}

/** The units of each strip. One that does not start with the foot of an L goes on from the last lane. */
function stripHeights(scan: Scan): number[] {
  const heights: number[] = [];
  for (const left of times(scan.width / LANE_COLUMNS, (lane) => LANE_COLUMNS * lane + 0.5)) {
    const isInked = (column: number, row: number): boolean =>
      row < scan.height && scan.inkAt(left + column + 0.5, scan.height - row - 0.5) > ANY_INK;
    let units = 0;
    while (isInked(2, UNIT_ROWS * units + 3)) units++;
    heights.push(units + (isInked(0, 0) ? (heights.pop() ?? 0) : 0));
  }
  return heights;
}

function requireLabels(labels: readonly string[], heights: readonly number[]): void {
  if (labels.join() === heights.join()) return;
  throw new Illegible(`strips of heights ${heights.join(", ")} are labelled ${labels.join(", ")}`);
}

/** The heights in one bucket of an answer, from the bottom up through its panels. */
function stackedHeights(panels: readonly Scan[]): number[] {
  const endsStrip = panels.flatMap((scan) =>
    times(
      Math.floor(scan.height / UNIT_ROWS + 0.01),
      (unit) => scan.inkAt(0.5, scan.height - UNIT_ROWS * unit - 4) > DARK,
    ),
  );
  const ends = endsStrip.flatMap((isEnd, unit) => (isEnd ? [unit + 1] : []));
  const heights = ends.map((end, at) => end - (ends[at - 1] ?? 0));
  const labels = panels.flatMap(({ texts }) => texts.toSorted((a, b) => b.y - a.y));
  requireLabels(
    labels.map(({ text }) => text),
    heights,
  );
  return heights;
}

/** The sums over an answer must say what its tiling shows. */
function requireSums({ texts }: Scan, contents: readonly number[][]): void {
  const printed = texts.map(({ text }) => text).join(" ");
  const sums = printed.split(/ ?[A-Z]\d*: /).slice(1);
  const shown = contents.map(
    (heights) => `${heights.join(" + ")} = ${heights.reduce((a, b) => a + b, 0)}`,
  );
  if (sums.join() === shown.join()) return;
  throw new Illegible(`buckets that hold ${shown.join(", ")} are summed up as ${printed}`);
}

/** Each number's bucket. The page cannot tell equal strips apart, so the earlier gets the earlier. */
function bucketsOf(numbers: readonly number[], contents: number[][]): number[] {
  const buckets = numbers.map((number) => {
    const bucket = contents.findIndex((heights) => heights.includes(number + 1));
    if (bucket < 0) throw new Illegible(`no bucket holds the strip of height ${number + 1}`);
    contents[bucket].splice(contents[bucket].indexOf(number + 1), 1);
    return bucket;
  });
  if (contents.flat().length > 0) throw new Illegible("it has more strips than its puzzle");
  return buckets;
}

const partition: Reader<"tetris-partition"> = {
  readPuzzle(figure) {
    const heights = stripHeights(only(figure, "strips"));
    const labels = only(figure, "heights").texts.toSorted((a, b) => a.x - b.x);
    requireLabels(
      labels.map(({ text }) => text),
      heights,
    );
    const board = figure("board").toReversed().flatMap(squaresIn);
    return { numbers: heights.map((height) => height - 1), board };
  },
  readAnswer(figure, { numbers }) {
    const count = numbers.length / 3;
    const contents = times(count, (bucket) =>
      stackedHeights(figure("bucket").filter((_, at) => at % count === bucket)),
    );
    requireSums(only(figure, "sums"), contents);
    return { buckets: bucketsOf(numbers, contents) };
  },
  shownAnswer({ numbers }, { buckets }) {
    const contents = times(numbers.length / 3, (bucket) =>
      numbers.flatMap((number, at) => (buckets[at] === bucket ? [number + 1] : [])),
    );
    return { buckets: bucketsOf(numbers, contents) };
  },
};

function readQueue(figure: Figure): string {
  const rows = squaresIn(only(figure, "queue"));
  const order = only(figure, "order").texts.toSorted((a, b) => a.y - b.y);
  const pieces = times((rows.length + 1) / 3, (at) => {
    const piece = SHAPES.get(rows.slice(3 * at, 3 * at + 2).join("/"));
    if (!piece) throw new Illegible(`piece ${at + 1} is none of the seven`);
    if (order[at]?.text !== String(at + 1)) throw new Illegible(`piece ${at + 1} lacks its number`);
    return piece;
  });
  return pieces.join("");
}

const clear: Reader<"tetris-clear"> = {
  readPuzzle: (figure) => ({ board: squaresIn(only(figure, "board")), pieces: readQueue(figure) }),
  readAnswer(figure) {
    const scan = only(figure, "board");
    const markAt = (x: number, y: number): string => {
      const number = scan.textIn(x, y, 1, 1);
      return /^\d+$/.test(number) ? Number(number).toString(36) : ".";
    };
    return { rows: squaresIn(scan).map((row, y) => row.replace(/\./g, (_, x) => markAt(x, y))) };
  },
};

const play: Reader<"tetris-play"> = {
  readPuzzle(figure) {
    const lines = only(figure, "pieces").texts.map(({ text }) => text.replaceAll(" ", ""));
    return { board: squaresIn(only(figure, "board")), pieces: lines.join("") };
  },
};

export const tetrisReaders: Readers = {
  "tetris-partition": partition,
  "tetris-clear": clear,
  "tetris-play": play,
};
