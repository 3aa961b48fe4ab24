import { expect, test } from "vitest";
import { boxedLayout, layoutOf } from "../../../src/families/sudoku/model/layout.ts";
import { gridOf, indicesOf } from "../../../src/families/sudoku/model/symbols.ts";
import { apply, TECHNIQUES } from "../../../src/families/sudoku/model/techniques.ts";
import { Worksheet } from "../../../src/families/sudoku/model/worksheet.ts";
import { several } from "./support.ts";

const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const bitsOf = (digits) => [...digits].reduce((bits, digit) => bits | (1 << (digit - 1)), 0);

/** Cells are named by row and column. Every cell has every mark, unless `marksAt` says otherwise. */
function crossedOut(name, marksAt) {
  const sheet = new Worksheet(boxedLayout([3, 3]));
  const nameOf = (cell) => `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
  sheet.marks.set(sheet.marks.map((_, cell) => bitsOf(marksAt(nameOf(cell)) ?? NINE)));
  const before = [...sheet.marks];
  for (const step of TECHNIQUES.find((it) => it.name === name).find(sheet)) apply(sheet, step);
  const lost = before.map((marks, cell) =>
    indicesOf(marks & ~sheet.marks[cell])
      .map((index) => index + 1)
      .join(""),
  );
  return lost.flatMap((digits, cell) => (digits ? [`${nameOf(cell)}-${digits}`] : [])).join(" ");
}

const only = (marks) => (cell) => marks[cell];
/** These digits are not marked in the cells that match. */
const without = (digits, cells) => (cell) =>
  cells.test(cell) ? NINE.filter((digit) => !digits.includes(digit)) : undefined;

// biome-ignore format: one case a line
test.each([
  ["locked", without("5", /[23][123]/), "14-5 15-5 16-5 17-5 18-5 19-5"],
  ["locked", without("5", /1[4-9]/), "21-5 22-5 23-5 31-5 32-5 33-5"],
  ["naked-pair", only({ 11: "27", 15: "27" }), "12-27 13-27 14-27 16-27 17-27 18-27 19-27"],
  ["naked-triple", only({ 11: "12", 15: "23", 19: "13" }), "12-123 13-123 14-123 16-123 17-123 18-123"],
  ["hidden-pair", without("38", /1[^27]/), "12-1245679 17-1245679"],
  ["hidden-triple", without("123", /[^159]4/), "14-456789 54-456789 94-456789"],
  ["x-wing", without("4", /[14][^28]|[5-9][28]/), "22-4 28-4 32-4 38-4"],
  ["swordfish", without("4", /1[^14]|4[^47]|7[^17]|[3569][147]/), "21-4 24-4 27-4 81-4 84-4 87-4"],
  ["xy-wing", only({ 11: "12", 18: "13", 41: "23" }), "48-3"],
  ["xyz-wing", only({ 11: "123", 18: "13", 22: "23" }), "12-3 13-3"],
  ["xy-wing", only({ 11: "12", 18: "13", 41: "13" }), ""],
])("%s crosses out just what it should (%#)", (name, marksAt, expected) => {
  expect(crossedOut(name, marksAt)).toBe(expected);
});

test.each(["classic", "diagonal", "jigsaw"])(
  "no step crosses out a true symbol of a %s puzzle",
  (variant) => {
    let steps = 0;
    for (const { puzzle, solution } of several(5, { variant, grade: "hard" })) {
      const sheet = new Worksheet(layoutOf(puzzle)).load(gridOf(puzzle.rows));
      const truth = gridOf(solution.rows);
      sheet.fillSingles();
      for (const { targets, crossedOut } of TECHNIQUES.flatMap(({ find }) => find(sheet))) {
        expect(targets.filter((cell) => truth[cell] & crossedOut)).toEqual([]);
        steps++;
      }
    }
    expect(steps).toBeGreaterThan(20);
  },
);
