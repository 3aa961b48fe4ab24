import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { puzzlepress, scratch } from "../support/cli.ts";
import { fixture } from "../words/support.ts";

const FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const LISTS = {
  "hebrew.txt": fixture("hebrew.txt"),
  "link.csv": fixture("long-link-clue.csv"),
  "numbers.txt": fixture("numbers.txt"),
  "arabic.txt": `كتاب - شيء تقرأه في المكتبة، وله 100 صفحة
مدرسة - مكان للتعلُّم (للأطفال) والسلام
قمر - زارته عام 1969 NASA
باب ملك - مدخل ٣٤٥ بنسبة 50%
سمك - لا يعيش إلا في الماء! می‌خواهم`,
  "english.txt":
    'table - רהיט עם 4 רגליים\nhotel - בֵּית "אורחים" [3-5]\nhello - Say (שלום 12 לך) in English',
};

function run(config: object) {
  const book = { seed: "a", font: FONT, editions: [{ profile: "screen", hints: true }], ...config };
  const folder = scratch({ ...LISTS, "book.json": JSON.stringify(book) });
  const result = puzzlepress(["run", "book.json", "--out", "out", "--workers", "1"], {
    cwd: folder,
  });
  return { ...result, cwd: join(folder, "out") };
}

it("prints Hebrew and Arabic from the right, and reads them back", () => {
  const sections = [
    ...["hebrew.txt", "arabic.txt", "english.txt", "link.csv"].map((words) => ({
      kind: "crossword",
      words,
    })),
    ...["arabic.txt", "numbers.txt"].map((words) => ({ kind: "kriss-kross", words })),
    { kind: "word-search", words: "hebrew.txt" },
  ].map((section) => ({ ...section, count: 1 }));
  const { status, stderr, cwd } = run({ title: "תשבצים לילדים", sections });
  expect(status, stderr).toBe(0);
  const records = readFileSync(join(cwd, "puzzles.jsonl"), "utf8").trim().split("\n");
  expect(records.slice(0, 4).map((line) => JSON.parse(line).puzzle.direction)).toEqual([
    "rtl",
    "rtl",
    "ltr",
    undefined,
  ]);

  execFileSync("qpdf", ["--linearize", "screen.pdf", "saved.pdf"], { cwd });
  for (const file of ["screen.pdf", "saved.pdf"]) {
    const { stdout } = puzzlepress(["verify", file, "--layout", "screen.layout.json"], { cwd });
    expect(stdout.match(/^verified/gm), stdout).toHaveLength(sections.length);
  }

  // Poppler gives the letters of a line as they stand, from the left.
  const boxes = execFileSync("pdftotext", ["-bbox", "screen.pdf", "-"], { cwd, encoding: "utf8" });
  const lines = new Map<string, { x: number; text: string }[]>();
  for (const [page, words] of boxes.split("<page").entries()) {
    for (const [, x, y, text] of words.matchAll(/xMin="([\d.]+)" yMin="(\d+)[^>]*>([^<]*)</g)) {
      lines.set(`${page} ${y}`, [...(lines.get(`${page} ${y}`) ?? []), { x: Number(x), text }]);
    }
  }
  const printed = [...lines.values()].map((line) =>
    line
      .sort((a, b) => a.x - b.x)
      .map(({ text }) => text)
      .join(""),
  );
  for (const phrase of ["תשבצים לילדים", "ברכה של בוקר"]) {
    expect(printed.join("\n")).toContain([...phrase.replaceAll(" ", "")].reverse().join(""));
  }
  expect(boxes).toContain(">digits<");
});

it("refuses a title in a script that it cannot set, before any work", () => {
  const { status, stderr } = run({ title: "पहेली", sections: [{ kind: "maze", count: 1 }] });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/title.*the Devanagari script/)]);
});
