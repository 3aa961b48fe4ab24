import { readdirSync } from "node:fs";
import { loadMask } from "../../../src/art/masks/load.ts";
import { pictureName } from "../../../src/art/picture-names.ts";
import { gallery } from "../../../src/art/pictures/gallery.ts";
import { checkRecord } from "../../../src/check.ts";
import { maze } from "../../../src/families/maze/kinds.ts";
import type { MazePuzzle, MazeSolution } from "../../../src/families/maze/schema.ts";
import { packagePath } from "../../../src/io/package-path.ts";
import type { Mask } from "../../../src/kit/supplies.ts";
import { frame } from "../../support/frames.ts";
import { make } from "../../support/kind.ts";
import { mean } from "./walkers.ts";

export const GRIDS = ["square", "hex", "triangle", "polar", "weave"] as const;
export const SHAPES = readdirSync(packagePath("masks")).map((file) => file.replace(".txt", ""));

const bundled = new Map<string, Mask>();
for (const name of SHAPES) bundled.set(name, await loadMask(name, { folder: "." }));

/** A mask is a bundled name, or its own rows joined by `/`. */
export const supplies = {
  gallery,
  mask: (source: string) =>
    bundled.get(source) ??
    (pictureName(source) ? gallery.silhouette(source) : { rows: source.split("/") }),
};

export function makeMaze(params: object, seed: string | number = 1, page = frame()) {
  return make(maze, params, seed, { supplies, page });
}

export function several(count: number, params: object) {
  return Array.from({ length: count }, (_, seed) => makeMaze(params, seed));
}

/** `verified`, or the checker's complaint. */
export function verdictOf(record: object) {
  const verdict = checkRecord(JSON.parse(JSON.stringify(record)));
  return verdict.status === "verified" ? verdict.status : `${verdict.rule}: ${verdict.detail}`;
}

export function rowsOf(puzzle: MazePuzzle) {
  return puzzle.grid === "polar" ? puzzle.rings : puzzle.rows;
}

/** The box round the route, as a share of the box round the whole shape, limbs and all. */
export function routeSpan({ puzzle, solution }: { puzzle: MazePuzzle; solution?: MazeSolution }) {
  const rows = rowsOf(puzzle);
  const [across, down] = [0, 1].map((axis) => {
    const values = solution?.path.map((cell) => cell[axis]) ?? [];
    return Math.max(...values) - Math.min(...values) + 1;
  });
  return (across * down) / (rows.length * rows[0].length);
}

/** The share of pairs in which the walk through the harder maze is the longer. */
export function shareLonger(easier: readonly number[], harder: readonly number[]) {
  return mean(easier.flatMap((short) => harder.map((long) => Number(long > short))));
}
