/** What the three crossword formats share: standard numbering, and the way to and from a record. */

import { UserError } from "../../../kit/errors.ts";
import { oneLine } from "../../../kit/user-text.ts";
import { capitals } from "../../../proof/dialects.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { RecordOf } from "../../../proof/record.ts";
import { solvedDiagram } from "../model/marks.ts";
import { type Direction, diagramOf } from "../model/slots.ts";
import { type Bar, type Clue, type CrosswordPuzzle, type Marks, standInFor } from "../schema.ts";

export type Crossword = RecordOf<"crossword">;

/** Rows of cells: `#` for none, `.` for an empty one, a letter, or the text of a rebus. */
export type Cells = readonly (readonly string[])[];

export interface ReadCrossword {
  readonly record: Crossword;
  /** What the file holds that a record cannot, such as a picture in a clue. */
  readonly notes: readonly string[];
}

export interface CrosswordFormat {
  /** Goes by content alone. */
  recognises(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): ReadCrossword;
  write(record: Crossword): Uint8Array;
  /** What `write` cannot keep of this record. */
  losses?(record: Crossword): string[];
}

export interface Light {
  readonly number: number;
  readonly direction: Direction;
  readonly x: number;
  readonly y: number;
  /** What its cells hold. */
  readonly letters: readonly string[];
}

/** Cells along a side: all that .puz can store, and ten times a Sunday puzzle's. */
const MOST_SIDE = 255;

export function unsupported(what: string): UserError {
  return new UserError(
    `${what} are not supported. Save it as a crossword with Across and Down clues.`,
  );
}

export function cellsOf(rows: readonly string[]): Cells {
  return rows.map((row) => [...row]);
}

/** Every run of two or more cells, by number, with Across before Down. */
export function lightsOf(cells: Cells, bars?: readonly Bar[]): Light[] {
  const texts = cells.flat();
  const rows = cells.map((row) => row.map((cell) => (cell === "#" ? "#" : ".")).join(""));
  return diagramOf(rows, bars).slots.map(({ cells: places, ...slot }) => ({
    ...slot,
    letters: places.map((place) => texts[place]),
  }));
}

/** How one cell is drawn, as the formats have it. */
export interface Look {
  readonly isCircled?: boolean;
  readonly isShaded?: boolean;
  /** Its barred sides, out of `TRBL`. */
  readonly bars?: string;
}

/** A bar may be stated from either side or both. One at a block or at the edge says nothing. */
export function marksOf(cells: Cells, lookAt: (x: number, y: number) => Look): Marks {
  const looks = cells.map((row, y) =>
    row.map((cell, x) => (cell === "#" ? undefined : lookAt(x, y))),
  );
  const marks = { circled: [] as Cell[], shaded: [] as Cell[], bars: [] as Bar[] };
  for (const [y, row] of looks.entries()) {
    for (const [x, look] of row.entries()) {
      if (!look) continue;
      const [at, left, above] = [[x, y] as const, row[x - 1], looks[y - 1]?.[x]];
      if (look.isCircled) marks.circled.push(at);
      if (look.isShaded) marks.shaded.push(at);
      if (left && (look.bars?.includes("L") || left.bars?.includes("R")))
        marks.bars.push({ at, side: "left" });
      if (above && (look.bars?.includes("T") || above.bars?.includes("B")))
        marks.bars.push({ at, side: "top" });
    }
  }
  return Object.fromEntries(Object.entries(marks).filter(([, list]) => list.length > 0));
}

/** The reverse of `marksOf`. */
export function looksOf({ rows, circled = [], shaded = [], bars = [] }: CrosswordPuzzle): Look[][] {
  const looks = cellsOf(rows).map((row) =>
    row.map(() => ({ isCircled: false, isShaded: false, bars: "" })),
  );
  for (const [x, y] of circled) looks[y][x].isCircled = true;
  for (const [x, y] of shaded) looks[y][x].isShaded = true;
  for (const { at, side } of bars) looks[at[1]][at[0]].bars += side === "top" ? "T" : "L";
  return looks;
}

