import { PICTURE_REGION } from "../../../kit/gallery.ts";
import { mirroredScan } from "../../../kit/mirror.ts";
import { pictureClue, pictureIn } from "../../../kit/picture-clues.ts";
import {
  eachCell,
  type Figure,
  Illegible,
  only,
  type Reader,
  type Scan,
} from "../../../kit/reader.ts";
import { isRightToLeft } from "../../../kit/scripts.ts";
import { unspaced, withoutTypography } from "../../../kit/typography.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Bar, Clue } from "../schema.ts";
import { accountForAnswer, accountForCrossword, accountForKrissKross } from "./account.ts";
import { areFromRight, directionOf, facing, fromStart } from "./direction.ts";
import { falseNumberedHint, falsePlacedHint } from "./hint.ts";
import { isNumber, isShaded, readMarks, readRebus, shownMarks, shownRebus } from "./marks.ts";
import { numberedCells } from "./numbers.ts";
import { isSecretNumber, readSecretCells, readSecretWord, withShownSecret } from "./secret.ts";

/** A line of a clue that is indented by this share of the number's room goes on with a broken word. */
const LEAST_INSET = 0.12;

interface Grid {
  readonly rows: string[];
  readonly cells: readonly string[][];
  /** The number printed in each cell, by `x,y`. */
  readonly numbers: Map<string, string>;
}

export function readGrid(figure: Figure): Grid {
  const scan = only(figure, "grid");
  const cells = eachCell(scan, (x, y): string => (isCell(scan, x, y) ? "." : "#"));
  const numbers = new Map<string, string>();
  for (const found of scan.texts.filter((it) => !isSecretNumber(it))) {
    const { text, x, y } = found;
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (isNumber(found)) numbers.set(`${column},${row}`, text);
    else if (cells[row]?.[column] === ".") cells[row][column] = text;
    else throw new Illegible(`"${text}" is not alone in a white cell`);
  }
  expectRuled(scan, cells);
  return { rows: cells.map((row) => row.join("")), cells, numbers };
}

function secretIn(figure: Figure): Cell[] | undefined {
  return readSecretCells(only(figure, "grid").texts, figure);
}

function isLine(scan: Scan, x: number, y: number): boolean {
  return scan.roleAt(x, y, ["paper", "line"]) === "line";
}

/** In a design whose backdrop is bare paper, only its four sides make a white square a cell. */
function isCell(scan: Scan, x: number, y: number): boolean {
  if (!scan.shows("paper", x + 0.5, y + 0.5)) return isShaded(scan, x, y);
  if (!scan.shows("backdrop", x + 0.5, y + 0.5)) return true;
  const isBlock = (column: number, row: number): boolean =>
    Math.min(column, row, scan.width - column - 0.5, scan.height - row - 0.5) >= 0 &&
    scan.shows("block", column + 0.5, row + 0.5);
  // No line is drawn along a block.
  return [-1, 1].every(
    (by) =>
      (isLine(scan, x + 0.5 + by / 2, y + 0.5) || isBlock(x + by, y)) &&
      (isLine(scan, x + 0.5, y + 0.5 + by / 2) || isBlock(x, y + by)),
  );
}

/** Without the line between them, two cells would read as one. */
export function expectRuled(scan: Scan, cells: readonly string[][]): void {
  for (const [y, row] of cells.entries()) {
    for (const [x, cell] of row.entries()) {
      const isRuled = (row[x - 1] ?? "#") === "#" || isLine(scan, x, y + 0.5);
      const isTopped = (cells[y - 1]?.[x] ?? "#") === "#" || isLine(scan, x + 0.5, y);
      if (cell === "#" || (isRuled && isTopped)) continue;
      throw new Illegible(`the cell in row ${y + 1}, column ${x + 1} lacks a side`);
    }
  }
}

/** A solver finds an entry by the number in its first cell, so those must be the standard ones. */
function expectNumbered({ cells, numbers }: Grid, bars: readonly Bar[] = []): void {
  const due = new Map(numberedCells(cells, bars).map((cell, at) => [`${cell}`, String(at + 1)]));
  for (const [y, row] of cells.entries()) {
    for (const x of row.keys()) {
      if (numbers.get(`${x},${y}`) === due.get(`${x},${y}`)) continue;
      throw new Illegible(`the cell in row ${y + 1}, column ${x + 1} is wrongly numbered`);
    }
  }
}

