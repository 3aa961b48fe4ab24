// A book of twenty 12 x 15 arrowwords in each language, through the whole job on one thread.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { figuresOf, repeatedClues, twoForms } from "../families/crossword/arrowword-figures.ts";
import { measureCommand, workFolder } from "./command.ts";
import type { Figure } from "./figures.ts";

const COUNT = 20;

async function bookIn(language: string) {
  const folder = workFolder();
  const section = { kind: "arrowword", count: COUNT, width: 12, height: 15, grade: "easy..hard" };
  const config = { language, seed: "bench", sections: [{ ...section, secret: true }] };
  writeFileSync(join(folder, "book.json"), JSON.stringify(config));
  const flags = ["--out", join(folder, "out"), "--workers", "1", "--no-pdf"];
  const { cpu } = await measureCommand(["run", join(folder, "book.json"), ...flags]);
  const lines = readFileSync(join(folder, "out/puzzles.jsonl"), "utf8").trim().split("\n");
  return { cpu, book: lines.map((line) => JSON.parse(line)) };
}

export async function* measure(): AsyncGenerator<Figure> {
  for (const language of ["de", "en"]) {
    const { cpu, book } = await bookIn(language);
    const grids = book.map(figuresOf);
    const percents = (key: "clueCells" | "empty" | "crossed") => grids.map((it) => 100 * it[key]);
    const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
    const figures: [name: string, value: number, unit: string, target?: object][] = [
      ["clue cells, at most", Math.max(...percents("clueCells")), "%", { atMost: 27 }],
      ["empty clue cells, at most", Math.max(...percents("empty")), "%", { atMost: 3 }],
      ["crossed letters, at least", Math.min(...percents("crossed")), "%", { atLeast: 55 }],
      ["crossed letters, mean", mean(percents("crossed")), "%"],
      ["answer length, mean", mean(grids.flatMap((it) => it.answers.map((w) => w.length))), ""],
      ["clues that repeat", repeatedClues(book).length, "", { atMost: 0 }],
      [
        "two forms of a word",
        grids.flatMap((it) => twoForms(it.answers)).length,
        "",
        { atMost: 0 },
      ],
      ["CPU for a puzzle", cpu / COUNT, "s", { atMost: 2 }],
    ];
    for (const [name, value, unit, target] of figures) {
      yield { name: `${language}: ${name}`, value, unit, ...target };
    }
  }
}
