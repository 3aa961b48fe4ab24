/** The answers at hand for an arrowword, each with its clues as a cell would print them. */

import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import { optionsOf } from "../../../../words/clue-choice.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import { relativesAmong } from "../../../../words/roots.ts";
import { type ClueRoom, roomIn } from "../../model/clue-cells.ts";
import {
  type Answers,
  cluedWords,
  isLibrary,
  type ThemeWord,
  themeWords,
} from "../clued/answers.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { leastLines } from "./fit.ts";

export interface Wordbook {
  readonly supplies: Supplies;
  readonly main: ReadonlyMap<string, WordEntry>;
  readonly theme: ReadonlyMap<string, ThemeWord>;
  readonly room: ClueRoom;
  readonly credits: readonly string[];
  readonly kinOf: IndexedWords["kinOf"];
  entryFor(word: string): WordEntry;
  linesOf(clue: string): number;
}

const printedLists = derivedStore<Wordbook["main"]>();
const relatives = derivedStore<Wordbook["kinOf"]>();
const lineCounts = derivedStore<number>();

export function wordbookOf(answers: Answers, cellEms: number, supplies: Supplies): Wordbook {
  const { language } = answers;
  const listed = cluedWords(answers, supplies);
  const main = printedLists(listed, "", () => byWord([...listed.values()]));
  const own = byWord(themeWords(answers, supplies));
  const theme = isLibrary(answers.theme) ? withMoreClues(own, main) : own;
  const room = roomIn(cellEms);
  const sources = [answers.words, answers.theme].filter((it) => typeof it === "string");
  return {
    supplies,
    main,
    theme,
    room,
    credits: sources.flatMap((source) => supplies.words(source).credits),
    kinOf: (word) => relatives(main, "", () => relativesAmong([...main.values()], language))(word),
    entryFor: (word) => theme.get(word) ?? main.get(word) ?? { word, score: 0 },
    linesOf: (clue) =>
      lineCounts(main, `${cellEms} ${clue}`, () =>
        leastLines(clue, room, language, supplies.syllablesOf),
      ),
  };
}

export function hasFittingClue(entry: WordEntry, { linesOf, room }: Wordbook): boolean {
  return optionsOf(entry).some(({ text }) => linesOf(text) <= room.lines);
}

/** A bundled theme has one clue for each word, which may be too long, or spent. */
function withMoreClues(theme: Wordbook["theme"], main: Wordbook["main"]): Wordbook["theme"] {
  const entries = [...theme.values()].map((entry) => {
    const [plain = [], ...harder] = main.get(entry.word)?.clues ?? [];
    return { ...entry, clues: [[entry.clue ?? "", ...plain], ...harder] };
  });
  return new Map(entries.map((entry) => [entry.word, entry]));
}

function byWord<Entry extends WordEntry>(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.word, withLengths(entry)]));
}

/** Nothing but its clue can tell the solver that an answer is a phrase. */
function withLengths<Entry extends WordEntry>(entry: Entry): Entry {
  const { enumeration, clue, clues } = entry;
  if (!enumeration) return entry;
  const printed = (text = ""): string => `${text} (${enumeration})`;
  return { ...entry, clue: printed(clue), clues: clues?.map((level) => level.map(printed)) };
}
