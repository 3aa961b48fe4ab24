import { join } from "node:path";
import { onTestFinished } from "vitest";
import { loadCatalogue } from "../../src/built-in.ts";
import { Editor } from "../../src/edit/editor.ts";
import { runJob } from "../../src/index.ts";
import { copies } from "../run/desk.ts";
import { text } from "../run/jobs.ts";
import { ROOT } from "../support/cli.ts";

export const CONFIG = `# Our garden book
title: Garden # for now
seed: g
series: garden
sections:
  - { kind: crossword, count: 2, style: freeform, words: words.csv, use: 6, effort: 1, block: banned.txt }
  # Something for the children
  - { kind: maze, count: 2, width: 8, height: 8..12 }
editions:
  - { profile: home, answers: back, trim: 6x9 }
`;

/** With a word that is given twice, on line 42. */
export const WORDS = `${text(join(ROOT, "configs/starter"), "words.csv")}apple,Orchard fruit\n`;

const finished = copies(
  { "book.yaml": CONFIG, "words.csv": WORDS, "banned.txt": "Gun\r\n" },
  (folder) =>
    runJob(join(folder, "book.yaml"), { out: join(folder, "out"), pdf: false, workers: 1 }),
);

/** It has no PDFs yet. */
export async function finishedJob() {
  const folder = await finished();
  return { folder, file: join(folder, "book.yaml"), out: join(folder, "out") };
}

/** An editor, with what its page would do. */
export async function open(out: string) {
  const editor = await Editor.open(await loadCatalogue(), out, { workers: 1 });
  onTestFinished(() => editor.close());
  const setting = (key: string) =>
    editor
      .book()
      .settings.flatMap(({ settings }) => settings)
      .find((it) => it.key === key)?.value ?? "";
  return {
    editor,
    ids: () => editor.book().puzzles.map(({ id }) => id),
    set: (key: string, value: string | boolean, step?: string) =>
      editor.change({ type: "setting", key, value, was: setting(key), step }),
    async reword(number: number, at: number, value: string) {
      const { id, texts } = await editor.puzzle(number);
      return editor.change({
        type: "text",
        id,
        entry: texts[at].entry,
        value,
        was: texts[at].text,
      });
    },
    retrace: async (type: "undo" | "redo") =>
      editor.change({ type, step: (await editor.status())[type]?.id ?? "" }),
  };
}
