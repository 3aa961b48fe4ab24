// What an editor counts in whole books of crosswords. It takes about two minutes of CPU.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureCommand, workFolder } from "./command.ts";
import type { Figure } from "./figures.ts";

/** By the keys of the report. A target with `isShare` is in per cent of the count's whole. */
type Targets = Record<string, Pick<Figure, "atLeast" | "atMost"> & { isShare?: boolean }>;

const NONE = { atMost: 0 };
const ANY_BOOK: Targets = {
  repeatedClues: NONE,
  mostUses: { atMost: 5 },
  repeatedLongAnswers: NONE,
  cluesWithAnswer: NONE,
  withTwoForms: NONE,
  pinwheels: NONE,
};
const ENGLISH: Targets = {
  ...ANY_BOOK,
  withLongAnswers: { atLeast: 90, isShare: true },
  withPhrases: { atLeast: 90, isShare: true },
};
const AMERICAN: Targets = { ...ENGLISH, overWordLimit: NONE, overBlockLimit: NONE };
const RAMP = { kind: "crossword", grade: "easy..hard" };

const BOOKS: readonly [name: string, config: object, section: object, targets: Targets][] = [
  ["50 American 15x15", { series: "s" }, { ...RAMP, count: 50, width: 15 }, AMERICAN],
  [
    "20 more, as volume 2",
    { series: "s" },
    { ...RAMP, count: 20, width: 15 },
    { ...AMERICAN, cluesOfSeries: { atMost: 15, isShare: true } },
  ],
  [
    "50 British 13x13",
    { language: "en-GB" },
    { ...RAMP, count: 50, width: 13, style: "british" },
    { ...ENGLISH, britishPlurals: { atMost: 15, isShare: true }, patterns: { atLeast: 45 } },
  ],
  ["50 German 13x13", { language: "de" }, { kind: "crossword", count: 50, width: 13 }, ANY_BOOK],
];

export async function* measure(): AsyncGenerator<Figure> {
  const folder = workFolder();
  for (const [at, [title, config, section, targets]] of BOOKS.entries()) {
    const file = join(folder, "book.json");
    const book = { title, seed: `bench-${at}`, editions: [], sections: [section], ...config };
    writeFileSync(file, JSON.stringify(book));
    const out = join(folder, `book-${at}`);
    const { stdout, cpu } = await measureCommand(["run", file, "--json", "--out", out]);
    const { reviews, made } = JSON.parse(stdout);
    for (const [key, { isShare, ...target }] of Object.entries(targets)) {
      const { label, value, of } = reviews[0].counts.find((count) => count.key === key);
      const figure = isShare ? { value: (100 * value) / of, unit: "%" } : { value, unit: "" };
      yield { name: `${title}: ${label}`, ...figure, ...target };
    }
    yield { name: `${title}: each`, value: cpu / made, unit: "s CPU", atMost: 2 };
  }
}
