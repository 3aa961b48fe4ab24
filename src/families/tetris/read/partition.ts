import { Illegible, only, type Reader, type Scan } from "../../../kit/reader.ts";
import { compactContents, compactHeights } from "./compact.ts";
import { falsePartitionHint } from "./hints.ts";
import { accountForAnswer, accountForPuzzle } from "./partition-account.ts";
import { boardIn, times } from "./squares.ts";

const UNIT_ROWS = 5;
const LANE_COLUMNS = 4;
/** The long piece that ends a strip is solid, and the piece in its place elsewhere is shaded. */
const STRIP_ROLES = ["paper", "piece", "shaded-piece", "solid-piece"] as const;

/** The units of each strip. One that does not start with the foot of an L goes on from the last lane. */
function stripHeights(scan: Scan): number[] {
  const heights: number[] = [];
  for (const left of times(scan.width / LANE_COLUMNS, (lane) => LANE_COLUMNS * lane + 0.5)) {
    const isInked = (column: number, row: number): boolean =>
      row < scan.height &&
      scan.roleAt(left + column + 0.5, scan.height - row - 0.5, STRIP_ROLES) !== "paper";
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
      (unit) => scan.roleAt(0.5, scan.height - UNIT_ROWS * unit - 4, STRIP_ROLES) === "solid-piece",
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

export const partitionReader: Reader<"tetris-partition"> = {
  readPuzzle(figure) {
    if (figure("strip").length > 0) {
      return { numbers: compactHeights(figure).map((height) => height - 1) };
    }
    const heights = stripHeights(only(figure, "strips"));
    const labels = only(figure, "heights").texts.toSorted((a, b) => a.x - b.x);
    requireLabels(
      labels.map(({ text }) => text),
      heights,
    );
    const board = figure("board").toReversed().flatMap(boardIn);
    return { numbers: heights.map((height) => height - 1), board };
  },
  readAnswer(figure, { numbers }) {
    if (figure("stacked").length > 0)
      return { buckets: bucketsOf(numbers, compactContents(figure)) };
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
  accountForPuzzle,
  accountForAnswer,
  falseHint: falsePartitionHint,
};
