import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { defineCommand, EXIT, type ExitCode } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import { stored } from "../../../kit/identity.ts";
import type { Locale } from "../../../kit/language.ts";
import { text, wholeNumber } from "../../../kit/params.ts";
import { seededRandom } from "../../../kit/random.ts";
import type { WordEntry, WordList } from "../../../kit/supplies.ts";
import { checkersOf } from "../../../proof/checker.ts";
import { checkRecord } from "../../../proof/index.ts";
import type { RecordOf } from "../../../proof/record.ts";
import { valueFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { wordKey } from "../../../words/letters.ts";
import { loadWordList } from "../../../words/lists/load.ts";
import { USUAL_SCORE } from "../../../words/lists/table.ts";
import { crosswordChecker } from "../check/crossword.ts";
import { canonicalCrossword } from "../make/canonical.ts";
import { phrase } from "../text/compose/index.ts";
import { converse } from "./compose-dialogue.ts";
import { checkOutput, companionOf, freeName, saveWord, writeRecord } from "./compose-files.ts";
import { type Composition, recordOf } from "./compose-grid.ts";
import { letterFlags } from "./letter-flags.ts";
import { printListNotes } from "./list-notes.ts";

/** Cells: at two characters each, the most that a terminal of 80 columns can show. */
const side = wholeNumber(3, 39);

export const command = defineCommand({
  options: (yargs) =>
    yargs.options({
      words: {
        ...valueFlag("words", text(), "Your word list, or a bundled one"),
        default: "general",
      },
      out: valueFlag(
        "out",
        text(),
        "The record to write (default: crossword.jsonl, or a free name)",
      ),
      width: { ...valueFlag("width", side, "The most columns"), default: 15 },
      height: { ...valueFlag("height", side, "The most rows"), default: 15 },
      title: valueFlag("title", text(), "The puzzle's title"),
      ...letterFlags,
      seed: valueFlag("seed", text(), "The same seed proposes the same words"),
      force: { type: "boolean", default: false, describe: "Replace the file that --out names" },
    }),

  async run({ words, out, width, height, title, language = "en", letters, seed, force }) {
    const locale = { language, letters };
    const { entries, credits } = await loadWords(words, locale);
    const file = out ?? freeName("crossword.jsonl");
    const mayReplace = force && out !== undefined;
    await checkOutput(file, words, mayReplace);
    const pool = poolOf(entries, seed ?? randomUUID());
    const composition = await atTerminal(
      { box: { width, height }, pool, placed: [], rejected: [] },
      words,
      locale,
    );
    if (!composition) {
      printMessage(phrase(locale, "nothing-written"));
      return EXIT.failed;
    }
    const record = { ...recordOf(composition, title), ...(credits.length > 0 && { credits }) };
    return finish(record, file, mayReplace, locale);
  },
});

/** The list together with the words that earlier sittings saved beside it. */
async function loadWords(source: string, locale: Locale): Promise<WordList> {
  if (source === "-")
    throw new UserError("name a file, since the dialogue needs standard input.", {
      key: "--words",
    });
  const sources = [source, ...[companionOf(source)].filter((file) => existsSync(file))];
  const lists = await Promise.all(
    sources.map((it) => loadWordList(it, { folder: ".", ...locale })),
  );
  printListNotes(lists.flatMap(({ notes }) => notes));
  return { entries: lists.flatMap(({ list }) => list.entries), credits: lists[0].list.credits };
}

/** Shuffled, with the words that have a clue and a fair score first. */
function poolOf(entries: readonly WordEntry[], seed: string): WordEntry[] {
  const merit = ({ clue, score }: WordEntry): number =>
    Math.min(score, USUAL_SCORE) + (clue ? USUAL_SCORE : 0);
  return seededRandom(seed)
    .shuffle([...entries])
    .sort((a, b) => merit(b) - merit(a));
}

async function atTerminal(
  start: Composition,
  list: string,
  locale: Locale,
): Promise<Composition | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const lines = terminal[Symbol.asyncIterator]();
  // The end of input finishes the grid, but Ctrl-C abandons it.
  let isInterrupted = false;
  let isOpen = true;
  terminal.on("close", () => {
    isOpen = false;
  });
  terminal.on("SIGINT", () => {
    isInterrupted = true;
    terminal.close();
  });
  // A word that is undone and accepted again is saved once.
  const saved = new Set<string>();
  try {
    const composition = await converse(start, {
      ...locale,
      say: printMessage,
      async ask(prompt) {
        terminal.setPrompt(prompt);
        if (isOpen) terminal.prompt();
        const { value } = await lines.next();
        if (value === undefined || !terminal.terminal) printMessage("");
        return value;
      },
      async save(word) {
        const key = wordKey(word.text, locale.language, locale.letters);
        if (!saved.has(key)) printMessage(await saveWord(word, list, locale));
        saved.add(key);
      },
    });
    return isInterrupted ? undefined : composition;
  } finally {
    terminal.close();
  }
}

async function finish(
  record: RecordOf<"crossword">,
  file: string,
  mayReplace: boolean,
  locale: Locale,
): Promise<ExitCode> {
  const kind = { name: record.kind, canonical: canonicalCrossword };
  const line = JSON.stringify(stored(record, "solvable", kind));
  const verdict = checkRecord(checkersOf([crosswordChecker]), JSON.parse(line));
  try {
    if (verdict.status !== "verified") {
      throw new UserError(`the checker did not verify it (${verdict.rule}: ${verdict.detail}).`);
    }
    const written = await writeRecord(`${line}\n`, file, mayReplace);
    const argument = /[^\p{L}\w./-]/u.test(written) ? `"${written}"` : written;
    printMessage(
      phrase(locale, "written", { command: `puzzlepress print ${argument} --out book` }),
    );
    await printResult(written);
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    printMessage(`The puzzle was not saved: ${error.message}\nHere is its record:\n${line}`);
    return EXIT.failed;
  }
}
