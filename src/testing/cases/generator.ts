/** A generator makes what its slot asks for, and a seed alone decides which. */

import assert from "node:assert/strict";
import { asJson } from "../../io/json.ts";
import { stepBudget } from "../../kit/budget.ts";
import { DEFAULT_STEPS } from "../../proof/budget.ts";
import type { Case } from "../fixtures.ts";
import type { Subject } from "../subject.ts";

export function generatorCases({ kind, params, slotFor, pair, verified }: Subject): Case[] {
  if (params.length === 0) return [];
  return [
    ...params.map((typed) => ({
      name: `makes a verified puzzle that meets its demands and grade, with ${JSON.stringify(typed)}`,
      async run() {
        const slot = await slotFor(typed);
        verified(slot.record(), slot.demands);
      },
    })),
    {
      name: "rates its own puzzles as it graded them, if it has `rate`",
      async run() {
        for (const typed of params) {
          const made = (await slotFor(typed)).record();
          const { grade, measures, puzzle, solution } = { ...made, ...verified(made) };
          if (!kind.rate || !grade || !solution) continue;
          const rating = kind.rate(puzzle, solution, stepBudget(DEFAULT_STEPS));
          assert.deepEqual(
            { grade: rating?.grade, score: rating?.score },
            { grade, score: measures?.score },
            `With ${JSON.stringify(typed)}, rate gives ${JSON.stringify(rating)}, but the record has ${grade} and the measure score ${measures?.score}.`,
          );
        }
      },
    },
    {
      name: "makes another puzzle from another seed",
      run: async () => void (await pair()),
    },
    {
      name: "makes the same record from the same seed",
      async run() {
        for (const typed of params) {
          const [slot, again] = [await slotFor(typed), await slotFor(typed)];
          // Settings reach a queue's workers as JSON.
          const records = [slot.record(), again.remake(asJson(again.settings))];
          assert(
            JSON.stringify(records[0]) === JSON.stringify(records[1]),
            `One seed gave two records with ${JSON.stringify(typed)}. Take all chance from random, keep no state, and let settings be plain JSON.`,
          );
        }
      },
    },
  ];
}
