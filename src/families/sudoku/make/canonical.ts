/**
 * One string for all the puzzles that relabelling, transposing, or swapping rows, columns, bands or
 * stacks makes of each other. A jigsaw's regions and the diagonals move with their cells.
 *
 * Trying every swap is too slow beyond size 6. So rows, columns and symbols are told apart by how
 * they meet, as in McKay's graph labelling: each gets a colour that is hashed from the colours it
 * meets, and the grid is sorted by colour. Where lines still tie, each is tried first in turn.
 * Ids rest on every number in this file, so none may change.
 */

import { least, transposed } from "../../../kit/symmetry.ts";
import type { Rows } from "../../../proof/grid.ts";
import { type Box, usualBox } from "../model/layout.ts";
import { EMPTY } from "../model/symbols.ts";
import type { SudokuPuzzle } from "../schema.ts";

/**
 * Only a very regular grid, such as a full 16 x 16 made by shifting one row, has more orders to try.
 * Two copies of it may then pass for different puzzles. Different puzzles never pass for the same.
 */
const MOST_ORDERS = 2000;

/** The givens, and then any regions and diagonals. A label means nothing but where else it stands. */
type Layers = readonly Rows[];

/** Nodes are numbered: the rows, then the columns, then the labels of each layer. */
interface Graph {
  readonly size: number;
  /** For each label that stands in a cell, three numbers: the nodes of its row, its column and itself. */
  readonly meetings: readonly number[];
  /** The nodes of each band, and then of each stack. */
  readonly groups: readonly (readonly number[])[];
  readonly startColours: readonly number[];
}

export function canonicalSudoku({ rows, box, regions, diagonals }: SudokuPuzzle): string {
  const size = rows.length;
  // A jigsaw's rows are all one band, and its columns one stack.
  const [width, height] = regions ? [size, size] : (box ?? usualBox(size));
  const layers = [rows, ...(regions ? [regions] : []), ...(diagonals ? [cross(size)] : [])];
  const isWellFormed =
    size % width === 0 &&
    size % height === 0 &&
    layers.every((layer) => layer.length === size && layer[0].length === size);
  if (!isWellFormed) return JSON.stringify([layers, box]);
  const forms = [
    ...(width >= height ? [leastForm(layers, [width, height])] : []),
    ...(width <= height ? [leastForm(layers.map(transposed), [height, width])] : []),
  ];
  return `${Math.min(width, height)} ${least(forms)}`;
}

function cross(size: number): Rows {
  const label = (x: number, y: number): string => ".frx"[+(x === y) + 2 * +(x + y === size - 1)];
  const places = [...Array(size).keys()];
  return places.map((y) => places.map((x) => label(x, y)).join(""));
}

function leastForm(layers: Layers, box: Box): string {
  const graph = graphOf(layers, box);
  const forms: string[] = [];
  const search = (rough: readonly number[]): void => {
    const colours = refined(graph, rough);
    const tied = tiedLines(graph, colours);
    if (tied.length === 0) forms.push(formOf(layers, graph, colours));
    for (const line of tied) {
      if (forms.length < MOST_ORDERS) search(colours.with(line, mix(colours[line], 1)));
    }
  };
  search(graph.startColours);
  return least(forms);
}

function graphOf(layers: Layers, [width, height]: Box): Graph {
  const size = layers[0].length;
  const startColours: number[] = [...Array(size).fill(1), ...Array(size).fill(2)];
  const meetings: number[] = [];
  for (const [depth, layer] of layers.entries()) {
    const nodes: Record<string, number> = {};
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const label = layer[y][x];
        if (label === EMPTY) continue;
        nodes[label] ??= startColours.push(3 + depth) - 1;
        meetings.push(y, size + x, nodes[label]);
      }
    }
  }
  const groupsOf = (first: number, length: number): number[][] =>
    Array.from({ length: size / length }, (_, group) =>
      Array.from({ length }, (_, at) => first + group * length + at),
    );
  const groups = [...groupsOf(0, height), ...groupsOf(size, width)];
  return { size, meetings, groups, startColours };
}

/** Recolours until that tells no more nodes apart. Sums do not depend on the order of their terms. */
function refined(graph: Graph, colours: readonly number[]): readonly number[] {
  const { meetings, groups } = graph;
  const next = colours.map((colour) => mix(colour, 0));
  for (let at = 0; at < meetings.length; at += 3) {
    const meeting = mix(
      mix(colours[meetings[at]], colours[meetings[at + 1]]),
      colours[meetings[at + 2]],
    );
    for (let end = at; end < at + 3; end++)
      next[meetings[end]] = (next[meetings[end]] + meeting) | 0;
  }
  for (const group of groups) {
    const colour = colourOf(group, colours);
    for (const line of group) next[line] = mix(next[line], colour);
  }
  return new Set(next).size > new Set(colours).size ? refined(graph, next) : next;
}

/** The lines of the least colour that several share. Empty lines look the same in any order. */
function tiedLines({ size, meetings }: Graph, colours: readonly number[]): number[] {
  const lines = [...new Set(meetings)].filter((node) => node < 2 * size);
  const sorted = lines.map((line) => colours[line]).sort((a, b) => a - b);
  const shared = sorted.find((colour, at) => colour === sorted[at + 1]);
  return lines.filter((line) => colours[line] === shared);
}

function formOf(layers: Layers, { size, groups }: Graph, colours: readonly number[]): string {
  const lines = groups
    .toSorted((one, other) => colourOf(one, colours) - colourOf(other, colours))
    .flatMap((group) => group.toSorted((one, other) => colours[one] - colours[other]));
  const ys = lines.filter((line) => line < size);
  const xs = lines.filter((line) => line >= size).map((line) => line - size);
  return layers.map((layer) => relabelled(ys.flatMap((y) => xs.map((x) => layer[y][x])))).join(" ");
}

/** With letters in the order that the labels first appear. */
function relabelled(labels: readonly string[]): string {
  const known = [...new Set([EMPTY, ...labels])];
  return labels
    .map((label) => (label === EMPTY ? EMPTY : String.fromCharCode(96 + known.indexOf(label))))
    .join("");
}

function colourOf(group: readonly number[], colours: readonly number[]): number {
  return group.reduce((sum, line) => (sum + mix(colours[line], 2)) | 0, 0);
}

/** A hash of two 32-bit numbers, with the constants of MurmurHash3. */
function mix(one: number, other: number): number {
  let hash = Math.imul(one ^ (one >>> 15), 0xcc9e2d51) + other + 0x1b873593;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
