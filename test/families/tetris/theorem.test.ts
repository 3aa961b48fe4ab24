// Whole boards searched play by play, with no knowledge of strips or packings.

import { expect, test } from "vitest";
import { clearSearch } from "../../../src/families/tetris/make/solve/perfect-clear.ts";
import { afterLanding, fieldOf } from "../../../src/families/tetris/model/field.ts";
import { rulesOf } from "../../../src/families/tetris/model/game.ts";
import { landings } from "../../../src/families/tetris/model/landings.ts";
import { MODELS } from "../../../src/families/tetris/model/pieces.ts";
import { reduce } from "../../../src/families/tetris/model/reduction.ts";
import { stepBudget } from "../../../src/kit/budget.ts";

/**
 * The places inside a bucket that a piece can get to, floating or not. Everything above the bucket
 * counts as reached and every kick that fits is taken, so filling squares can only lose places.
 */
function placesIn(bucket, states) {
  const isFree = (x, y) =>
    y >= bucket.length || (y >= 0 && x >= 0 && x < 3 && !((bucket[y] >> x) & 1));
  const seen = new Map();
  const visit = (state, x, y) => {
    const key = (y * 16 + x + 4) * 4 + state;
    if (seen.has(key) || x < -4 || x > 6 || y > bucket.length) return;
    if (states[state].cells.every(([dx, dy]) => isFree(x + dx, y + dy)))
      seen.set(key, [state, x, y]);
  };
  for (const state of states.keys()) {
    for (let x = -4; x <= 6; x++)
      for (let down = 0; down < 4; down++) visit(state, x, bucket.length - down);
  }
  for (const [state, x, y] of seen.values()) {
    for (const [dx, dy] of [
      [-1, 0],
      [1, 0],
      [0, -1],
    ])
      visit(state, x + dx, y + dy);
    for (const { to, kicks } of states[state].turns)
      for (const [dx, dy] of kicks) visit(to, x + dx, y + dy);
  }
  return [...seen.values()]
    .filter(([state, , y]) => y + states[state].masks.length <= bucket.length)
    .map(([state, x, y]) => ({ y, masks: states[state].masks.map((mask) => mask << x) }));
}

/** Every place of L, J, O and I inside a bucket, whether or not a piece can get there. */
function placesAnywhere(bucket, pieces = "LJOI") {
  const shapes = [...pieces].flatMap((piece) => MODELS.classic.states[piece]);
  return shapes.flatMap(({ masks, width }) =>
    [0, 1, 2]
      .filter((x) => x + width <= 3)
      .flatMap((x) =>
        bucket
          .slice(masks.length - 1)
          .map((_, y) => ({ y, masks: masks.map((mask) => mask << x) })),
      ),
  );
}

/** Tells whether a bucket's empty squares can be cut into some of these places. */
function cutter(places) {
  const startingAt = [];
  for (const { y, masks } of places) {
    startingAt[y] ??= [];
    startingAt[y].push(masks);
  }
  const known = new Map();
  const canCut = (rows, from = 0) => {
    let y = from;
    while (rows[y] === 7) y++;
    if (y === rows.length) return true;
    const key = String.fromCharCode(...rows.slice(y));
    if (known.has(key)) return known.get(key);
    const square = ~rows[y] & (rows[y] + 1);
    const isCut = (startingAt[y] ?? []).some(
      (masks) =>
        masks[0] & square && isFreeFor(rows, masks, y) && canCut(filled(rows, masks, y), y),
    );
    known.set(key, isCut);
    return isCut;
  };
  return canCut;
}

function isFreeFor(rows, masks, y) {
  return y >= 0 && masks.every((mask, dy) => !(mask & rows[y + dy]));
}

function filled(rows, masks, y) {
  const after = rows.slice();
  for (let dy = 0; dy < masks.length; dy++) after[y + dy] |= masks[dy];
  return after;
}

/** By height. It rules out most buckets, and is far quicker than finding what can be reached. */
const canCutAnyhow = [];
const livesUnder = {};

/** The rules' landings, less those that leave a bucket that can never be filled. */
function livingLandings(rotation, buckets) {
  livesUnder[rotation] ??= new Map();
  const lives = livesUnder[rotation];
  const lifeOf = (bucket) => {
    const key = String.fromCharCode(...bucket);
    if (!lives.has(key)) {
      const places = () =>
        [..."LJOI"].flatMap((piece) => placesIn(bucket, MODELS[rotation].states[piece]));
      canCutAnyhow[bucket.length] ??= cutter(placesAnywhere(bucket));
      lives.set(key, canCutAnyhow[bucket.length](bucket) && cutter(places())(bucket));
    }
    return lives.get(key);
  };
  return (field, piece, rules, ceiling) =>
    landings(field, piece, rules, ceiling).filter((landing) => {
      const bucket = landing.x >> 2;
      if (bucket >= buckets) return true;
      const after = afterLanding(field, landing, rules.width);
      return lifeOf(after.map((row) => (row >> (4 * bucket)) & 7));
    });
}

