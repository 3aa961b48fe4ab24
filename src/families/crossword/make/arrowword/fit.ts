/** How many lines a clue will take in its cell. It errs towards too many, so a page always holds it. */

import type { Language, Syllables } from "../../../../kit/language.ts";
import { pictureIn } from "../../../../kit/picture-clues.ts";
import type { ClueRoom } from "../../model/clue-cells.ts";
import { clueSettings } from "../../model/clue-lines.ts";
import { emsOf } from "../../model/clue-widths.ts";

/** The share of its lines that a clue can be expected to fill, as they break at syllables. */
const PACKING = 0.85;

/** Quick enough to ask of every clue of a list, and not always right. */
export function likelyLines(clue: string, room: ClueRoom): number {
  return Math.ceil(emsOf(clue) / (PACKING * room.width));
}

/** Infinity, if the room cannot hold it. A picture is no clue for so small a cell. */
export function leastLines(
  clue: string,
  room: ClueRoom,
  language: Language,
  syllablesOf: Syllables,
): number {
  const settings = pictureIn(clue)
    ? []
    : clueSettings(clue, room, { language, syllablesOf, emsOf });
  return settings[0]?.lines.length ?? Number.POSITIVE_INFINITY;
}
