// The editor is asked as its page asks, in a process of its own. No browser's time is counted.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, measureCommand, workFolder } from "./command.ts";
import { type Figure, median, timed } from "./figures.ts";

const BOOK = {
  title: "A Thick Book",
  seed: "bench",
  sections: [
    { kind: "crossword", count: 30, grade: "easy", width: 11 },
    { kind: "maze", count: 210, width: 30, height: 40 },
    { kind: "sudoku", count: 155, grade: "easy" },
  ],
  editions: [{ profile: "kdp", perPage: 1, answersPerPage: 4 }],
};
const PAGE = 10;

export async function* measure(): AsyncGenerator<Figure> {
  const folder = workFolder();
  const [config, out] = [join(folder, "book.json"), join(folder, "out")];
  writeFileSync(config, JSON.stringify(BOOK));
  await measureCommand(["run", config, "--out", out, "--no-pdf"]);

  const started = performance.now();
  const editor = spawn(process.execPath, [CLI, "edit", out, "--no-open"]);
  try {
    const url = String((await once(editor.stdout, "data"))[0]).trim();
    const ask = async (path: string, init?: RequestInit) => (await fetch(url + path, init)).json();
    const show = () => Promise.all([ask("book"), ask(`page?page=${PAGE}`)]);
    const settle = async () => {
      while ((await ask("status")).isDraft) await sleep(80);
      await ask("findings");
    };
    await show();
    const opening = (performance.now() - started) / 1e3;
    await settle();
    const [{ pdf, puzzles }] = await show();
    const name = `Editor, ${pdf.pages} pages`;
    yield { name: `${name}: from the command to a page`, value: opening, unit: "s", atMost: 2 };

    const turns: number[] = [];
    for (let page = 20; page < pdf.pages; page += 20)
      turns.push(1e3 * (await timed(() => ask(`page?page=${page}`))).wall);
    yield { name: `${name}: one more page, median`, value: median(turns), unit: "ms" };

    const changes = {
      title: { type: "setting", key: "title", was: BOOK.title, value: "Another Title" },
      design: { type: "setting", key: "design", was: "plain", value: "classic" },
      trim: { type: "setting", key: "editions[0].trim", was: "", value: "7x10" },
      caption: { type: "text", id: puzzles[3].id, entry: "caption", was: "", value: "Take care" },
    };
    for (const [what, change] of Object.entries(changes)) {
      const { version } = await ask("status");
      const saved = timed(() => ask("change", { method: "POST", body: JSON.stringify(change) }));
      const followed = await timed(async () => {
        while ((await ask("status")).version === version) await sleep(80);
        await show();
      });
      const { result, wall } = await saved;
      if (result.message) throw new Error(result.message);
      yield { name: `${name}: a new ${what} is shown`, value: followed.wall, unit: "s", atMost: 1 };
      yield { name: `${name}: a new ${what} is saved`, value: wall, unit: "s" };
      await settle();
    }
  } finally {
    editor.kill();
  }
}
