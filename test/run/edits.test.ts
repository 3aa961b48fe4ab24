import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { printRecords, replacePuzzles, runJob, writeSheet } from "../../src/index.ts";
import { fromCell, isUnchanged, toCell } from "../../src/run/edits/cells.ts";
import { scratch } from "../support/cli.ts";
import { copies } from "./desk.ts";
import { mazes, records, text } from "./jobs.ts";

const WORDS = "horse;Łódź pony\nsheep;=Lamb+time\nrooster;1/2\ntractor;Plough puller\n";

function runIn(folder: string, force = false) {
  const sections = [{ kind: "crossword", words: "w.txt", count: 1, effort: 1 }, mazes(1)];
  const out = join(folder, "out");
  return runJob({ seed: "s", sections }, { folder, out, workers: 1, pdf: false, force });
}

const finished = copies({ "w.txt": WORDS }, runIn);

async function desk() {
  const folder = await finished();
  const out = join(folder, "out");
  const sheet = join(out, "edits.csv");
  const run = (force = false) => runIn(folder, force);
  const rows = (): string[][] => parse(readFileSync(sheet), { bom: true });
  /** As a German Excel saves it, sorted by text. */
  const save = (change: (row: string[]) => string | undefined) => {
    const [header, ...body] = rows();
    const changed = body.map((row) => row.with(4, change(row) ?? row[4]));
    const lines = [header, ...changed.sort((a, b) => a[4].localeCompare(b[4]))].map((row) =>
      row.join(";"),
    );
    writeFileSync(sheet, Buffer.from(lines.join("\r\n").replace(/[^\0-\xff]/g, "?"), "latin1"));
  };
  const clues = () => {
    const [{ puzzle }] = records(out);
    return [...puzzle.across, ...puzzle.down].map(({ clue }) => clue).sort();
  };
  const byHand = (from: string, to: string) =>
    writeFileSync(join(out, "puzzles.jsonl"), text(out).replace(from, to));
  return { out, sheet, run, rows, save, clues, byHand };
}

test.each(["=1+1", "-ly", "@home", "007", "1/2", "May 5", "3:15 pm", "1E5", "TRUE", "'99"])(
  "%s is kept from a spreadsheet's guessing",
  (typed) => {
    expect(toCell(typed)).toBe(`'${typed}`);
    expect(fromCell(toCell(typed))).toBe(typed);
  },
);

test("plain text is left alone, and only what Windows-1252 lacks may be lost unnoticed", () => {
  expect(["'Tis so", "14A", "12 apostles"].map(toCell)).toEqual(["'Tis so", "14A", "12 apostles"]);
  const cells = ["?ód? (city)", "Lódz (city)", "Lodz (city)", "?ód? (town)"];
  expect(cells.map((cell) => isUnchanged(cell, "Łódź (city)"))).toEqual([true, true, false, false]);
});

test("edits last through run, sheet and replace, and can be taken back", async () => {
  const { out, sheet, run, rows, save, clues } = await desk();
  const before = text(out);
  await writeSheet(out);
  expect(readFileSync(sheet, "utf8")).toMatch(/^\ufeffnumber,id,entry,answer,text\r\n/);
  expect(rows().find((row) => row[3] === "SHEEP")?.[4]).toBe("'=Lamb+time");

  save(([number, , entry, answer]) =>
    answer === "TRACTOR" ? "Café's plough" : entry === "title" ? `Title ${number}` : undefined,
  );
  await run();
  const edited = ["1/2", "=Lamb+time", "Café's plough", "Łódź pony"];
  expect(clues()).toEqual(edited);
  const page = readFileSync(join(out, "report.html"), "utf8");
  expect([page.includes("Café"), page.includes("puller")]).toEqual([true, false]);
  expect(await writeSheet(out)).toMatchObject({ edits: 3 });

  const { notes } = await replacePuzzles(out, [2], { workers: 1 });
  expect(notes.join()).toMatch(
    /edits.csv:\d+: maze-\w+ is gone from the book, so 1 edit \(title\)/,
  );
  expect(clues()).toEqual(edited);
  expect(records(out).map(({ title }) => title)).toEqual(["Title 1", undefined]);
  await writeSheet(out);
  expect(rows().at(-1)?.[4]).toBe("Title 2");

  rmSync(sheet);
  await run();
  expect(text(out).split("\n")[0]).toBe(before.split("\n")[0]);
});

test("an edit that cannot be printed is refused with its row, before any work", async () => {
  const { out, sheet, run, save } = await desk();
  const before = text(out);
  for (const [typed, message] of [
    ["", /empty clue/],
    ["#NAME?", /apostrophe/],
    ["a".repeat(1001), /over 1000 characters/],
  ] as const) {
    await writeSheet(out);
    save((row) => (row[3] === "HORSE" ? typed : undefined));
    await expect(replacePuzzles(out, [2])).rejects.toThrow(message);
  }
  writeFileSync(sheet, `id,entry,text\n${records(out)[1].id},title,𓀀`);
  await expect(run()).rejects.toThrow(/edits.csv:2: .*𓀀/);
  expect(text(out)).toBe(before);
});

test.each([false, true])(
  "a clue changed by hand is refused, then carried over (old folder: %s)",
  async (isOld) => {
    const { out, clues, byHand } = await desk();
    if (isOld) rmSync(join(out, ".puzzlepress/texts.json"));
    byHand("Plough puller", "Farm engine");
    await expect(replacePuzzles(out, [2])).rejects.toThrow(/changed by hand.*puzzlepress sheet/);
    expect(await writeSheet(out)).toMatchObject({ edits: 1 });
    await replacePuzzles(out, [2], { workers: 1 });
    expect(clues()).toContain("Farm engine");
  },
);

test("any other change by hand is refused, and kept under force", async () => {
  const { out, run, byHand } = await desk();
  byHand('"style":', '"author":"A. Setter","style":');
  await writeSheet(out);
  await expect(run()).rejects.toThrow(/puzzle 1 differs in more than its texts/);
  await run(true);
  expect(text(out, "puzzles.kept.jsonl")).toContain("A. Setter");
});

test("print applies the sheet, and replace keeps the title that print gave the book", async () => {
  const out = join(scratch(), "out");
  const editions = [{ answers: "back", frontMatter: false }];
  await runJob({ title: "Old", seed: "s", sections: [mazes(1)], editions }, { out, workers: 1 });
  writeFileSync(
    join(out, "edits.csv"),
    `id,entry,text\n${records(out)[0].id},Caption,Mind the gap`,
  );
  const config = { title: "New", editions };
  await printRecords(join(out, "puzzles.jsonl"), { out, config, force: true });
  expect(records(out)[0].caption).toBe("Mind the gap");

  expect(await replacePuzzles(out, [1], { workers: 1 })).toMatchObject({ status: "passed" });
  const pdf = readFileSync(join(out, "home.pdf"), "latin1");
  expect([pdf.includes("(New)"), pdf.includes("(Old)")]).toEqual([true, false]);
  expect(existsSync(join(out, "puzzles.kept.jsonl"))).toBe(false);
});
