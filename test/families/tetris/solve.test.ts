import fc from "fast-check";
import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { readQueues } from "../../../src/families/tetris/formats/queue.ts";
import {
  rowsToClear,
  solveBest,
  solveClears,
  withRows,
} from "../../../src/families/tetris/make/solve/problem.ts";
import { locked, routesOf, startGame } from "../../../src/families/tetris/model/game.ts";
import { OBJECTIVES, ROTATIONS } from "../../../src/families/tetris/schema.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { OUTSIDE_VALUES } from "./outside-values.ts";

const ample = () => stepBudget(1e7);
const filled = (rows) => rows.join("").replaceAll(".", "").length;

/** Every play, move by move, with the hold kept as a piece of its own. */
function everyPlay(problem, queue) {
  const plays = new Map();
  const go = (game, held, rest, play) => {
    plays.set(play.key, play);
    const [next, after] = rest;
    const choices = [[next, held, rest.slice(1)]];
    if (problem.hasHold)
      choices.push(held ? [held, next, rest.slice(1)] : [after, next, rest.slice(2)]);
    for (const [piece, keeps, left] of choices.filter(([piece]) => piece)) {
      for (const [key, { squares }] of routesOf(game, piece)) {
        const then = locked(game, squares);
        const cleared = (filled(game.stack) + 4 - filled(then.stack)) / game.width;
        go(then, keeps, left, {
          key: `${play.key}/${key}`,
          rows: play.rows + cleared,
          tetrises: play.tetrises + Number(cleared === 4),
          pieces: play.pieces + 1,
          height: Math.max(play.height, ...squares.map(([, row]) => row)),
          isEmpty: then.stack.length === 0,
        });
      }
    }
  };
  go(startGame(problem), undefined, queue, { key: "", rows: 0, tetrises: 0, pieces: 0, height: 0 });
  return [...plays.values()];
}

test.each(OUTSIDE_VALUES.filter(({ cleared }) => cleared < 1000))(
  "$cleared of $queues queues clear their field, as solution-finder says",
  ({ problem, pattern, cleared, queues }) => {
    const clears = solveClears(problem, readQueues(pattern), false, ample());
    expect(clears).toMatchObject({ cleared, queues, isSettled: true });
    expect(checkRecord(clears.first.record)).toMatchObject({ status: "verified" });
  },
);

test.each([
  { board: ["....", "....", "...."], queue: "LLI", hasHold: false },
  { board: ["....", "....", "...."], queue: "LIL", hasHold: true },
  { board: ["....", "...."], queue: "OIO", hasHold: true },
  { board: ["#....", "#....", "#...."], queue: "TLT", hasHold: true },
])(
  "the perfect clears of $queue are counted as by brute force (hold: $hasHold)",
  ({ queue, ...rest }) => {
    const problem = { ...rest, headroom: 3, rotation: "srs" };
    const plays = everyPlay(problem, queue).filter(
      ({ isEmpty, rows }) => isEmpty && rows === rest.board.length,
    );
    expect(plays.length).toBeGreaterThan(0);
    expect(solveClears(problem, [queue], true, ample()).plays).toBe(plays.length);
  },
);

test("a play that is proved best is as good as any that brute force finds", () => {
  const problems = fc.record({
    board: fc.array(fc.constantFrom(".###", ".###", "..##", ".#.#", "#..."), {
      minLength: 2,
      maxLength: 4,
    }),
    headroom: fc.constantFrom(2, 3, 4, 4),
    rotation: fc.constantFrom(...ROTATIONS),
    agility: fc.constantFrom("unlimited", "limited"),
    hasHold: fc.boolean(),
  });
  fc.assert(
    fc.property(problems, fc.stringMatching(/^[IIOTLJSZ]{2,3}$/), (problem, queue) => {
      const plays = everyPlay(problem, queue);
      for (const objective of OBJECTIVES) {
        const whole = plays.filter(
          ({ pieces }) => objective !== "height" || pieces === queue.length,
        );
        const scores = whole.map((play) => play[objective]).sort((a, b) => a - b);
        const { record, isProved } = solveBest(problem, queue, objective, ample());
        expect([record?.puzzle.score, isProved]).toEqual([
          scores.at(objective === "height" ? 0 : -1),
          true,
        ]);
        if (record) expect(checkRecord(record)).toMatchObject({ status: "verified" });
      }
    }),
    { numRuns: 25 },
  );
});

test("a tetris is set up before it is made", () => {
  const problem = { board: ["...##", "...##", ".####", ".####"], headroom: 8, rotation: "srs" };
  const { record, isProved } = solveBest(problem, "OI", "tetrises", ample());
  expect([record.puzzle.score, isProved]).toEqual([1, true]);
});

test("a spent budget is never passed off as a proof", () => {
  const problem = { board: Array(4).fill(".........."), headroom: 8, rotation: "srs" };
  expect(solveBest(problem, "SZSZSZSZSZ", "rows", stepBudget(2000)).isProved).toBe(false);
  expect(solveClears(problem, ["SZSZSZSZSZ"], false, stepBudget(2000))).toMatchObject({
    cleared: 0,
    isSettled: false,
  });
});

test("a field that no queue could clear says why", () => {
  const solve = (board) =>
    solveClears({ board, headroom: 8, rotation: "srs" }, ["I"], false, ample());
  expect(solve(["#.....", ".#####"]).obstacle).toMatch(/6 empty squares/);
  expect(solve(["....", "...."]).obstacle).toMatch(/needs 2 pieces, and the queue has 1/);
});

test("a field with no height of its own gets as many rows as the queue can fill", () => {
  expect([5, 9, 10].map((pieces) => rowsToClear([".........."], pieces))).toEqual([2, 2, 4]);
  expect(withRows(["#..."], 2)).toEqual(["....", "#..."]);
  expect(withRows(["....", "#..."], 1)).toEqual(["#..."]);
  expect(() => withRows(["#...", "#..."], 1)).toThrow(/filled squares above row 1/);
});

test.each([
  [["..."], /3 columns wide/],
  [[".".repeat(25)], /25 columns wide/],
  [Array(113).fill("...."), /limit of 120/],
  [["....", "####"], /row 2 of the field is full/],
])("an unfit field is refused (%#)", (board, message) => {
  expect(() => solveClears({ board, headroom: 8, rotation: "srs" }, ["I"], false, ample())).toThrow(
    message,
  );
});
