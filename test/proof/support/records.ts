// Records built for the checkers' tests and benchmark, with no help from any generator.

import { readFileSync } from "node:fs";
import { boardOf, mainRows, piecesOf } from "../../../src/families/tetris/check/reduction.ts";
import { blank, dice, grid, range } from "./boards.ts";

export const fixtureLines = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

export const VERDICTS = fixtureLines("verdicts.jsonl").map((line) => JSON.parse(line));

export function reduction(numbers, objective = "rows", headroom = 8) {
  const buckets = numbers.length / 3;
  const target = numbers.reduce((a, b) => a + b) / buckets;
  const reservoir = 2 * (mainRows({ target }) + 2 + headroom);
  const instance = { numbers, objective, buckets, target, reservoir };
  const puzzle = {
    numbers,
    objective,
    board: boardOf(instance),
    headroom,
    pieces: piecesOf(instance),
  };
  return { kind: "tetris-partition", puzzle };
}

/** Triples of numbers above `least` that each sum to `target`, in the order of their buckets. */
export function plantedNumbers(buckets, target, least, seed) {
  const roll = dice(seed);
  return range(buckets).flatMap(() => {
    const spare = target - 3 * least;
    const [a, b] = [roll(spare + 1), roll(spare + 1)].sort((p, q) => p - q);
    return [least + a, least + b - a, least + spare - b];
  });
}

/** A perfect square maze in which each cell is joined either to the north or to the west. */
export function binaryTreeMaze(width, height, seed = 1) {
  const roll = dice(seed);
  const sides = new Uint8Array(width * height);
  for (let cell = 1; cell < sides.length; cell++) {
    const goesNorth = cell % width === 0 || (cell >= width && roll(2) === 0);
    sides[cell] |= goesNorth ? 1 : 8;
    sides[goesNorth ? cell - width : cell - 1] |= goesNorth ? 4 : 2;
  }
  sides[0] |= 1;
  sides[sides.length - 1] |= 4;
  const rows = grid(width, height, (x, y) => sides[y * width + x].toString(16));
  return {
    kind: "maze",
    puzzle: { grid: "square", rows, start: [0, 0], goal: [width - 1, height - 1] },
  };
}

export function runsIn(rows) {
  const cells = rows.map((row) => [...row]);
  const columns = cells[0].map((_, x) => cells.map((row) => row[x]).join(""));
  return [...rows, ...columns]
    .flatMap((line) => line.split("#"))
    .filter((run) => [...run].length > 1);
}

/** A diagram filled with random letters, whose runs are then the list. */
export function fillIn(rows, letters, seed) {
  const roll = dice(seed);
  const filled = rows.map((row) => row.replaceAll(".", () => letters[roll(letters.length)]));
  return { kind: "kriss-kross", puzzle: { rows, words: runsIn(filled).sort() } };
}

/** The claim that nothing on the open plane steps to these cells, whatever lies around them. */
export function orphan(rows) {
  const margin = "?".repeat(rows[0].length + 2);
  const next = [margin, ...rows.map((row) => `?${row}?`), margin];
  const puzzle = { edges: "dead", next, givens: blank(margin.length, next.length) };
  return { kind: "life-reverse", claim: "unsolvable", puzzle };
}

/** The patterns under "Garden of Eden" in the Life Lexicon that Debian's Golly installs. */
export function gardensOfEden() {
  const page = readFileSync("/usr/share/golly/Help/Lexicon/lex_g.htm", "utf8");
  const entry = page.split("<a name=").find((text) => text.startsWith("gardenofeden>"));
  return [...entry.matchAll(/lexpatt:">([.O\s]+)</g)].map(([, cells]) =>
    cells.trim().toLowerCase().split(/\s+/),
  );
}
