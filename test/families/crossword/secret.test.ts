import { expect, test } from "vitest";
import { krissKross } from "../../../src/families/crossword/kinds.ts";
import { attempt, make } from "../../support/kind.ts";
import { expectVerified, holding, listOf } from "./support.ts";

const list = holding({ "list.txt": listOf(["PLANET", "LEAF", "TREE", "FIG", "ELM"]) });
const params = (secret) => ({ words: "list.txt", effort: 1, secret });

test("each puzzle spells its word of the list, in cells of its own", () => {
  for (const [index, word] of ["LEMA", "PETAL", "LEMA"].entries()) {
    const made = make(krissKross, params(["Le ma", "pétal"]), 1, { ...list, index });
    expectVerified(made);
    const { puzzle, solution } = made;
    expect(puzzle.secret.map(([x, y]) => solution.rows[y][x]).join("")).toBe(word);
    expect(solution.secret).toBe(word);
  }
});

test.each([
  ["quiz", /"quiz" needs Q, U, Z, which no word has/],
  ["4 me", /must be letters alone/],
  ["e".repeat(31), /more than 30 letters/],
])("refuses %s", (secret, message) => {
  expect(() => attempt(krissKross, params(secret), 1, list)).toThrow(message);
});

test("passes over a grid with too few of a letter", () => {
  expect(attempt(krissKross, params("papa"), 1, list)).toMatchObject({
    status: "gave-up",
    detail: expect.stringContaining("the letters of PAPA"),
  });
});
