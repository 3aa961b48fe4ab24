import { seededRandom } from "../../src/kit/random.ts";
import { loadWordList } from "../../src/words/lists/load.ts";
import { readWordList } from "../../src/words/lists/word-list.ts";
import { workbook } from "../words/workbook.ts";
import { type Figure, timed } from "./figures.ts";

const ENTRIES = 500_000;
/** CPU seconds. */
const A_FEW_SECONDS = 5;

function madeUpWords(letters: string) {
  const random = seededRandom(letters);
  const word = () => Array.from({ length: random.between(8, 15) }, () => random.pick(letters));
  return Array.from({ length: ENTRIES }, () => word().join(""));
}

export async function* measure(): AsyncIterable<Figure> {
  const words = madeUpWords("abcdefghijklmnopqrstuvwxyz");
  const lines = (line: (word: string, at: number) => string) =>
    Buffer.from(words.map(line).join("\n"));
  const files = {
    "WORD;SCORE": () => lines((word, at) => `${word.toUpperCase()};${at % 100}`),
    "word - clue": () => lines((word, at) => `${word} - Clue number ${at}`),
    "quoted CSV": () => lines((word, at) => `"${word}","Clue, number ${at}"`),
    "German words": () => Buffer.from(madeUpWords("abcdefghiklmnoprstuwäöüß").join("\n")),
    ".xlsx": () => workbook({ List: words.map((word, at) => [word, `Clue number ${at}`]) }),
  };
  for (const [form, make] of Object.entries(files)) {
    const bytes = make();
    const { result, cpu } = await timed(() => readWordList(bytes, "de"));
    if (result.entries.length + result.notes.length !== ENTRIES)
      throw new Error(`${form} was misread`);
    yield { name: `500,000 entries, ${form}`, value: cpu, unit: "s CPU", atMost: A_FEW_SECONDS };
  }
  const loaded = await timed(() => loadWordList("english", { folder: ".", language: "en" }));
  yield { name: "Loading the English lexicon", value: loaded.cpu, unit: "s CPU" };
}
