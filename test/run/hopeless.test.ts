import { expect, test } from "vitest";
import { generateRecords } from "../../src/index.ts";
import { openConfig } from "../../src/job/config.ts";
import { planSections } from "../../src/job/plan.ts";
import { loadSections, pressFor } from "../../src/run/prepare.ts";
import { advance, newSearch, receive } from "../../src/run/search.ts";
import { catalogue } from "../support/catalogue.ts";
import { scratch } from "../support/cli.ts";

const FILES = {
  "ten.txt": "apple\nbanana\ncherry\norange\nlemon\nmelon\ngrape\npeach\nmango\npapaya\n",
  // Each word shares only its A, and a cell serves two words.
  "star.txt": "ab\nac\nad\n",
};

async function planOf(section: object) {
  const sections = [{ count: 10, ...section }];
  const config = await openConfig({ sections }, catalogue, scratch(FILES));
  const { page } = await pressFor(config, "2026-01-01", false);
  return planSections(config.sections, await loadSections(config), { seed: "s", page })[0];
}

/** How many attempts a slot is allowed, if each spends its whole budget in vain. */
async function budgetsFor(section: object, slot = 0) {
  const search = newSearch((await planOf(section)).slotAt(slot));
  while (advance(search, new Set()).status === "wanting") {
    receive(search, [{ status: "dropped", reason: "stuck", effort: 1 }]);
  }
  return search.attempt;
}

async function make(section: object) {
  const made = [];
  const options = { seed: "s", folder: scratch(FILES) };
  for await (const record of generateRecords({ sections: [section] }, options)) made.push(record);
  return made;
}

const NARROW_WELL = { kind: "tetris-clear", width: 4, pieces: 8, grade: "easy" };
const STRICT_FORTY = { kind: "tetris-partition", buckets: 2, target: 40, strict: true };

test.each([
  [{ kind: "crossword", style: "american", width: 5, height: 21 }, /width.*word of 21 letters/],
  [{ kind: "kriss-kross", use: 200, width: 30, height: 30 }, /200 words.*Raise width and height/],
  [{ ...STRICT_FORTY, grade: "easy" }, /target of 41 or more/],
])("%j is refused before any search", async (section, message) => {
  await expect(planOf(section)).rejects.toThrow(message);
});

test.each([
  [NARROW_WELL, 2],
  [{ kind: "crossword", width: 15, height: 15, theme: "animals", use: 18 }, 1],
  [{ kind: "kriss-kross", style: "american", width: 21, height: 5 }, 2],
  [{ kind: "life-pattern", minCells: 1000 }, 4],
  [{ kind: "life-forward", width: 15, generations: 4, grade: "easy" }, 10],
  [{ kind: "kriss-kross", words: "ten.txt", width: 100, height: 3 }, 10],
  [{ kind: "kriss-kross", use: 10, width: 100, height: 3 }, 25],
  [{ kind: "kriss-kross", use: 60, grade: "hard" }, 2],
  [{ kind: "tetris-partition", buckets: 4, target: 3, claim: "unsolvable" }, 3],
])("%j gives up within %i budgets", async (section, most) => {
  expect(await budgetsFor(section)).toBeLessThanOrEqual(most);
});

test.each([
  { kind: "tetris-clear", pieces: 10 },
  { kind: "crossword", width: 21, height: 21 },
  { kind: "crossword", theme: "animals" },
  { kind: "kriss-kross", use: 200 },
  { kind: "life-pattern", period: 46 },
  { ...NARROW_WELL, patient: true },
])("%j keeps the full effort", async (section) => {
  expect(await budgetsFor(section)).toBe(40);
});

test("only the first slot of each step of a ramp gives up early", async () => {
  const ramp = { kind: "life-pattern", count: 4, minCells: 4, grade: "easy..medium" };
  const budgets = await Promise.all([0, 1, 2, 3].map((slot) => budgetsFor(ramp, slot)));
  expect(budgets).toEqual([4, 40, 4, 40]);
});

test("patience changes no seed", async () => {
  const [usual, patient] = [
    await planOf(NARROW_WELL),
    await planOf({ ...NARROW_WELL, patient: true }),
  ];
  expect(patient.fingerprint).toBe(usual.fingerprint);
});

test("a list that cannot be laid out stops with the word that found no place", async () => {
  const section = { kind: "kriss-kross", count: 10, words: "star.txt", effort: 1 };
  await expect(make(section)).rejects.toThrow(/made 0 of 10.*A[BCD] found no place.*Add longer/);
});

// The strict triples of 40 are 11+12+17, 11+13+16, 11+14+15 and 12+13+15, and any two share a number.
test("a target whose numbers cannot all differ gives equal ones", async () => {
  expect(await make({ ...STRICT_FORTY, count: 2 })).toHaveLength(2);
});
