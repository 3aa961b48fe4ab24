/** The words that one puzzle lists, and its message. */

import { UserError } from "../../../kit/errors.ts";
import type { Slot } from "../../../kit/kind.ts";
import { counted } from "../../../kit/plural.ts";
import type { WordEntry, WordList } from "../../../kit/supplies.ts";
import { dealt } from "../../../words/deal.ts";
import { derivedStore } from "../../../words/derived-store.ts";
import { wordKey } from "../../../words/letters.ts";
import { spelt } from "../../../words/spelling.ts";
import { blockTest, entriesOf, isBundled } from "../../../words/vocabulary.ts";
import { lengthOf, reversed } from "../model/spelling.ts";
import { MOST_WORDS, type Params } from "./params.ts";

export const USUAL_LIST = "general";
/** With no `use`, a longer list is taken for a library to draw from. */
const LONGEST_WHOLE_LIST = 100;
/** Letters. A shorter word is drawn only where the list has too few others. */
const SHORTEST_DRAWN = 4;
const SECRET_WORD = { least: 5, most: 12 };
const CELLS = /^[\p{L}\p{N}]+$/u;

export interface Library {
  /** For messages. */
  readonly name: string;
  readonly entries: ReadonlyMap<string, WordEntry>;
  readonly credits: readonly string[];
  readonly meanLength: number;
}

const libraries = derivedStore<Library>();

export function libraryOf({ words = USUAL_LIST, block }: Params, slot: Slot): Library {
  const { language, letters } = slot.page;
  const isNamed = typeof words === "string";
  const list = isNamed ? slot.supplies.words(words) : typedList(words, slot);
  return libraries(list, JSON.stringify([words, block, language]), () => {
    const isBlocked =
      block === undefined
        ? undefined
        : blockTest(entriesOf(block, language, slot.supplies, letters), language);
    const usable = list.entries.filter(({ word }) => !isBlocked?.({ word, score: 0 }));
    const name = isNamed ? words : "the list";
    if (usable.length === 0) refuse("words", `${name} has no usable word. Add some.`);
    return {
      name,
      entries: new Map(usable.map((entry) => [entry.word, entry])),
      credits: list.credits,
      meanLength: usable.reduce((sum, { word }) => sum + lengthOf(word), 0) / usable.length,
    };
  });
}

function typedList(words: readonly string[], { page: { language, letters } }: Slot): WordList {
  const entries = words.map((typed) => {
    const word = wordKey(typed, language, letters);
    if (!CELLS.test(word)) refuse("words", `"${typed.trim()}" must be letters or digits alone.`);
    return spelt({ word, score: 50 }, typed.trim(), language, letters);
  });
  return { entries, credits: [] };
}

function refuse(key: string, reason: string): never {
  throw new UserError(reason, { key });
}

/** How many words each puzzle must have, unless that is left to the size of the grid. */
export function countAsked(
  { words = USUAL_LIST, use }: Params,
  library: Library,
): number | undefined {
  const { size } = library.entries;
  const isWhole = size <= LONGEST_WHOLE_LIST && !(typeof words === "string" && isBundled(words));
  const count = use === "all" || (use === undefined && isWhole) ? size : use;
  const has = `${library.name} has ${counted(size, "usable word")}`;
  if (count === undefined) return undefined;
  if (count > size) refuse("use", `${has}, fewer than ${count}. Lower it, or add words.`);
  if (count > MOST_WORDS)
    refuse("use", `${has}, and a puzzle takes at most ${MOST_WORDS}. Give a number.`);
  return count;
}

const packs = derivedStore<readonly string[]>();

/** The words of these lengths. */
function packOf(library: Library, least: number, most: number): readonly string[] {
  return packs(library, `${least} ${most}`, () =>
    [...library.entries.keys()].filter((word) => lengthOf(word) >= least && lengthOf(word) <= most),
  );
}

export interface Draw {
  readonly count: number;
  /** Set where fewer words will not do. */
  readonly isExact: boolean;
  /** The longest word that is welcome, and the longest that fits. */
  readonly longest: readonly [number, number];
  readonly secret: readonly string[];
}

/** A word that lies within another, or gives the message away, is drawn only for want of others. */
export function drawHand(library: Library, draw: Draw, { index, sectionSeed }: Slot): string[] {
  const [welcome, fitting] = draw.longest;
  const widest = packOf(library, 2, fitting);
  const choices = [packOf(library, SHORTEST_DRAWN, welcome), packOf(library, 3, fitting)];
  const pack = choices.find(({ length }) => length > draw.count) ?? widest;
  const count = Math.min(draw.count, pack.length);
  if (count === 0 || (draw.isExact && count < draw.count)) {
    const few = count === 0 ? "no word" : `only ${counted(pack.length, "word")}`;
    const fit = `${few} of ${library.name} would fit the grid`;
    refuse("width", `${fit}. Raise width and height, or lower use.`);
  }
  const hand: string[] = [];
  const taken = draw.secret.flatMap((word) => [word, reversed(word)]);
  const passedOver: string[] = [];
  // What is passed over is made up from the hands of the slots that follow.
  for (let turn = index; hand.length < count && (turn - index) * count < 2 * pack.length; turn++) {
    for (const word of dealt(pack, { count, index: turn, sectionSeed })) {
      if (hand.length === count) break;
      if (taken.some((other) => other.includes(word) || word.includes(other)))
        passedOver.push(word);
      else {
        hand.push(word);
        taken.push(word, reversed(word));
      }
    }
  }
  return draw.isExact ? [...new Set([...hand, ...passedOver])].slice(0, count) : hand;
}

/** The words of the message, as they go into cells. `true` takes a word that the puzzle does not list. */
export function secretOf(
  { secret }: Params,
  library: Library,
  isWhole: boolean,
  slot: Slot,
): string[] {
  if (!secret) return [];
  if (secret === true) {
    const pack = packOf(library, SECRET_WORD.least, SECRET_WORD.most);
    if (isWhole || pack.length === 0) {
      const wanted = `true takes a word of ${SECRET_WORD.least} to ${SECRET_WORD.most} letters that the puzzle does not list`;
      refuse("secret", `${wanted}, and ${library.name} has none. Lower use, or write a message.`);
    }
    const sectionSeed = `${slot.sectionSeed} secret`;
    const [word] = dealt(pack, { count: 1, index: slot.index, sectionSeed });
    const letters = [...word];
    const lengths = library.entries.get(word)?.enumeration?.match(/\d+/g) ?? [letters.length];
    return lengths.map((length) => letters.splice(0, Number(length)).join(""));
  }
  const messages = [secret].flat();
  const typed = messages[slot.index % messages.length];
  const words = typed
    .split(/[\s:;()]+/)
    .map((word) => wordKey(word, slot.page.language, slot.page.letters))
    .filter(Boolean);
  if (!/^\p{L}+$/u.test(words.join(""))) {
    refuse("secret", `"${typed}" must be letters alone. Write any number out.`);
  }
  return words;
}
