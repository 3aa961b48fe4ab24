/**
 * Solves a kriss-kross as a person would, always by the simplest technique that gives a word.
 *
 * Invariant: a word is written only where no other could go, so a puzzle that this finishes has
 * exactly one solution.
 */

import { type Crossing, crossingsOf, type Diagram, EMPTY } from "./slots.ts";

/**
 * 1. Only one unused word fits a slot's length and letters.
 * 2. A word fits only one slot; or, of the words that fit a slot which holds a letter, only one
 *    leaves a word for some slot that crosses it.
 * 3. List the words that fit each slot, and strike out those that some crossing cannot follow,
 *    again and again.
 */
export type Tier = 1 | 2 | 3;

export interface Step {
  readonly slot: number;
  readonly word: string;
  readonly tier: Tier;
}

export type Spelling = readonly string[];

export interface Progress {
  readonly diagram: Diagram;
  readonly crossings: readonly (readonly Crossing[])[];
  readonly cells: string[];
  /** For each slot, the unused words that fit its letters. Empty once it is written. */
  readonly fits: (readonly Spelling[])[];
  readonly steps: Step[];
}

export function started(diagram: Diagram, words: readonly string[]): Progress {
  const spellings = words.map((word) => [...word]);
  const { cells, slots } = diagram;
  const fits = slots.map((slot) =>
    spellings.filter(
      (word) =>
        word.length === slot.cells.length &&
        slot.cells.every((cell, at) => cells[cell] === EMPTY || cells[cell] === word[at]),
    ),
  );
  return { diagram, crossings: crossingsOf(diagram), cells: [...cells], fits, steps: [] };
}

export function isFinished({ diagram, steps }: Progress): boolean {
  return steps.length === diagram.slots.length;
}

/** A copy with one more letter given. */
export function withLetter(progress: Progress, cell: number, letter: string): Progress {
  const fits = progress.fits.map((words, slot) => {
    const at = progress.diagram.slots[slot].cells.indexOf(cell);
    return at < 0 ? words : words.filter((word) => word[at] === letter);
  });
  return {
    ...progress,
    cells: progress.cells.with(cell, letter),
    fits,
    steps: [...progress.steps],
  };
}

/** Writes words until the techniques up to `highest` give no more. */
export function deduce(
  progress: Progress,
  highest: Tier,
  beforeStep?: (tier: Tier) => void,
): Progress {
  const techniques = TECHNIQUES.filter(({ tier }) => tier <= highest);
  for (let at = 0; at < techniques.length && !isFinished(progress); at++) {
    const found = techniques[at].find(progress);
    if (!found) continue;
    beforeStep?.(techniques[at].tier);
    write(progress, found, techniques[at].tier);
    at = -1;
  }
  return progress;
}

interface Found {
  readonly slot: number;
  readonly word: Spelling;
}

const TECHNIQUES: readonly { tier: Tier; find(progress: Progress): Found | undefined }[] = [
  { tier: 1, find: ({ fits }) => onlyWord(fits) },
  { tier: 2, find: ({ fits }) => onlySlot(fits) },
  { tier: 2, find: lookAhead },
  { tier: 3, find: strikeOut },
];

function write(progress: Progress, { slot, word }: Found, tier: Tier): void {
  const { diagram, crossings, cells, fits } = progress;
  for (const [at, cell] of diagram.slots[slot].cells.entries()) cells[cell] = word[at];
  fits[slot] = [];
  for (const [other, words] of fits.entries()) {
    if (words.includes(word)) fits[other] = words.filter((it) => it !== word);
  }
  for (const { at, other, otherAt } of crossings[slot]) {
    fits[other] = fits[other].filter((it) => it[otherAt] === word[at]);
  }
  progress.steps.push({ slot, word: word.join(""), tier });
}

function onlyWord(fits: Progress["fits"]): Found | undefined {
  const slot = fits.findIndex((words) => words.length === 1);
  return slot < 0 ? undefined : { slot, word: fits[slot][0] };
}

function onlySlot(fits: Progress["fits"]): Found | undefined {
  const homes = new Map<Spelling, number | undefined>();
  for (const [slot, words] of fits.entries()) {
    for (const word of words) homes.set(word, homes.has(word) ? undefined : slot);
  }
  for (const [word, slot] of homes) if (slot !== undefined) return { slot, word };
  return undefined;
}

/** Those of a slot's words that leave some other word for a crossing slot. */
function surviving(fits: Progress["fits"], slot: number, crossing: Crossing): readonly Spelling[] {
  const { at, other, otherAt } = crossing;
  if (fits[other].length === 0) return fits[slot];
  return fits[slot].filter((word) =>
    fits[other].some((it) => it[otherAt] === word[at] && it !== word),
  );
}

function lookAhead({ diagram, crossings, cells, fits }: Progress): Found | undefined {
  for (const [slot, { cells: run }] of diagram.slots.entries()) {
    if (fits[slot].length === 0 || run.every((cell) => cells[cell] === EMPTY)) continue;
    for (const crossing of crossings[slot]) {
      const words = surviving(fits, slot, crossing);
      if (words.length === 1) return { slot, word: words[0] };
    }
  }
  return undefined;
}

function strikeOut(progress: Progress): Found | undefined {
  const fits = [...progress.fits];
  for (let hasStruck = true; hasStruck; ) {
    hasStruck = false;
    for (const [slot, crossings] of progress.crossings.entries()) {
      for (const crossing of crossings) {
        const words = surviving(fits, slot, crossing);
        if (words.length === 1) return { slot, word: words[0] };
        hasStruck ||= words.length < fits[slot].length;
        fits[slot] = words;
      }
    }
  }
  return onlySlot(fits);
}
