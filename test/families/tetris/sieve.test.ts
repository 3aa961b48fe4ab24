// The kernel's bitboards, held against the searches that work on boards of any size.

import { expect, test } from "vitest";
import { restingPlays } from "../../../src/families/tetris/check/resting-plays.ts";
import { clearKind } from "../../../src/families/tetris/kinds.ts";
import { sieveFor } from "../../../src/families/tetris/make/clear/sieve.ts";
import {
  boardOf,
  PROFILES,
  randomSkyline,
} from "../../../src/families/tetris/make/clear/skyline.ts";
import { trailsOn } from "../../../src/families/tetris/make/clear/trails.ts";
import { clearSearch } from "../../../src/families/tetris/make/solve/perfect-clear.ts";
import { fieldOf } from "../../../src/families/tetris/model/field.ts";
import { rulesOf } from "../../../src/families/tetris/model/game.ts";
import { PIECES } from "../../../src/families/tetris/schema.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { budgetOf } from "../../../src/proof/budget.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { take } from "../../../src/proof/search.ts";
import { settingsOf } from "../../../src/testing/make.ts";

test.each([
  { width: 4, rows: 6, pieces: 4, boards: 30 },
  { width: 6, rows: 5, pieces: 5, boards: 30 },
  { width: 12, rows: 3, pieces: 5, boards: 60 },
  { width: 8, rows: 8, pieces: 8, boards: 12 },
])("the sieve agrees with the plain searches on %j", ({ boards, ...size }) => {
  const random = seededRandom("sieve");
  const budget = stepBudget(Infinity);
  const sieve = sieveFor(size, loadKernel("tetris"), budget);
  let found = 0;
  for (let tried = 0; tried < boards; tried++) {
    const skyline = randomSkyline(size, PROFILES[0], random);
    const board = boardOf(skyline, size);
    const bag = random.shuffle([...PIECES]);
    if (size.pieces > bag.length) bag.unshift("T");
    const head = bag.splice(0, size.pieces - 2);
    const mostCovered = random.pick([0, 1, 4]);
    const rules = rulesOf({ board, headroom: 8, rotation: "drop" });
    const search = clearSearch(fieldOf(board), { rules, most: 1, mostCovered }, budget);
    const clearing = bag
      .flatMap((first) =>
        bag.flatMap((last) => (first === last ? [] : head.join("") + first + last)),
      )
      .filter((pieces) => search.count(pieces) > 0);
    sieve.load(skyline);
    expect(sieve.orders(head, bag, mostCovered).sort()).toEqual(clearing.sort());
    for (const pieces of clearing) {
      const plays = take(2, restingPlays({ board, pieces }, new Set(), budgetOf()));
      expect(sieve.isUnique(pieces)).toBe(plays.length === 1);
      expect(sieve.work(pieces)).toBe(trailsOn({ board, pieces }, budget).work());
      found++;
    }
  }
  expect(found).toBeGreaterThan(0);
});

test("every board that can be asked for fits the kernel's 64 squares", () => {
  for (const width of [undefined, 4, 5, 6, 7, 8, 9, 10, 11, 12]) {
    for (const pieces of [undefined, 3, 4, 5, 6, 7, 8, 9, 10]) {
      for (const grade of pieces > 8 ? GRADES.slice(1) : GRADES) {
        const { sizes } = settingsOf(clearKind.generator, { grade, width, pieces }, {});
        for (const size of sizes) expect(size.width * size.rows).toBeLessThanOrEqual(64);
      }
    }
  }
});
