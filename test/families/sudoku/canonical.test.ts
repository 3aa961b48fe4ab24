import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { canonicalSudoku } from "../../../src/families/sudoku/make/canonical.ts";
import { puzzleId } from "../../../src/kit/identity.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { made, ROWS, several } from "./support.ts";

const range = (length) => [...Array(length).keys()];
const moved = (rows, ys, xs) => ys.map((y) => xs.map((x) => rows[y][x]).join(""));

function scrambled(rows, [width, height], random) {
  const size = rows.length;
  const order = (length) =>
    random
      .shuffle(range(size / length))
      .flatMap((group) => random.shuffle(range(length)).map((at) => group * length + at));
  const symbols = "123456789ABCDEFG".slice(0, size);
  const names = random.shuffle([...symbols]);
  const swapped = moved(rows, order(height), order(width)).map((row) =>
    row.replace(/[^.]/g, (symbol) => names[symbols.indexOf(symbol)]),
  );
  return random.chance(0.5)
    ? { rows: swapped }
    : { rows: transposed(swapped), box: [height, width] };
}

test.each([
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [4, 4],
])("swaps and relabelling keep the form, with boxes of %i x %i", (...box) => {
  const random = seededRandom("swaps");
  const { puzzle, solution } = made({ size: box[0] * box[1], grade: "easy" });
  const sparse = puzzle.rows.map((row, y) => (y < 2 ? row : ".".repeat(row.length)));
  for (const rows of [puzzle.rows, sparse, ...(box[0] < 4 ? [solution.rows] : [])]) {
    const forms = range(5).map(() => canonicalSudoku(scrambled(rows, box, random)));
    expect(new Set(forms)).toEqual(new Set([canonicalSudoku({ rows })]));
  }
});

test("small puzzles share a form just if trying all 128 rearrangements says so", () => {
  const orders = ["0123", "1023", "0132", "1032", "2301", "3201", "2310", "3210"].map((order) => [
    ...order,
  ]);
  const relabelled = (text) =>
    text.replace(/\d/g, (digit) => "abcd"[[...new Set(text.replaceAll(".", ""))].indexOf(digit)]);
  const byForce = (rows) =>
    [rows, transposed(rows)]
      .flatMap((image) =>
        orders.flatMap((ys) => orders.map((xs) => relabelled(moved(image, ys, xs).join("")))),
      )
      .sort()[0];
  const pairs = several(100, { size: 4 }).map(({ puzzle }) => [
    byForce(puzzle.rows),
    canonicalSudoku(puzzle),
  ]);
  const distinct = (key) => new Set(pairs.map(key)).size;
  expect(distinct(String)).toBeLessThan(90);
  expect([distinct(([one]) => one), distinct(([, other]) => other)]).toEqual([
    distinct(String),
    distinct(String),
  ]);
});

test("the full grids of size 4 are of two kinds, as is well known", () => {
  const forms = new Set(several(40, { size: 4 }).map(({ solution }) => canonicalSudoku(solution)));
  expect(forms.size).toBe(2);
});

test("the diagonals count, and so does a swap that breaks them", () => {
  const { puzzle } = made({ variant: "diagonal", grade: "easy" });
  const swapped = (ys, xs) => ({ ...puzzle, rows: moved(puzzle.rows, [...ys], [...xs]) });
  const kept = swapped("102345687", "102345687");
  expect(checkRecord({ kind: "sudoku", puzzle: kept }).status).toBe("verified");
  expect(canonicalSudoku(kept)).toBe(canonicalSudoku(puzzle));
  expect(canonicalSudoku(swapped("102345678", "012345678"))).not.toBe(canonicalSudoku(puzzle));
  expect(canonicalSudoku({ rows: puzzle.rows })).not.toBe(canonicalSudoku(puzzle));
});

test("a jigsaw's regions count, but not their names", () => {
  const [{ puzzle }, other] = several(2, { variant: "jigsaw", grade: "easy" });
  const renamed = puzzle.regions.map((row) => row.replaceAll("a", "Z"));
  expect(canonicalSudoku({ ...puzzle, regions: renamed })).toBe(canonicalSudoku(puzzle));
  expect(canonicalSudoku({ ...puzzle, regions: other.puzzle.regions })).not.toBe(
    canonicalSudoku(puzzle),
  );
});

test("an ill-formed puzzle has a form too, since `import` names it", () => {
  const forms = [
    { rows: ["1.", "..", ".."] },
    { rows: ROWS, box: [2, 5] },
    { rows: ROWS, regions: ["a"] },
  ];
  expect(new Set(forms.map(canonicalSudoku)).size).toBe(3);
});

test("ids never change", () => {
  expect(puzzleId("sudoku", canonicalSudoku({ rows: ROWS }))).toMatchInlineSnapshot(
    `"sudoku-e6xbwcch82t9"`,
  );
});
