/** Mazes that rot-js carves, and ways in which other programs might draw them. */

import { Resvg } from "@resvg/resvg-wasm";
import { PNG } from "pngjs";
import { Map as Maps, RNG } from "rot-js";
import { importFile, type Reading } from "../../../src/certify/import.ts";
import { loadRenderer } from "../../../src/io/png.ts";
import { catalogue } from "../../support/catalogue.ts";

/** `blocks[y][x]` is 1 for wall. Cells lie at odd places. */
export type Blocks = number[][];
export type Wall = [x0: number, y0: number, x1: number, y1: number];

export const CARVERS = ["EllerMaze", "DividedMaze", "IceyMaze"] as const;

/** It has a gap above its first cell and below its last. */
export function carved(width: number, height: number, seed = 1, carver = seed): Blocks {
  RNG.setSeed(seed);
  const blocks: Blocks = Array.from({ length: 2 * height + 1 }, () => []);
  new Maps[CARVERS[carver % 3]](2 * width + 1, 2 * height + 1).create((x, y, wall) => {
    blocks[y][x] = wall;
  });
  blocks[0][1] = blocks[2 * height][2 * width - 1] = 0;
  return blocks;
}

/** The rows that a record of it must have. */
export function digitsOf(blocks: Blocks): string[] {
  const odd = (_: unknown, at: number) => at % 2 === 1;
  const open = (x: number, y: number, side: number) => (blocks[y][x] ? 0 : side);
  const digit = (x: number, y: number) =>
    (open(x, y - 1, 1) + open(x + 1, y, 2) + open(x, y + 1, 4) + open(x - 1, y, 8)).toString(16);
  return blocks
    .map((row, y) => row.map((_, x) => (x & y & 1 ? digit(x, y) : "")).join(""))
    .filter(odd);
}

/** In cells. */
export function wallsOf(blocks: Blocks): Wall[] {
  return blocks.flatMap((row, y) =>
    row.flatMap((wall, x): Wall[] =>
      wall && (x + y) % 2 ? [[x >> 1, y >> 1, (x + 1) >> 1, (y + 1) >> 1]] : [],
    ),
  );
}

export interface Style {
  readonly cell?: number;
  readonly weight?: number;
  readonly margin?: number;
  readonly cap?: string;
  readonly ink?: string;
  readonly paper?: string;
  /** More SVG, measured in cells. */
  readonly extra?: string;
}

export function svgOf(blocks: Blocks, style: Style = {}): string {
  const { cell = 20, weight = 2, margin = 30, cap = "square" } = style;
  const { ink = "#000", paper = "#fff", extra = "" } = style;
  const [width, height] = [blocks[0], blocks].map(({ length }) =>
    Math.ceil((length >> 1) * cell + 2 * margin),
  );
  const lines = wallsOf(blocks).map(
    ([x1, y1, x2, y2]) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${paper}"/>
    <g transform="translate(${margin} ${margin}) scale(${cell})" fill="none" stroke="${ink}"
      stroke-width="${weight / cell}" stroke-linecap="${cap}">${lines.join("")}${extra}</g></svg>`;
}

export async function pixelsOf(svg: string) {
  await loadRenderer();
  const { width, height, pixels } = new Resvg(svg).render();
  return { width, height, data: Buffer.from(pixels) };
}

export function pngOf(pixels: { width: number; height: number; data: Buffer }): Buffer {
  return PNG.sync.write(pixels as PNG, { deflateLevel: 1, filterType: 0 });
}

/** Each block as a square of pixels. */
export function blocksPng(blocks: Blocks, { size = 1, margin = 0, wall = 0 } = {}): Buffer {
  const [width, height] = [blocks[0], blocks].map(({ length }) => length * size + 2 * margin);
  const data = Buffer.alloc(4 * width * height, 255);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)].map((it) =>
      Math.floor((it - margin) / size),
    );
    data.fill(blocks[y]?.[x] ? wall : 255 - wall, 4 * at, 4 * at + 3);
  }
  return pngOf({ width, height, data });
}

/** For each maze in a file, its rows or why it was refused. */
export async function readFrom(file: string | Uint8Array, reading: Reading = {}) {
  const { puzzles } = await importFile(catalogue, Buffer.from(file), reading);
  return [...puzzles].map((it) => (it instanceof Error ? it.message : it.record.puzzle.rows));
}
