import { expect, test } from "vitest";
import {
  layoutRows,
  type Placement,
  placementsOf,
} from "../../../src/families/crossword/make/freeform/layout.ts";
import { nextBox } from "../../../src/families/crossword/make/freeform/next-box.ts";
import { searchLayout } from "../../../src/families/crossword/make/freeform/search.ts";
import { loadKernel } from "../../../src/io/kernel.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { runsOf } from "./support.ts";

const kernel = loadKernel("crossword");
const cellsOf = ({ word, x, y, isDown }: Placement) =>
  [...word].map((letter, at) => ({ letter, x: isDown ? x : x + at, y: isDown ? y + at : y }));
const nameOf = ({ x, y, isDown }: Placement) => `${x},${y},${isDown}`;

/** Tries the word across every letter, and keeps the places where the grid's runs are the words. */
function byTrial(word: string, layout: Placement[]) {
  const cells = layout.flatMap(cellsOf);
  const letters = new Map(cells.map(({ x, y, letter }) => [`${x},${y}`, letter]));
  const words = String([...layout.map((it) => it.word), word].sort());
  const tries = layout.flatMap((other) =>
    cellsOf(other).flatMap(({ x, y, letter }) =>
      [...word].flatMap((own, at) => {
        const start = other.isDown ? { x: x - at, y } : { x, y: y - at };
        return own === letter ? [{ word, ...start, isDown: !other.isDown }] : [];
      }),
    ),
  );
  const legal = tries
    .filter((it) =>
      cellsOf(it).every(({ x, y, letter }) => (letters.get(`${x},${y}`) ?? letter) === letter),
    )
    .filter((it) => String(runsOf(layoutRows([...layout, it])).sort()) === words);
  return [...new Set(legal.map(nameOf))].sort();
}

function wordsOf(lengths: number[], seed: string) {
  const random = seededRandom(seed);
  return lengths.map((length) => Array.from({ length }, () => random.pick("ABCDEFGH")).join(""));
}

test.each([[[9, 5, 7, 3, 8, 2, 6, 4]], [[30, 24, 12, 3, 29, 5]]])(
  "words of %j letters are offered just the places where they may go",
  (lengths) => {
    const layout: Placement[] = [];
    for (const word of wordsOf(lengths, "places")) {
      const places = placementsOf(kernel, word, layout);
      if (layout.length > 0) expect(places.map(nameOf).sort()).toEqual(byTrial(word, layout));
      layout.push(places[0]);
    }
  },
);

test.each([
  { width: 70, height: 9 },
  { width: 31, height: 45 },
])(
  "every layout in a box of $width x $height is legal, though a row outgrows an integer",
  (box) => {
    const words = wordsOf([30, 22, 14, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 2], "wide");
    let layouts = 0;
    const accept = (rows: readonly string[]) => {
      layouts++;
      expect(runsOf(rows).sort()).toEqual(words.toSorted());
      expect(rows.length).toBeLessThanOrEqual(box.height);
      expect(rows[0].length).toBeLessThanOrEqual(box.width);
      return layouts % 2 === 0 ? rows : undefined;
    };
    searchLayout(
      kernel,
      words,
      box,
      { purpose: "any", accept },
      seededRandom("1"),
      stepBudget(15_000),
    );
    expect(layouts).toBeGreaterThan(5);
  },
);

test.each([
  ["far from the aim, it loses a line", [20, 20], 300, 9, [20, 19]],
  ["a line less would overshoot, so another shape has the area", [20, 20], 397, 9, [18, 22]],
  ["a line less would just miss, so it goes on to the aim", [20, 20], 378, 9, [18, 21]],
  ["past the aim, it loses a line again", [20, 19], 397, 9, [19, 19]],
  ["it keeps room for the longest word", [12, 8], 50, 12, [12, 7]],
  ["it can be no smaller", [5, 2], 5, 5, undefined],
])("the next box: %s", (_, [width, height], soughtArea, longest, due) => {
  const box = nextBox({ width, height }, { first: { width: 30, height: 30 }, longest, soughtArea });
  expect(box && [box.width, box.height]).toEqual(due);
});