function clearingPlays(numbers, rotation) {
  const places = livingLandings(rotation, numbers.length / 3);
  const puzzle = reduce(numbers, "rows");
  const budget = stepBudget(5_000_000);
  const options = { rules: rulesOf({ ...puzzle, rotation }), most: 1e9, places };
  const plays = clearSearch(fieldOf(puzzle.board), options, budget).count(puzzle.pieces);
  expect(budget.left).toBeGreaterThan(0);
  return plays;
}

const EVERY_MODEL = ["instantaneous", "classic", "srs", "overlap"];

test.each([
  { numbers: [1, 2, 1, 2, 1, 1], plays: 24, models: EVERY_MODEL },
  { numbers: [1, 1, 1, 1, 1, 3], plays: 0, models: EVERY_MODEL },
  { numbers: [7, 1, 1, 2, 1, 4], plays: 4, models: ["srs"] },
  { numbers: [3, 4, 5, 3, 4, 3], plays: 12, models: ["srs"] },
  { numbers: [4, 4, 6, 4, 4, 4], plays: 0, models: ["instantaneous"] },
  { numbers: [5, 5, 7, 5, 5, 5], plays: 0, models: ["classic"] },
  { numbers: [5, 6, 5, 5, 6, 5], plays: 24, models: ["srs"] },
  { numbers: [1, 2, 1, 1, 1, 2, 2, 1, 1], plays: 3240, models: ["instantaneous", "srs"] },
  { numbers: [1, 1, 1, 1, 1, 1, 1, 1, 4], plays: 0, models: ["instantaneous", "srs"] },
])(
  "$numbers has $plays clearing plays: its packings times the orders of the last Ls",
  ({ numbers, plays, models }) => {
    expect(models.map((model) => clearingPlays(numbers, model))).toEqual(models.map(() => plays));
  },
);

/** The ways to pick the first of two buckets' numbers so that it is exactly full. */
function packingsInTwo(numbers) {
  const signs = (mask) => numbers.map((number, at) => (number + 1) * ((mask >> at) & 1 ? 1 : -1));
  const masks = [...Array(2 ** numbers.length).keys()];
  return masks.filter((mask) => signs(mask).reduce((a, b) => a + b) === 0).length;
}

test.each(["111111", "111131", "121121", "151111", "411211", "131131", "212311", "221212"])(
  "%s, one of the eight multisets with a target of 3 to 5, has two plays for each packing",
  (digits) => {
    const numbers = Array.from(digits, Number);
    for (const model of ["instantaneous", "classic", "srs"]) {
      expect(clearingPlays(numbers, model), model).toBe(2 * packingsInTwo(numbers));
    }
  },
);

test("pieces that could appear wherever they rest would have 52,240 plays where there is one", () => {
  const { board, pieces } = reduce([1, 1, 0], "rows");
  const bucket = fieldOf(board.map((row) => row.slice(0, 3)));
  const canCut = cutter(placesAnywhere(bucket));
  let fields = new Map([["", { field: bucket, plays: 1 }]]);
  for (const piece of pieces.slice(0, pieces.indexOf("T"))) {
    const places = placesAnywhere(bucket, piece);
    const next = new Map();
    for (const { field, plays } of fields.values()) {
      for (const { y, masks } of places) {
        if (!isFreeFor(field, masks, y) || isFreeFor(field, masks, y - 1)) continue;
        // The rest of the board keeps the bucket's rows from vanishing.
        const after = filled(field, masks, y);
        const key = String.fromCharCode(...after);
        next.set(key, { field: after, plays: (next.get(key)?.plays ?? 0) + plays });
      }
    }
    fields = new Map([...next].filter(([, { field }]) => canCut(field)));
  }
  expect([...fields.values()].map(({ plays }) => plays)).toEqual([52_240]);
});

test("straight drops cannot clear a board that has a packing", () => {
  expect(clearingPlays([1, 1, 0], "instantaneous")).toBe(1);
  expect(clearingPlays([1, 1, 0], "drop")).toBe(0);
});
