/** Gives a slot its words and its blank grid. Where the size is left open, the page limits it. */

import { maskName, pictureName } from "../../../art/picture-names.ts";
import type { Frame, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { PICTURE_CREDIT } from "../../../kit/gallery.ts";
import type { Slot } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import { counted } from "../../../kit/plural.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Grade } from "../../../proof/record.ts";
import { spellingOf } from "../../../words/spelling.ts";
import type { WordSource } from "../../../words/vocabulary.ts";
import { isComfortable, mostColumns } from "../draw/arrangement.ts";
import { inOrder, opposite } from "../model/directions.ts";
import { DIRECTION_POINTS } from "../model/snags.ts";
import { lengthOf, reversed } from "../model/spelling.ts";
import type { Direction } from "../schema.ts";
import { countAsked, drawHand, type Library, libraryOf, secretOf } from "./hand.ts";
import { directionsNamed, MOST_SIDE, MOST_WORDS, type Params } from "./params.ts";
import { LEAST_POINTS } from "./rating.ts";
import { recipeOf } from "./recipes.ts";
import { blankRows, boxAround, cellCountOf, lineLengths } from "./shape.ts";

/** Cells along a side, where the size is left open. */
const LEAST_SIDE = 7;
/** A shape needs more cells to be known, and has fewer places for a word. */
const SHAPE = { side: 1.45, filling: 0.9, leastSide: 13 };
/** Letters of the words for each cell: what a page that is too small may force, and what no search reaches. */
const FILLING = { tight: 0.72, beyondReach: 2 };
/** A drawn word is no longer than this many of the grid's lines, so that it has a choice of places. */
const LINES_TO_CHOOSE = 8;
/** Letters. A longer word would cost the list a column. */
const LONGEST_DRAWN = 13;

export interface Settings {
  readonly grade?: Grade;
  /** `.` is a cell and `#` none. */
  readonly blank: Rows;
  readonly words: readonly string[];
  readonly spellings?: Readonly<Record<string, string>>;
  readonly directions: readonly Direction[];
  /** The words of the message, if there is one. */
  readonly secret: readonly string[];
  readonly language: Language;
  readonly block?: WordSource;
  readonly credits: readonly string[];
}

/** What the grid must hold. */
interface Load {
  /** Left out where it follows the grid. */
  readonly count?: number;
  readonly meanLength: number;
  readonly longest: number;
  readonly secret: readonly string[];
  readonly filling: number;
  readonly directions: readonly Direction[];
}

export function plan(asked: Params, slot: Slot): Settings {
  const { grade, block } = asked;
  const { page, supplies } = slot;
  const library = libraryOf(asked, slot);
  const count = countAsked(asked, library);
  const whole = count === library.entries.size ? [...library.entries.keys()] : undefined;
  const source = asked.mask && supplies.gallery.deal("silhouettes", asked.mask, slot);
  const load: Load = {
    count,
    meanLength: library.meanLength,
    longest: whole ? Math.max(...whole.map(lengthOf)) : 0,
    secret: secretOf(asked, library, whole !== undefined, slot),
    filling: recipeOf(grade).filling * (source ? SHAPE.filling : 1),
    directions: directionsFor(asked, whole ?? []),
  };
  const blank = blankFor(asked, source ? supplies.mask(source) : undefined, load, page);
  const lines = lineLengths(blank, load.directions);
  const [fitting = 0] = lines;
  const welcome = Math.min(LONGEST_DRAWN, lines[LINES_TO_CHOOSE - 1] ?? fitting);
  const draw = { count: countIn(blank, load), isExact: count !== undefined, secret: load.secret };
  const words = whole ?? drawHand(library, { ...draw, longest: [welcome, fitting] }, slot);
  refuseMisfits(words, load.secret, blank, fitting);
  const isBundledShape = source && pictureName(maskName(source));
  return {
    grade,
    blank,
    words: words.toSorted(),
    spellings: spellingsOf(words, library),
    directions: whole ? load.directions : directionsFor(asked, words),
    secret: load.secret,
    language: page.language,
    block,
    credits: [...library.credits, ...(isBundledShape ? [PICTURE_CREDIT] : [])],
  };
}

/** A word and its reverse, such as STAR and RATS, can only share their cells: one runs backwards. */
function directionsFor(
  { directions: typed, grade }: Params,
  words: readonly string[],
): Direction[] {
  const directions = typed ? directionsNamed(typed) : inOrder(recipeOf(grade).directions);
  if (grade === "easy" && directions.every((it) => DIRECTION_POINTS[it] >= LEAST_POINTS.medium)) {
    const reason =
      "no puzzle is easy unless words may run across or down. Add those, or leave grade out.";
    throw new UserError(reason, { key: "directions" });
  }
  const twin = words.find((word) => word !== reversed(word) && words.includes(reversed(word)));
  if (!twin || directions.some((it) => directions.includes(opposite(it)))) return directions;
  if (!typed) return inOrder([...directions, "W"]);
  const reason = `${twin} is ${reversed(twin)} backwards, so they must share their cells. Add the direction ${opposite(directions[0])}, or take one out.`;
  throw new UserError(reason, { key: "directions" });
}

function roomIn(blank: Rows, { secret, filling }: Load): number {
  const cells = cellCountOf(blank);
  return Math.min(cells * filling, 0.85 * (cells - lengthOf(secret.join(""))));
}

function countIn(blank: Rows, load: Load): number {
  const fitting = Math.round(roomIn(blank, load) / load.meanLength);
  return load.count ?? Math.max(1, Math.min(MOST_WORDS, fitting));
}

/** The usual grid of the grade, made smaller to suit the page, or larger to hold the words. */
function blankFor(asked: Params, mask: Mask | undefined, load: Load, page: Frame): Rows {
  const { width, height } = asked;
  if (width && height) return blankRows({ width, height }, mask);
  if (mask && (width || height)) {
    return blankRows({ width: width ?? MOST_SIDE, height: height ?? MOST_SIDE }, mask);
  }
  const columns = Math.max(LEAST_SIDE, mostColumns(page));
  const boxOf = (side: number): Size =>
    mask
      ? boxAround(mask, side)
      : { width: width ?? Math.min(side, height ? MOST_SIDE : columns), height: height ?? side };
  const blankOf = (side: number): Rows => blankRows(boxOf(side), mask);
  const holds = (blank: Rows, filling: number): boolean =>
    roomIn(blank, { ...load, filling }) >= (load.count ?? 3) * load.meanLength &&
    (load.longest === 0 || lineLengths(blank, load.directions)[0] >= load.longest);
  const suits = (blank: Rows): boolean => {
    const grid = { width: blank[0].length, height: blank.length };
    const longest = load.longest || Math.min(LONGEST_DRAWN, grid.width);
    return isComfortable(
      grid,
      { count: countIn(blank, load), longest },
      load.secret.map(lengthOf),
      page,
    );
  };

  const usual = Math.round(recipeOf(asked.grade).side * (mask ? SHAPE.side : 1));
  const least = width ?? height ?? (mask ? SHAPE.leastSide : LEAST_SIDE);
  let side = width ?? height ?? (load.count && !mask ? Math.ceil(0.7 * usual) : usual);
  let blank = blankOf(side);
  while (side < MOST_SIDE && !holds(blank, load.filling)) blank = blankOf(++side);
  while (side > least && !suits(blank) && holds(blankOf(side - 1), FILLING.tight)) {
    blank = blankOf(--side);
  }
  return blank;
}

function refuseMisfits(
  words: readonly string[],
  secret: readonly string[],
  blank: Rows,
  longestLine: number,
): void {
  const refuse = (key: string, reason: string): never => {
    throw new UserError(reason, { key });
  };
  const grid = `a grid of ${blank[0].length} x ${blank.length}`;
  const single = words.filter((word) => lengthOf(word) < 2).join(", ");
  if (single) refuse("words", `${single} cannot be placed: a word needs two letters.`);
  const long = words.filter((word) => lengthOf(word) > longestLine).join(", ");
  if (long) {
    refuse(
      "width",
      `${long} cannot be placed in ${grid}, whose longest line has ${counted(longestLine, "cell")}. Raise width and height.`,
    );
  }
  const spare = cellCountOf(blank) - lengthOf(secret.join(""));
  if (lengthOf(words.join("")) > FILLING.beyondReach * spare) {
    const load = counted(words.length, "word") + (secret.length > 0 ? " and the message" : "");
    refuse("width", `${load} cannot fit ${grid}. Raise width and height, or lower use.`);
  }
}

/** Of those words that are listed otherwise than they go into the grid, if any are. */
function spellingsOf(words: readonly string[], { entries }: Library): Settings["spellings"] {
  const pairs = words
    .map((word) => [word, spellingOf(entries.get(word) ?? { word, score: 0 })])
    .filter(([word, spelling]) => word !== spelling);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
