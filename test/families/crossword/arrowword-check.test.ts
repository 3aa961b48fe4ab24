import { expect, test } from "vitest";
import { checkRecord as check } from "../../../src/check.ts";
import { arrowword, FILLED } from "./broken-arrowwords.ts";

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