/** The number hangs in the first unit of a clue's region. A clue with no words has the next picture. */
function readClue(scan: Scan, pictures: Scan[]): Clue {
  const isFromRight = scan.texts[0]?.x > scan.width - 1;
  const [number, ...lines] = (isFromRight ? mirroredScan(scan) : scan).texts;
  if (!number || number.x > 1 || !/^\d+$/.test(number.text)) {
    throw new Illegible("a clue has no number");
  }
  const picture = lines.length === 0 && pictures.shift()?.picture();
  if (picture) return { number: Number(number.text), clue: pictureClue(picture) };
  const parts = lines.map(({ text, left, y }, at) => {
    const goesOn = at > 0 && y > lines[at - 1].y + 0.5 && left > lines[0].left + LEAST_INSET;
    return goesOn ? text : ` ${text}`;
  });
  return { number: Number(number.text), clue: withoutTypography(parts.join("")) };
}

function shownClue({ number, clue, enumeration }: Clue): Clue {
  if (pictureIn(clue)) return { number, clue };
  return { number, clue: withoutTypography(enumeration ? `${clue} (${enumeration})` : clue) };
}

function readByline(scans: readonly Scan[]): string | undefined {
  return shownByline(scans.flatMap(({ texts }) => texts.map(({ text }) => text)).join(""));
}

/** A line may break inside a word that is too long for it, so a byline's spaces are not compared. */
function shownByline(text = ""): string | undefined {
  return unspaced(text) || undefined;
}

/**
 * The page's list is compared as it is spelt, under a key of its own: the checker needs `words` as
 * they go into the cells, and itself holds each spelling to its word.
 */
export const krissKrossReader: Reader<"kriss-kross"> = {
  readPuzzle(figure) {
    const list = figure("word")
      .map(({ texts }) => withoutTypography(texts.map(({ text }) => text).join(" ")))
      .sort();
    const asRead = fromStart(figure, isRightToLeft(list.join(" ")));
    return { rows: readGrid(asRead).rows, secret: secretIn(asRead), list };
  },
  readAnswer: (figure, printed) => ({
    rows: readGrid(fromStart(figure, isRightToLeft(printed.words.join(" ")))).rows,
    secret: readSecretWord(figure),
  }),
  shownAnswer: withShownSecret,
  // The list shows spellings, and the checker proves that those stand for the words.
  shown: (puzzle) => ({
    ...puzzle,
    list: puzzle.words.map((word) => withoutTypography(puzzle.spellings?.[word] ?? word)).sort(),
  }),
  accountForPuzzle: (page, puzzle) =>
    accountForKrissKross(facing(page, isRightToLeft(puzzle.words.join(" "))), puzzle),
  accountForAnswer: (page, puzzle, solution) =>
    accountForAnswer(facing(page, isRightToLeft(puzzle.words.join(" "))), puzzle, solution),
  falseHint: falsePlacedHint,
};

export const crosswordReader: Reader<"crossword"> = {
  readPuzzle(page) {
    const isFromRight = areFromRight(only(page, "grid").texts.filter(isNumber));
    const figure = fromStart(page, isFromRight);
    const grid = readGrid(figure);
    const marks = readMarks(only(figure, "grid"), grid.cells);
    expectNumbered(grid, marks.bars);
    const pictures = [...figure(PICTURE_REGION)];
    const cluesIn = (name: string): Clue[] => figure(name).map((scan) => readClue(scan, pictures));
    const clues = { across: cluesIn("across"), down: cluesIn("down") };
    return {
      ...marks,
      rows: grid.rows,
      secret: secretIn(figure),
      ...clues,
      direction: directionOf({ ...clues, direction: isFromRight ? "rtl" : "ltr" }),
      title: readByline(figure("title")),
      author: readByline(figure("author")),
    };
  },
  readAnswer: (figure, printed) => ({
    ...readRebus(figure, readGrid(fromStart(figure, directionOf(printed) === "rtl")).cells),
    secret: readSecretWord(figure),
  }),
  shownAnswer: (puzzle, solution) => withShownSecret(puzzle, shownRebus(solution)),
  shown: (puzzle) => ({
    ...puzzle,
    ...shownMarks(puzzle),
    direction: directionOf(puzzle),
    across: puzzle.across.map(shownClue),
    down: puzzle.down.map(shownClue),
    title: shownByline(puzzle.title),
    author: shownByline(puzzle.author),
  }),
  accountForPuzzle: (page, puzzle) =>
    accountForCrossword(facing(page, puzzle.direction === "rtl"), puzzle),
  accountForAnswer: (page, puzzle, solution) =>
    accountForAnswer(facing(page, puzzle.direction === "rtl"), puzzle, solution),
  falseHint: falseNumberedHint,
};
