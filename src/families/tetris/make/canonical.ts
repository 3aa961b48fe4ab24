/** The forms in which puzzles that a reader would call the same are equal. */

import { least, mirrored } from "../../../kit/symmetry.ts";
import type { ClearPuzzle, PartitionPuzzle, PlayPuzzle } from "../schema.ts";

const MIRROR_IMAGES: Readonly<Record<string, string>> = { L: "J", J: "L", S: "Z", Z: "S" };

export function canonicalPartition({ numbers, objective }: PartitionPuzzle): string {
  return `${objective} ${numbers.toSorted((a, b) => a - b)}`;
}

export function canonicalClear({ board, pieces }: ClearPuzzle): string {
  const images = Array.from(pieces, (piece) => MIRROR_IMAGES[piece] ?? piece).join("");
  return least([`${board.join("/")} ${pieces}`, `${mirrored(board).join("/")} ${images}`]);
}

/** Not up to mirroring: where a piece appears, and how it kicks, favour one side. */
export function canonicalPlay(puzzle: PlayPuzzle): string {
  const { board, headroom, pieces, rotation, agility = "unlimited", objective, score } = puzzle;
  return [board.join("/"), headroom, pieces, rotation, agility, objective, score].join(" ");
}
