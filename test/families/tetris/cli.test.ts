import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { puzzlepress, scratch } from "../../support/cli.ts";

const tetris = (line, ...more) => puzzlepress(["tetris", ...line.split(" "), ...more]);
const FIELD = "#####....#/######...#/#######..#/######...#";

test("reduce prints a verified record with its play, and says that the numbers are strict", () => {
  const { status, stdout, stderr } = tetris("reduce 3 4 5 3 4 3 --objective Tetrises");
  const record = JSON.parse(stdout);
  expect([status, record.claim, record.puzzle.objective]).toEqual([0, "unique", "tetrises"]);
  expect(record.solution.moves).toHaveLength(106);
  expect(checkRecord(record).status).toBe("verified");
  expect(stderr).toMatch("are strict");
});

test("reduce exits 0 for numbers with no packing", () => {
  const { status, stdout } = tetris("reduce 1,1,1,1,1,3");
  expect([status, JSON.parse(stdout).claim]).toEqual([0, "unsolvable"]);
});

test("reduce --play prints the game alone", () => {
  const record = JSON.parse(tetris("reduce 1 1 2 --play --rotation srs --agility limited").stdout);
  expect(record).toMatchObject({
    kind: "tetris-play",
    puzzle: { rotation: "srs", agility: "limited", score: 38 },
  });
  expect(checkRecord(record).status).toBe("verified");
});

test("solve counts the queues of a pattern, from a file as Windows saves it", () => {
  const cwd = scratch({ "my field.txt": `\ufeff${FIELD.replaceAll("/", "\r\n")}\r\n` });
  const { stdout } = puzzlepress(
    ["tetris", "solve", "my field.txt", "--queue", "4 of 7", "--hold", "--json"],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({ queues: 840, cleared: 514, proved: true });
});

test("solve reads a fumen from standard input, and prints the play with its fumen", () => {
  const input = "v115@9gI8AeI8AeI8AeI8KeAgH\n";
  const { status, stdout } = puzzlepress(["tetris", "solve", "-", "--queue", "I"], { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/#{9}I\n[\s\S]*10,1 10,2 10,3 10,4[\s\S]*v115@/);
});

test.each([
  [`solve ${FIELD} --queue OOO`, 1, /none exists/],
  [`solve ${FIELD} --queue TIO --objective rows`, 0, /Rows cleared: 4, proved best/],
  [
    `solve ${FIELD} --queue SZSZSZSZ --objective rows --steps 300`,
    3,
    /best found within the budget/,
  ],
  ["reduce 1 2 3 4 5 6 7 8 9 --steps 3", 3, /Undecided/],
  ["reduce 3 -4 5", 2, /-4 is negative/],
  ["solve xxxxxx----/LLLJJJ---- --queue OO", 0, /2 rows: found/],
  ["solve ##..Q./##.... --queue OO", 2, /"Q" is not a square/],
  ["solve list.txt --queue OO", 2, /list.txt: there is no such file/],
  [`solve ${FIELD} --queue TIX`, 2, /--queue: "X" is not a piece/],
])("%s exits %i", (line, code, message) => {
  const { status, stdout, stderr } = tetris(line);
  expect(stdout + stderr).toMatch(message);
  expect(status).toBe(code);
});
