/** A word list indexed for filling: for each length, place and letter, the set of words that have it. */

import type { WordEntry } from "../../../../kit/supplies.ts";

/** The letters that a cell may still take are the bits of one integer. */
export const MOST_LETTERS = 32;
/** A word that scores this much more is twice as welcome. */
const SCORE_DOUBLING = 6;
/** How much a letter's frequency counts. In trials 0.7 to 1 cut the longest searches, and 1.4 did not. */
const EASE_POWER = 0.75;

/** The words of one length, by score and then by ease. Sets of them are bits, in blocks of 32. */
export interface Shelf {
  readonly entries: readonly WordEntry[];
  indexOf(word: string): number | undefined;
  readonly blocks: number;
  /** The set for a place and a letter starts at `(place * MOST_LETTERS + letter) * blocks`. */
  readonly having: Int32Array;
  /** The letter of a word at a place is at `place * entries.length + word`. */
  readonly codes: Uint8Array;
  /** How welcome the words of each block are. Being in order of score, they are much alike. */
  readonly welcome: Float64Array;
  /** The same, weighted by ease: words of common letters leave more choice to those that cross them. */
  readonly easyWelcome: Float64Array;
}

export interface Lexicon {
  readonly alphabet: readonly string[];
  /** False where words were left out for their rare letters, so that a failed search proves nothing. */
  readonly isComplete: boolean;
  count(length: number): number;
  /** Built when first asked for. */
  shelf(length: number): Shelf;
}

/** Letters are looked up by code point in sparse arrays, which is far quicker than in a map. */
interface Spelling {
  readonly codes: readonly number[];
  /** From each letter's frequency. A word's ease is the product of its letters'. */
  readonly eases: readonly number[];
}

export function lexiconOf(entries: readonly WordEntry[]): Lexicon {
  const uses: number[] = [];
  const byLength: WordEntry[][] = [];
  for (const entry of entries) {
    const length = countLetters(entry.word, uses);
    byLength[length] ??= [];
    byLength[length].push(entry);
  }
  const points = Object.keys(uses)
    .map(Number)
    .sort((a, b) => uses[b] - uses[a]);
  const letters = points.map((point) => String.fromCodePoint(point));
  const rare = letters.slice(MOST_LETTERS);
  const spelling = {
    codes: uses.map((_, point) => points.indexOf(point)),
    eases: uses.map((times) => (times / uses[points[0]]) ** EASE_POWER),
  };
  const isSpelt = ({ word }: WordEntry): boolean => !rare.some((it) => word.includes(it));
  const shelves: Shelf[] = [];
  return {
    alphabet: letters.slice(0, MOST_LETTERS),
    isComplete: rare.length === 0,
    count: (length) => byLength[length]?.length ?? 0,
    shelf(length) {
      const words = byLength[length] ?? [];
      shelves[length] ??= shelfOf(
        rare.length > 0 ? words.filter(isSpelt) : words,
        length,
        spelling,
      );
      return shelves[length];
    },
  };
}

/** Adds a word's letters to `uses`, and returns how many it has. */
function countLetters(word: string, uses: number[]): number {
  let length = 0;
  for (let at = 0; at < word.length; length++) {
    const point = word.codePointAt(at) ?? 0;
    at += point > 0xffff ? 2 : 1;
    uses[point] = (uses[point] ?? 0) + 1;
  }
  return length;
}

function shelfOf(unsorted: readonly WordEntry[], length: number, spelling: Spelling): Shelf {
  const size = unsorted.length;
  const { spelt, eases } = spell(unsorted, length, spelling);
  const order = ranking(unsorted, eases);
  const entries = order.map((word) => unsorted[word]);
  const blocks = Math.ceil(size / 32);
  let indexes: Map<string, number> | undefined;
  return {
    entries,
    blocks,
    ...letterSets(order, spelt, length),
    ...welcomes(entries, order, eases),
    indexOf(word) {
      indexes ??= new Map(entries.map((entry, index) => [entry.word, index]));
      return indexes.get(word);
    },
  };
}

/** Each word's letter codes, one word after another, and its ease. */
function spell(
  entries: readonly WordEntry[],
  length: number,
  spelling: Spelling,
): { spelt: Uint8Array; eases: Float64Array } {
  const spelt = new Uint8Array(length * entries.length);
  const eases = new Float64Array(entries.length);
  for (let index = 0; index < entries.length; index++) {
    const { word } = entries[index];
    let ease = 1;
    for (let place = 0, at = 0; place < length; place++) {
      const point = word.codePointAt(at) ?? 0;
      at += point > 0xffff ? 2 : 1;
      spelt[index * length + place] = spelling.codes[point];
      ease *= spelling.eases[point];
    }
    eases[index] = ease;
  }
  return { spelt, eases };
}

function letterSets(
  order: readonly number[],
  spelt: Uint8Array,
  length: number,
): Pick<Shelf, "having" | "codes"> {
  const size = order.length;
  const blocks = Math.ceil(size / 32);
  const having = new Int32Array(length * MOST_LETTERS * blocks);
  const codes = new Uint8Array(length * size);
  for (let index = 0; index < size; index++) {
    for (let place = 0; place < length; place++) {
      const code = spelt[order[index] * length + place];
      codes[place * size + index] = code;
      having[(place * MOST_LETTERS + code) * blocks + (index >> 5)] |= 1 << index;
    }
  }
  return { having, codes };
}

function welcomes(
  entries: readonly WordEntry[],
  order: readonly number[],
  eases: Float64Array,
): Pick<Shelf, "welcome" | "easyWelcome"> {
  const size = entries.length;
  const welcome = new Float64Array(Math.ceil(size / 32));
  const easyWelcome = new Float64Array(welcome.length);
  for (let index = 0; index < size; index++) {
    const block = index >> 5;
    const share = 2 ** (entries[index].score / SCORE_DOUBLING) / Math.min(32, size - 32 * block);
    welcome[block] += share;
    easyWelcome[block] += share * eases[order[index]];
  }
  return { welcome, easyWelcome };
}

/** The indexes by score and then, roughly, by ease. A comparator would be much slower. */
function ranking(entries: readonly WordEntry[], eases: Float64Array): number[] {
  const byRarity: number[][] = [];
  for (let word = 0; word < entries.length; word++) {
    const rarity = Math.round(-Math.log2(eases[word]));
    byRarity[rarity] ??= [];
    byRarity[rarity].push(word);
  }
  const byScore = new Map<number, number[]>();
  for (const word of joined(byRarity.filter(Boolean))) {
    const { score } = entries[word];
    if (!byScore.get(score)?.push(word)) byScore.set(score, [word]);
  }
  return joined([...byScore].sort(([a], [b]) => b - a).map(([, words]) => words));
}

/** `flat` takes ten times as long. */
function joined(lists: readonly number[][]): number[] {
  return ([] as number[]).concat(...lists);
}