export function clueFor(puzzle: CrosswordPuzzle, { direction, number }: Light): Clue {
  const clue = puzzle[direction].find((each) => each.number === number);
  if (!clue) throw new UserError(`${number} ${direction} has no clue. Add one.`);
  return clue;
}

/** The clue with its enumeration, for formats that have no field for that. */
export function clueText({ clue, enumeration }: Clue): string {
  return oneLine(enumeration ? `${clue} (${enumeration})` : clue);
}

/** The reverse of `clueText`. Figures that do not add up to the length are part of the clue. */
export function parseClue(number: number, text: string, length: number | undefined): Clue {
  const clue = oneLine(text);
  const figures = /\((\d+(?:(?:, ?|-)\d+)*)\)$/.exec(clue.slice(-40));
  const sum = figures?.[1].split(/\D+/).reduce((total, part) => total + Number(part), 0);
  if (!figures || sum !== length) return { number, clue };
  const enumeration = figures[1].replaceAll(" ", "");
  return { number, clue: clue.slice(0, -figures[0].length).trimEnd(), enumeration };
}

export function solutionCells({ puzzle, solution }: Crossword): Cells {
  if (!solution) throw new UserError("a crossword needs its solution to be exported. Add one.");
  const { cells, width } = solvedDiagram(puzzle, solution);
  return solution.rows.map((_, y) => cells.slice(y * width, (y + 1) * width));
}

export function checkSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new UserError("its grid is empty.");
  if (width <= MOST_SIDE && height <= MOST_SIDE) return;
  throw new UserError(`its grid is ${width}x${height}, and the limit is ${MOST_SIDE} a side.`);
}

interface Parts
  extends Pick<CrosswordPuzzle, "across" | "down" | "title" | "author" | "copyright"> {
  /** `.` where the file does not give the answer. */
  readonly answers: Cells;
  readonly marks: Marks;
  /** The letter that is printed in a cell from the start, if any. */
  given(x: number, y: number): string | undefined;
}

export function toCrossword(
  { answers, marks, given, across, down, ...about }: Parts,
  notes: Set<string>,
): Crossword {
  const texts = answers.map((row, y) => row.map((cell, x) => inCapitals(cell, x, y)));
  const isRebus = (text: string): boolean => !/^[#.\p{L}\p{N}]$/u.test(text);
  const rebus = texts.flatMap((row, y) =>
    row.flatMap((text, x) => (isRebus(text) ? [{ at: [x, y] as const, text }] : [])),
  );
  const shownAt = (x: number, y: number): string => {
    const shown = inCapitals(given(x, y) ?? ".", x, y);
    if (shown === "." || !(isRebus(shown) || isRebus(texts[y][x]))) return shown;
    notes.add("a cell that was filled in with more than a letter was left empty.");
    return ".";
  };
  const rows = texts.map((row, y) =>
    row.map((text, x) => (text === "#" ? "#" : shownAt(x, y))).join(""),
  );
  const solved = texts.map((row) =>
    row.map((text) => (isRebus(text) ? standInFor(text) : text)).join(""),
  );
  const stated = Object.entries(about).flatMap(([key, text]) =>
    text?.trim() ? [[key, oneLine(text)]] : [],
  );
  const inOrder = (clues: readonly Clue[]): Clue[] => clues.toSorted((a, b) => a.number - b.number);
  const hasRebus = rebus.length > 0;
  return {
    kind: "crossword",
    puzzle: {
      rows,
      across: inOrder(across),
      down: inOrder(down),
      ...Object.fromEntries(stated),
      ...marks,
      ...(hasRebus && { hasRebus }),
    },
    ...(!solved.some((row) => row.includes(".")) && {
      solution: { rows: solved, ...(hasRebus && { rebus }) },
    }),
  };
}

function inCapitals(cell: string, x: number, y: number): string {
  const text = cell.normalize("NFC").replace(/\s/g, "");
  if (!/^(?!\*\w+$)\P{C}{1,40}$/u.test(text)) {
    throw new UserError(
      `row ${y + 1}, column ${x + 1} of its grid holds no letter, sign or rebus of up to 40 letters.`,
    );
  }
  return capitals(text);
}
