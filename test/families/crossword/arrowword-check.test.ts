import { expect, test } from "vitest";
import { arrowwordChecker } from "../../../src/families/crossword/check/arrowword.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { checkRecord } from "../../../src/proof/index.ts";
import { arrowword, BROKEN, FILLED } from "./broken-arrowwords.ts";

const check = (record) => checkRecord(checkersOf([arrowwordChecker]), record);

test.each(Object.entries(BROKEN.arrowword))("refutes by %s", (rule, record) => {
  expect(check(record)).toMatchObject({ status: "refuted", rule });
});

test("verifies straight and bent arrows, and a solution word", () => {
  // biome-ignore format: one line
  const secret = [[2, 1], [2, 2], [1, 1]];
  expect(check(arrowword({ secret }, { ...FILLED, secret: "TEA" })).status).toBe("verified");
});

test("refutes a clue that stands in a letter's cell, and two clues for one entry", () => {
  const [across, down] = arrowword({}).puzzle.clues;
  const inLetter = [{ ...across, at: [2, 1] }, down];
  expect(check(arrowword({ clues: inLetter }, FILLED)).rule).toBe("clue-cell");
  expect(check(arrowword({ clues: [across, across, down] }, FILLED)).rule).toBe("stray-clue");
});
