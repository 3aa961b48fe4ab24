/** Breaks a clue into the short lines of its cell, at spaces and between syllables. */

import type { Language, Syllables } from "../../../kit/language.ts";
import { typographic } from "../../../kit/typography.ts";
import type { ClueRoom } from "./clue-cells.ts";

export interface Compositor {
  readonly language: Language;
  readonly syllablesOf: Syllables;
  emsOf(text: string): number;
}

/** A stretch of text that is never broken. */
interface Piece {
  readonly text: string;
  /** What follows it within a line, and what at the end of one. */
  readonly joint: "" | " ";
  readonly ending: "" | "-";
  /** Of ending a line here. */
  readonly cost: number;
}

export interface ClueSetting {
  readonly lines: readonly string[];
  /** The lower it is, the easier the lines are to read. */
  readonly cost: number;
}

/** A line more is better than a hyphen, and even lines only decide between equals. */
const COSTS = { line: 1, hyphen: 1.4, stub: 0.6, inStem: 1.5, ragged: 0.6 };
/** A part of a word with fewer letters than this is hard to read on a line of its own. */
const STUB = 4;
/** A syllable that only ends a stem, as in Flam-men and Rech-nung, and is no prefix. */
const WEAK_SYLLABLE = /^(?!ge\b|be\b|ver|zer)[^aeiouäöüy]+(?:e[lmnrs]?[dnst]?|ung|ig|isch)\b/i;
const SOFT_HYPHEN = "\u00ad";

/** The best setting for each number of lines that the room allows, the fewest first. */
export function clueSettings(clue: string, room: ClueRoom, compositor: Compositor): ClueSetting[] {
  const pieces = piecesOf(clue, compositor);
  // By the number of pieces that are set, and then by the number of lines.
  const best: ClueSetting[][] = [[{ lines: [], cost: 0 }], ...pieces.map(() => [])];
  for (const from of pieces.keys()) {
    let text = "";
    for (let to = from; to < pieces.length && best[from].length > 0; to++) {
      const line = text + pieces[to].text + pieces[to].ending;
      text += pieces[to].text + pieces[to].joint;
      const slack = 1 - compositor.emsOf(line) / room.width;
      if (slack < 0) break;
      const added = COSTS.line + pieces[to].cost + COSTS.ragged * slack ** 2;
      for (const before of best[from].slice(0, room.lines).filter(Boolean)) {
        const next = { lines: [...before.lines, line], cost: before.cost + added };
        const rival = best[to + 1][next.lines.length];
        if (!rival || next.cost < rival.cost) best[to + 1][next.lines.length] = next;
      }
    }
  }
  return best[pieces.length].filter(Boolean);
}

function piecesOf(clue: string, compositor: Compositor): Piece[] {
  const words = typographic(clue, compositor.language).split(/[^\S\u00a0]+/);
  return words.filter(Boolean).flatMap((word) => {
    const parts = word.split(/(?<=\p{L}[-/–—])(?=\p{L}{2})/u);
    return parts.flatMap((part, at) => broken(part, at + 1 < parts.length ? "" : " ", compositor));
  });
}

/** A writer's own soft hyphens overrule the patterns, and an abbreviation in capitals stays whole. */
function broken(word: string, joint: Piece["joint"], compositor: Compositor): Piece[] {
  const isSettled = word.includes(SOFT_HYPHEN) || /^\P{Ll}{1,6}$/u.test(word);
  const syllables = isSettled
    ? word.split(SOFT_HYPHEN)
    : compositor.syllablesOf(word, compositor.language);
  return syllables.map((text, at) => {
    if (at + 1 === syllables.length) return { text, joint, ending: "", cost: 0 };
    const halves = [syllables.slice(0, at + 1), syllables.slice(at + 1)].map((it) => it.join(""));
    const stubs = halves.filter((half) => half.length < STUB).length;
    // The parts of a compound are likelier to meet elsewhere: Flammen-meer, Fisch-knochen.
    const signs = [
      /[aeiouäöü]$/i.test(text) && !WEAK_SYLLABLE.test(text),
      WEAK_SYLLABLE.test(syllables[at + 1]),
    ];
    const cost = COSTS.hyphen + COSTS.stub * stubs + COSTS.inStem * signs.filter(Boolean).length;
    return { text, joint: "", ending: "-", cost };
  });
}

/** Of one choice for each clue of a cell, the cheapest that fits. A cell has one clue or two. */
export function cheapestFitting<Choice extends { readonly cost: number }>(
  choices: readonly (readonly Choice[])[],
  linesOf: (choice: Choice) => number,
  room: ClueRoom,
): Choice[] | undefined {
  const total = (set: readonly Choice[], of: (choice: Choice) => number): number =>
    set.reduce((sum, choice) => sum + of(choice), 0);
  return choices
    .reduce<Choice[][]>((sets, next) => sets.flatMap((set) => next.map((it) => [...set, it])), [[]])
    .filter((set) => total(set, linesOf) <= room.lines)
    .sort((a, b) => total(a, ({ cost }) => cost) - total(b, ({ cost }) => cost))[0];
}
