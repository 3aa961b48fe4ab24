/** How many lines a clue will take in its cell. It errs towards too many, so a page always holds it. */

import type { Language, Syllables } from "../../../../kit/language.ts";
import { pictureIn } from "../../../../kit/picture-clues.ts";
import type { ClueRoom } from "../../model/clue-cells.ts";
import { clueSettings } from "../../model/clue-lines.ts";

/** The widths of Source Sans in hundredths of an em, rounded up. A generator has no fonts to ask. */
const WIDTHS = {
  21: " \u00a0",
  26: "ijl.,;:'’‘‚",
  30: "If!",
  32: "()-",
  36: "rt/",
  44: 'sz?"“”„',
  48: "cvxyJY–",
  51: "ekFL0123456789_",
  53: "agVX",
  56: "bdhnopquAESTZ",
  60: "BCKPRß",
  68: "DGHNOQU&",
  74: "wM",
  85: "mW%",
};
const UNLISTED_WIDTH = 100;
/** Other alphabets have wide letters, such as ж, but few. */
const FOREIGN_LETTER_WIDTH = 72;
/** The share of its lines that a clue can be expected to fill, as they break at syllables. */
const PACKING = 0.85;

const widths: number[] = [];
for (const [width, characters] of Object.entries(WIDTHS)) {
  for (const character of characters) widths[character.charCodeAt(0)] = Number(width);
}

export function emsOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++)
    sum += widths[text.charCodeAt(at)] ?? rareWidth(text[at]);
  return sum / 100;
}

function rareWidth(character: string): number {
  const bare = widths[character.normalize("NFD").charCodeAt(0)];
  return bare ?? (/\p{L}/u.test(character) ? FOREIGN_LETTER_WIDTH : UNLISTED_WIDTH);
}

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
