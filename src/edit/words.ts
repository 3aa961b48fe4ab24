/** The words of a book's puzzles: where one occurs, and the other clues that an answer could have. */

import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import type { EditableText } from "../kit/kind.ts";
import type { WordEntry, WordList } from "../kit/supplies.ts";
import type { StoredRecord } from "../proof/record.ts";
import { kindNamed } from "../registry/catalogue.ts";
import { textsOf } from "../run/edits/texts.ts";
import { answerSpotter, optionsOf, plainClue } from "../words/clue-choice.ts";
import { wordKey } from "../words/letters.ts";
import { lexiconFor } from "../words/lexicons.ts";
import { loadWordList } from "../words/lists/load.ts";
import { blockTest, type WordSource } from "../words/vocabulary.ts";
import { numberOf, type OpenBook } from "./book.ts";
import type { ClueOffer } from "./protocol.ts";
import { puzzlesNamed } from "./wording.ts";

export interface Clue extends Required<EditableText> {
  /** Of its puzzle. */
  readonly number: number;
}

const knownClues = new WeakMap<StoredRecord, readonly Required<EditableText>[]>();

export function cluesOf({ records, config }: OpenBook, number: number): Clue[] {
  const record = records[number - 1];
  const clues =
    knownClues.get(record) ??
    textsOf(record, kindNamed(config.catalogue, record.kind)).flatMap(({ answer, ...text }) =>
      answer ? { ...text, answer } : [],
    );
  knownClues.set(record, clues);
  return clues.map((clue) => ({ ...clue, number }));
}

/** The uses of each clue, however it is punctuated. */
export function clueUses(book: OpenBook): Map<string, Clue[]> {
  const uses = new Map<string, Clue[]>();
  for (const clue of book.records.flatMap((_, at) => cluesOf(book, at + 1))) {
    const key = plainClue(clue.text) || clue.text;
    uses.set(key, [...(uses.get(key) ?? []), clue]);
  }
  return uses;
}

export function uncluedWordsOf({ records, config }: OpenBook, number: number): readonly string[] {
  const { kind, puzzle } = records[number - 1];
  return kindNamed(config.catalogue, kind).wordsOf?.(puzzle) ?? [];
}

/** The indexes of the sections that take a `block`. */
export function blockingSections({ config }: OpenBook): number[] {
  return config.sections.flatMap(({ kind }, at) =>
    "block" in kind.generator.params.shape ? at : [],
  );
}

export function blockOf({ config }: OpenBook, section: number): WordSource | undefined {
  return config.sections[section].ends[0].block as WordSource | undefined;
}

/** The numbers of the puzzles that a block on this word would have kept out. */
export function holdersOf(book: OpenBook, word: string): number[] {
  if (!/^\p{L}[\p{L}\p{M} '’-]{0,59}$/u.test(word.trim())) {
    throw new UserError("type one word or phrase, in letters only.");
  }
  const isBlocked = blockTest([{ word: word.trim(), score: 0 }], book.config.book.language);
  const holds = (number: number): boolean =>
    cluesOf(book, number).some(({ answer, text }) =>
      isBlocked({ word: answer, clue: text, score: 0 }),
    ) || uncluedWordsOf(book, number).some((other) => isBlocked({ word: other, score: 0 }));
  return book.records.map((_, at) => at + 1).filter(holds);
}

const lists = new WeakMap<Input, readonly WordList[]>();
const lexicons = new Map<string, WordList>();

function listsIn(input: Input): readonly WordList[] {
  const themes = (input.themes ?? []).map(({ list }) => list);
  if (!lists.has(input))
    lists.set(input, input.type === "words" ? [JSON.parse(input.content)] : themes);
  return lists.get(input) ?? [];
}

async function lexiconOf({ config: { book, folder } }: OpenBook): Promise<WordList[]> {
  const name = lexiconFor(book.language);
  if (!name) return [];
  const key = `${book.language} ${book.letters}`;
  const list = lexicons.get(key) ?? (await loadWordList(name, { ...book, folder })).list;
  lexicons.set(key, list);
  return [list];
}

/** From the lists of the puzzle's section and from the lexicon. Those with no flaw come first. */
export async function otherClues(
  book: OpenBook,
  inputs: readonly (readonly Input[])[],
  id: string,
  entry: string,
): Promise<ClueOffer[]> {
  const number = numberOf(book, id);
  const { language } = book.config.book;
  const clues = cluesOf(book, number);
  const own = clues.find((clue) => clue.entry === entry);
  if (!own) return [];
  const section = book.sectionOf[number - 1];
  const block = blockOf(book, section) ?? [];
  const blocked: readonly WordEntry[] =
    typeof block === "string"
      ? inputs[section].flatMap((input) =>
          input.source === block ? listsIn(input)[0].entries : [],
        )
      : block.map((word) => ({ word: wordKey(word, language), score: 0 }));
  const isBlocked = blockTest(blocked, language);
  const texts = [...inputs[section].flatMap(listsIn), ...(await lexiconOf(book))]
    .flatMap(({ entries }) => entries.filter(({ word }) => word === own.answer))
    .flatMap((found) => optionsOf(found).map(({ text }) => text))
    .filter((text) => !isBlocked({ word: own.answer, clue: text, score: 0 }));
  const distinct = new Map(texts.map((text) => [plainClue(text), text]));
  distinct.delete(plainClue(own.text));

  const uses = clueUses(book);
  const answerIn = answerSpotter(
    clues.map(({ answer }) => answer),
    language,
  );
  const offers = [...distinct].map(([key, text]): ClueOffer => {
    const [used, held] = [uses.get(key), answerIn(text, own.answer)];
    if (used) return { text, caution: `Already in ${puzzlesNamed(used.map((it) => it.number))}` };
    return { text, caution: held && `Gives away ${held}` };
  });
  return offers.sort((a, b) => Number(Boolean(a.caution)) - Number(Boolean(b.caution)));
}
