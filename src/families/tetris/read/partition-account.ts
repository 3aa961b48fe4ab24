/** Every mark of a page of Buckets, in either view. */

import { type Account, border, partOf, requireWording, ruling } from "../../../kit/account.ts";
import { requireAt } from "../../../kit/alignment.ts";
import type { Points } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { Illegible, only, type Place, type PrintedFigure, type Scan } from "../../../kit/reader.ts";
import type { PartitionPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { boardIn, times } from "./squares.ts";
import { claimBlocks, claimStack, seamsOf, well } from "./tiles.ts";

const STRIP_COLUMNS = 2;
const BLOCK_ROWS = 2;
/** A ruler has a figure, and a bucket a darker line, at every so many units. */
const RULER_STEP = 5;
const PIECES: readonly Role[] = ["piece", "shaded-piece", "solid-piece"];
/** In points: the room for the ticks of the whole board's ruler, even where that is enlarged. */
const TICK = 12;

interface Size {
  readonly buckets: number;
  readonly capacity: number;
}

function sizeOf({ numbers }: PartitionPuzzle): Size {
  const buckets = numbers.length / 3;
  return { buckets, capacity: numbers.reduce((sum, number) => sum + number + 1, 0) / buckets };
}

/** A, B, C and on, then A2, B2, C2. */
function nameOf(bucket: number): string {
  return String.fromCharCode(65 + (bucket % 26)) + (bucket < 26 ? "" : Math.floor(bucket / 26) + 1);
}

function requireName(place: Place, bucket: number, account: Account): void {
  if (account.caption(place, "below")?.text === nameOf(bucket)) return;
  throw new Illegible(`bucket ${nameOf(bucket)} lacks its letter`);
}

function claimStrip(strip: Scan, account: Account): void {
  const isOdd = Math.round(strip.height / BLOCK_ROWS) % 2 === 1;
  claimBlocks(strip, STRIP_COLUMNS, isOdd ? "shaded-piece" : "piece", account);
}

export function accountForPuzzle(page: PrintedFigure, puzzle: PartitionPuzzle): void {
  const size = sizeOf(puzzle);
  const isCompact = page.figure("strip").length > 0;
  const task = isCompact ? claimCompact(page, size) : claimWholeBoard(page, size);
  // The whole board has its task only where there is room.
  if (!isCompact && task.length === 0) return;
  requireWording(TEXT, task, [["partition.task", { capacity: size.capacity }]], page.replacements);
}

/** Gives the lines of the task. */
function claimCompact({ figure, account }: PrintedFigure, { capacity }: Size): string[] {
  for (const strip of figure("strip")) claimStrip(strip, account);
  account.words(figure("height"));
  for (const label of figure("height")) {
    requireAt(label, label.texts[0], { x: label.width / 2, y: label.height / 2 });
  }
  claimRuler(only(figure, "ruler"), capacity, account);
  const levels = times(capacity, (at) => at + 1);
  const across = (level: number): Points => [0, capacity - level, 1, capacity - level];
  for (const [at, bucket] of figure("empty-bucket").entries()) {
    account.lines(bucket, "grid", levels.map(across));
    account.lines(bucket, "line", levels.filter((it) => it % RULER_STEP === 0).map(across));
    account.lines(bucket, "line", well(bucket));
    requireName(bucket, at, account);
  }
  return account.rest();
}

/** Each figure must stand as far under the topmost as it is less. */
function claimRuler(ruler: Scan, capacity: number, account: Account): void {
  const [brim, ...figures] = ruler.texts.toSorted((a, b) => a.y - b.y);
  const wrong = figures.find(
    ({ text, y }) => Math.abs(capacity - Number(text) - (y - brim.y)) > 0.4 || !/^\d+$/.test(text),
  );
  if (wrong) throw new Illegible(`the ruler has "${wrong.text}" at the wrong height`);
  const cut = (brim.y + (figures[0]?.y ?? 2 * ruler.height - brim.y)) / 2;
  account.words([partOf(ruler, { ...ruler, x: 0, y: 0, height: cut })]);
  account.words([partOf(ruler, { ...ruler, x: 0, y: cut, height: ruler.height - cut })], "muted");
}

/** Gives the lines of the task. How the pieces lie in a strip is left to the eye. */
function claimWholeBoard(
  { figure, account }: PrintedFigure,
  { buckets, capacity }: Size,
): string[] {
  for (const board of figure("board")) {
    const rows = boardIn(board);
    claimStack(board, rows, account);
    account.lines(
      board,
      "line",
      [0, board.width].map((x) => [x, 0, x, board.height]),
    );
    account.optionalLines(board, "line", well(board));
    account.lines(board, "line", seamsOf(board, rows));
    account.optionalLines(board, "line", [...ruling(board), ...border(board)]);
    const width = TICK / board.unit[0];
    account.ornament(partOf(board, { ...board, x: -width, y: 0, width }), { strokes: ["line"] });
  }
  const [strips, heights] = [only(figure, "strips"), only(figure, "heights")];
  claimTiling(
    partOf(strips, {
      x: 0.5,
      y: strips.height - Math.ceil(strips.height),
      width: strips.width,
      height: Math.ceil(strips.height),
    }),
    account,
  );
  account.ornament(heights, { strokes: ["line"] });
  for (const room of account.rooms) account.ornament(room, { strokes: ["faint-grid", "guide"] });
  account.words([partOf(heights, { ...heights, x: -2, y: 0, width: heights.width + 4 })]);
  const labels = new Set([
    ...times(buckets, nameOf),
    ...times(Math.floor(capacity / RULER_STEP) + 1, (at) => `${RULER_STEP * at}`),
    `${capacity}`,
    `= ${capacity}`,
  ]);
  const texts = account.rest();
  // The task is written in one go, and a line of it may be only its number.
  const isTask = (text: string): boolean => !labels.has(text);
  return texts.slice(texts.findIndex(isTask), texts.findLastIndex(isTask) + 1);
}

/** Pieces, with lines only between squares. */
function claimTiling(tiling: Place, account: Account): void {
  account.ornament(tiling, { fills: PIECES });
  account.optionalLines(tiling, "line", [...ruling(tiling), ...border(tiling)]);
}

export function accountForAnswer(
  { figure, account }: PrintedFigure,
  puzzle: PartitionPuzzle,
): void {
  for (const strip of figure("stacked")) {
    claimStrip(strip, account);
    requireAt(strip, strip.texts[0], { x: (STRIP_COLUMNS + strip.width) / 2, y: strip.height / 2 });
    account.lines(
      strip,
      "line",
      [0, strip.height].map((y) => [0, y, strip.width, y]),
    );
  }
  account.words(figure("stacked"));
  for (const [at, bucket] of figure("full-bucket").entries()) requireName(bucket, at, account);

  account.words(figure("sums"));
  account.words(figure("bucket"));
  for (const [at, bucket] of figure("bucket").entries()) {
    const tiling = partOf(bucket, { ...bucket, x: 0, y: 0, width: 3 });
    claimTiling(tiling, account);
    const beside = { x: 3, y: -bucket.height, width: bucket.width - 3, height: 3 * bucket.height };
    account.ornament(partOf(bucket, beside), { fills: ["paper"], strokes: ["guide"] });
    requireName(tiling, at % sizeOf(puzzle).buckets, account);
  }
}
