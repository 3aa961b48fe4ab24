// The suite is itself tested by spoiling a family that passes it.

import { join } from "node:path";
import { expect, test } from "vitest";
import { conformance } from "../../src/testing/index.ts";
import { tiny } from "../registry/tiny.ts";
import { scratch } from "../support/cli.ts";

const FIXTURES = {
  broken: { "wrong-half": { puzzle: { whole: 8 }, solution: { half: 3 } } },
  symmetries: ({ puzzle }) => [{ puzzle: { whole: -puzzle.whole } }],
};

async function familyOf(spoil: string) {
  return (await import(join(scratch({ "half.mjs": tiny(spoil) }), "half.mjs"))).default;
}

/** Runs the cases whose names hold `words`, and gives the complaints. */
async function failures(spoil: string, words = "", changes = {}) {
  const cases = await conformance(await familyOf(spoil), { half: { ...FIXTURES, ...changes } });
  const chosen = cases.filter(({ name }) => name.includes(words));
  expect(chosen).not.toEqual([]);
  const messages: string[] = [];
  for (const { run } of chosen) await run().catch(({ message }) => messages.push(message));
  return messages;
}

/** A formula of one variable, whose models all stand for the half `decoded`. */
const formula = (clauses: string, decoded = "whole / 2") => `
  const { read: plain } = checker;
  checker.hasFormula = true;
  checker.read = ({ whole }) => ({ ...plain({ whole }), encode() {
    const formula = new Formula();
    formula.variable();
    for (const clause of ${clauses}) formula.add(clause);
    return { formula, decode: () => ({ half: ${decoded} }), exclude: () => [-1] };
  } });`;

const redrawn = (change: string) => `
  const plain = page.draw;
  page.draw = (puzzle, frame) => {
    const fitted = plain(puzzle, frame);
    const [drawing] = fitted.drawings;
    ${change};
    return fitted;
  };`;

test("a sound family passes every case", async () => {
  expect(await failures(formula("[[1]]"))).toEqual([]);
});

test.each([
  ["breaks the rule", "checker.rules.push('odd');", /no broken record for odd/],
  ["breaks the rule", "checker.rules = [];", /does not list wrong-half/],
  ["breaks the rule", "changeProblem({ faultIn() {}, isSame: () => true });", /is verified/],
  ["breaks the rule", "checker.puzzle = z.never();", /is refuted by malformed/],
  ["formula", "checker.hasFormula = true;", /lacks encode/],
  ["formula", `${formula("[[1]]")} checker.hasFormula = false;`, /has encode/],
  ["formula", formula("[[-1]]"), /no model for a valid solution/],
  ["formula", formula("[]", "0"), /allows a false solution/],
  ["meets its demands", "generator.demands = () => ({ traits: { whole: 1 } });", /wrong-size/],
  ["meets its demands", "changeProblem({ solutions: () => [{ half: 0 }] });", /false solution/],
  [
    "meets its demands and grade",
    "generator.params = generator.params.extend({ grade: z.string() });",
    /measured undefined, not easy/,
  ],
  ["another seed", "generator.plan = () => ({ most: 1 });", /all gave the same puzzle/],
  [
    "the same seed",
    "let calls = 0; generator.plan = () => ({ most: 999 * ++calls });",
    /two records/,
  ],
  ["different canonical forms", "kind.canonical = () => 'one';", /share the form/],
  ["symmetries", "kind.canonical = ({ whole }) => String(whole);", /another canonical form/],
  ["placeholders", "text.de.task = 'Halbiere {was}.';", /has \{was\} in de/],
  ["placeholders", "text.de.extra = 'Mehr';", /extra is in de, but not in English/],
  ["draws within", redrawn("drawing.width = 300"), /larger than its frame of 280/],
  ["draws within", redrawn("drawing.shapes[0].x = -5"), /reaches outside/],
  ["draws within", redrawn("drawing.shapes[1].size = 12"), /under the least type/],
  [
    "lesson",
    "page.lesson = () => [{ type: 'example', puzzle: { whole: 8 }, solution: { half: 3 } }];",
    /wrong-half/,
  ],
  [
    "from a PDF: pocket, de",
    redrawn("if (frame.language === 'de') drawing.shapes.pop()"),
    /puzzle-differs/,
  ],
  [
    "other inks",
    `kind.reader.readPuzzle = (figure) =>
      ({ whole: only(figure, "number").shows("wall", 0.05, 0.1) ? read(figure) : 0 });`,
    /puzzle-differs/,
  ],
  ["as another puzzle", "kind.reader.readPuzzle = () => ({});", /page passes for this one's/],
  ["as another puzzle", "kind.reader.readAnswer = () => ({});", /answer passes for this one's/],
])("the case “%s” can fail (%#)", async (words, spoil, complaint) => {
  expect((await failures(spoil, words))[0]).toMatch(complaint);
});

test("a kind with no generator is tested on its samples, and needs two", async () => {
  const samples = [{ puzzle: { whole: 8 } }, { puzzle: { whole: 10 } }];
  const spoil = "delete kind.generator;";
  expect(await failures(spoil, "another puzzle", { samples })).toEqual([]);
  expect(await failures(spoil, "another puzzle")).toEqual([expect.stringContaining("two samples")]);
});

test("a family that would not load, or a kind with no fixtures, gets no cases", async () => {
  await expect(conformance(await familyOf(""), {})).rejects.toThrow("no fixtures for half");
  await expect(conformance(await familyOf("delete page.draw;"), {})).rejects.toThrow("page.draw");
});
