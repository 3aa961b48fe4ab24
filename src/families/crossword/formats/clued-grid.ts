/** What the three crossword formats share: standard numbering, and the way to and from a record. */

import { UserError } from "../../../kit/errors.ts";
import type { RecordOf } from "../../../proof/record.ts";
import { plainLine } from "../../../words/lists/table.ts";
import type { Clue, CrosswordPuzzle } from "../schema.ts";

export type Crossword = RecordOf<"crossword">;
export type Direction = "across" | "down";

/** Rows of cells: `#` for none, `.` for an empty one, or a letter. */
export type Cells = readonly (readonly string[])[];

export interface ReadCrossword {
  readonly record: Crossword;
  /** What the file holds that a record cannot, such as circled squares. */
  readonly notes: readonly string[];
}

export interface CrosswordFormat {
  /** Goes by content, and needs only the first few thousand bytes. */
  recognises(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array): ReadCrossword;
  write(record: Crossword): Uint8Array;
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
export const MOST_SIDE = 255;

export const CIRCLES_NOTE = "its circled or shaded squares were read as plain ones.";

export function unsupported(what: string): UserError {
  return new UserError(`${what} are not supported. Only plain crosswords can be checked.`);
}

export function cellsOf(rows: readonly string[]): Cells {
  return rows.map((row) => [...row]);
}

/** Every run of two or more cells, by number, with Across before Down. */
export function lightsOf(cells: Cells): Light[] {
  const isOpen = (x: number, y: number): boolean => (cells[y]?.[x] ?? "#") !== "#";
  const lights: Light[] = [];
  for (const [y, row] of cells.entries()) {
    for (const x of row.keys()) {
      const number = (lights.at(-1)?.number ?? 0) + 1;
      for (const [direction, dx, dy] of [
        ["across", 1, 0],
        ["down", 0, 1],
      ] as const) {
        if (isOpen(x - dx, y - dy)) continue;
        const letters: string[] = [];
        for (let at = 0; isOpen(x + at * dx, y + at * dy); at++) {
          letters.push(cells[y + at * dy][x + at * dx]);
        }
        if (letters.length > 1) lights.push({ number, direction, x, y, letters });
      }
    }
  }
  return lights;
}

export function clueFor(puzzle: CrosswordPuzzle, { direction, number }: Light): Clue {
  const clue = puzzle[direction].find((each) => each.number === number);
  if (!clue) throw new UserError(`${number} ${direction} has no clue. Add one.`);
  return clue;
}

/** The clue with its enumeration, for formats that have no field for that. */
export function clueText({ clue, enumeration }: Clue): string {
  return plainLine(enumeration ? `${clue} (${enumeration})` : clue);
}

/** The reverse of `clueText`. Figures that do not add up to the length are part of the clue. */
export function parseClue(number: number, text: string, length: number | undefined): Clue {
  const clue = plainLine(text);
  const figures = /\((\d+(?:(?:, ?|-)\d+)*)\)$/.exec(clue.slice(-40));
  const sum = figures?.[1].split(/\D+/).reduce((total, part) => total + Number(part), 0);
  if (!figures || sum !== length) return { number, clue };
  const enumeration = figures[1].replaceAll(" ", "");
  return { number, clue: clue.slice(0, -figures[0].length).trimEnd(), enumeration };
}

/** Finds lights by the name that a file gives them. */
export function lightFinder(
  cells: Cells,
): (direction: Direction, number: number) => Light | undefined {
  const lights = new Map(lightsOf(cells).map((light) => [light.direction + light.number, light]));
  return (direction, number) => lights.get(direction + number);
}

export function solutionCells({ solution }: Crossword): Cells {
  if (!solution) throw new UserError("a crossword needs its solution to be exported. Add one.");
  return cellsOf(solution.rows);
}

export function checkSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new UserError("its grid is empty.");
  if (width <= MOST_SIDE && height <= MOST_SIDE) return;
  throw new UserError(`its grid is ${width}x${height}, and the limit is ${MOST_SIDE} a side.`);
}

interface Parts extends Omit<CrosswordPuzzle, "rows"> {
  /** `.` where the file does not give the answer. */
  readonly answers: Cells;
  /** The letter that is printed in a cell from the start, if any. */
  given(x: number, y: number): string | undefined;
}

export function toCrossword({ answers, given, across, down, ...about }: Parts): Crossword {
  const rows = answers.map((row, y) =>
    row.map((cell, x) => (cell === "#" ? "#" : capital(given(x, y) ?? ".", x, y))).join(""),
  );
  const solved = answers.map((row, y) => row.map((cell, x) => capital(cell, x, y)).join(""));
  const stated = Object.entries(about).flatMap(([key, text]) =>
    text?.trim() ? [[key, text.trim()]] : [],
  );
  return {
    kind: "crossword",
    puzzle: { rows, across, down, ...Object.fromEntries(stated) },
    ...(!solved.some((row) => row.includes(".")) && { solution: { rows: solved } }),
  };
}

function capital(cell: string, x: number, y: number): string {
  const letter = cell.normalize("NFC");
  if (/^[\p{L}\p{N}]{2,}$/u.test(letter)) throw unsupported("rebus squares");
  if (!/^[#.\p{L}\p{N}]$/u.test(letter)) {
    throw new UserError(`row ${y + 1}, column ${x + 1} of its grid holds no letter or digit.`);
  }
  // ß would become two letters.
  return [...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter;
}
