/**
 * Golly's macrocell: a quadtree whose equal squares are written once, each line made of earlier
 * ones. A few lines can stand for more cells than any memory holds, so every node is measured
 * as it is read, and nothing is expanded until the whole is known to be within the limits.
 */

import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import { MOST_CELLS, tooManyCells } from "../model/pattern.ts";
import {
  type CellList,
  cellList,
  eachLine,
  FARTHEST,
  type ReadCells,
  tooFar,
} from "./pattern-builder.ts";
import { parseRule, type World } from "./rule.ts";

/** A square of side 2^level. The live cells fill a box in it, from which its parts are placed. */
interface Node {
  readonly level: number;
  readonly population: number;
  readonly left: bigint;
  readonly top: bigint;
  readonly width: number;
  readonly height: number;
  readonly parts: readonly Part<number>[];
}

interface Part<Offset> {
  readonly node: Node;
  readonly x: Offset;
  readonly y: Offset;
}

const LEAF_LEVEL = 3;
const LEAF_SIDE = 2 ** LEAF_LEVEL;
/** A small pattern may sit in a vast empty tree, but Golly's own stop well short of this. */
const DEEPEST_LEVEL = 256;
/** Each part is an object, so this is a few hundred megabytes. Golly's files all have fewer. */
const MOST_PARTS = 4_000_000;

const CELL: Node = { level: 0, population: 1, left: 0n, top: 0n, width: 1, height: 1, parts: [] };

export function readMacrocell(text: string): ReadCells {
  const nodes: Node[] = [];
  let world: World | undefined;
  let parts = 0;
  eachLine(text, (written) => {
    const line = written.trim();
    if (/^#R\s/i.test(line)) world = parseRule(line.slice(2));
    if (line === "" || /^[#[]/.test(line)) return;
    const node = /^\d/.test(line) ? readBranch(line, nodes) : readLeaf(line);
    parts += 1 + node.parts.length;
    if (parts > MOST_PARTS) throw new UserError("the tree is past the limit of 4 million parts.");
    nodes.push(node);
  });
  const list = cellList();
  const root = nodes.at(-1);
  if (!root) return { cells: list.cells(), world };
  expand(root, 0, 0, list);
  // Golly puts the first cell of the root's south-east quarter at (0, 1).
  const half = 1n << BigInt(root.level - 1);
  const origin = { x: Number(root.left - half), y: Number(root.top - half) + 1 };
  return { cells: list.cells(), world, origin };
}

function readLeaf(line: string): Node {
  const rows = line.length <= LEAF_SIDE * (LEAF_SIDE + 1) && line.replace(/\$$/, "").split("$");
  if (!rows || rows.length > LEAF_SIDE || !rows.every((row) => /^[.*]{0,8}$/.test(row))) {
    throw new UserError(`${quoted(line)} is not a macrocell leaf: up to 8 rows of 8 . or *.`);
  }
  const lived = rows.filter((row) => row.includes("*"));
  if (lived.length === 0) return nodeOf(LEAF_LEVEL, 0n, 0n, []);
  const [left, top] = [Math.min(...lived.map((row) => row.indexOf("*"))), rows.indexOf(lived[0])];
  const parts: Part<number>[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = left; x < row.length; x++) {
      if (row[x] === "*") parts.push({ node: CELL, x: x - left, y: y - top });
    }
  }
  return nodeOf(LEAF_LEVEL, BigInt(left), BigInt(top), parts);
}

function readBranch(line: string, nodes: readonly Node[]): Node {
  if (!/^\d+(\s+\d+){4}$/.test(line)) {
    throw new UserError(`${quoted(line)} is not a macrocell node: a level and four quarters.`);
  }
  const [level, ...quarters] = line.split(/\s+/).map(Number);
  if (level < 1 || level > DEEPEST_LEVEL) {
    throw new UserError(`the level ${level} is outside the limits of 1 to ${DEEPEST_LEVEL}.`);
  }
  const half = 1n << BigInt(level - 1);
  const placed = quarters.flatMap((number, quarter): Part<bigint>[] => {
    if (number === 0) return [];
    if (level === 1 && number > 1) throw new UserError("only two states are supported.");
    const node = level === 1 ? CELL : nodes[number - 1];
    if (node?.level !== level - 1) {
      throw new UserError(`node ${number} is not an earlier node of level ${level - 1}.`);
    }
    const [x, y] = [node.left + (quarter & 1 ? half : 0n), node.top + (quarter & 2 ? half : 0n)];
    return node.population > 0 ? [{ node, x, y }] : [];
  });
  const lesser = (one: bigint, other: bigint): bigint => (other < one ? other : one);
  const left = placed.map(({ x }) => x).reduce(lesser, placed[0]?.x ?? 0n);
  const top = placed.map(({ y }) => y).reduce(lesser, placed[0]?.y ?? 0n);
  const parts = placed.map(({ node, x, y }) => ({ node, x: Number(x - left), y: Number(y - top) }));
  return nodeOf(level, left, top, parts);
}

function nodeOf(level: number, left: bigint, top: bigint, parts: readonly Part<number>[]): Node {
  let [width, height, population] = [0, 0, 0];
  for (const { node, x, y } of parts) {
    width = Math.max(width, x + node.width);
    height = Math.max(height, y + node.height);
    population += node.population;
  }
  if (population > MOST_CELLS) throw tooManyCells();
  if (Math.max(width, height) > FARTHEST) throw tooFar();
  return { level, population, left, top, width, height, parts };
}

function expand(node: Node, x: number, y: number, list: CellList): void {
  if (node === CELL) list.add(x, y);
  for (const part of node.parts) expand(part.node, x + part.x, y + part.y, list);
}
