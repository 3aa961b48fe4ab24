import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { puzzlepress, scratch } from "../../support/cli.ts";
import { workbook } from "../../words/workbook.ts";

function compose(cwd: string, flags: string, lines: string[]) {
  const args = ["crossword", "compose", "--seed", "1", ...flags.split(" ").filter(Boolean)];
  return puzzlepress(args, { cwd, input: lines.map((line) => `${line}\n`).join("") });
}
const contents = (folder: string, file: string) => readFileSync(join(folder, file), "utf8");

test("accepting all that is offered fills the box with a verified crossword", () => {
  const folder = scratch({ "crossword.jsonl": "earlier work" });
  const { status, stdout, stderr } = compose(folder, "--width 11 --height 9", Array(40).fill("y"));
  expect([status, stdout]).toEqual([0, "crossword-2.jsonl\n"]);
  expect(stderr).toContain("No more words were found that fit.");
  expect(contents(folder, "crossword.jsonl")).toBe("earlier work");
  const record = JSON.parse(contents(folder, "crossword-2.jsonl"));
  expect(checkRecord(record).status).toBe("verified");
  expect(record.puzzle.rows.length).toBeLessThanOrEqual(9);
  expect(record.puzzle.rows[0].length).toBeLessThanOrEqual(11);
  expect(record.puzzle.across.length + record.puzzle.down.length).toBeGreaterThan(8);
});

test("a workbook is left alone: new words go beside it, once, and are offered next time", () => {
  const book = workbook({ A: [["Löwe", "König der Tiere"]] });
  const folder = scratch({ "tiere.xlsx": book });
  const flags = "--words tiere.xlsx --language de";
  const first = compose(folder, flags, ["y", "Bär: Meister Petz", "y", "u", "y", "xyz", "4", "d"]);
  expect(first.stderr).toContain(
    '"Bär" ist in tiere.new.txt gespeichert, da sich tiere.xlsx nicht ergänzen lässt.',
  );
  expect(first.stderr).toContain("XYZ findet in diesem Gitter");
  expect(first.stderr).toContain('"4" ist kein Wort');
  expect(readFileSync(join(folder, "tiere.xlsx"))).toEqual(book);
  expect(contents(folder, "tiere.new.txt")).toBe("Bär - Meister Petz\n");
  expect(compose(folder, flags, ["y"]).stderr).toContain(
    "Vorschlag: BAER senkrecht - Meister Petz",
  );
});

test("a word that finds no place is named, and the command to print can be pasted", () => {
  const folder = scratch({ "list.txt": "cater - Feed\ntree - Oak\nbuzz - Hum" });
  const args = ["crossword", "compose", "--words", "list.txt", "--out", "my grid.jsonl"];
  const { stderr } = puzzlepress(args, { cwd: folder, input: "y\ny\nd\n" });
  expect(stderr).toContain("Not placed: BUZZ.");
  expect(stderr).toContain('print "my grid.jsonl"');
});

test("a long list's notes do not bury the dialogue", () => {
  const folder = scratch({ "list.txt": "cat\n".repeat(31) });
  const { stderr } = compose(folder, "--words list.txt", ["q"]);
  expect(stderr.match(/merged/g)).toHaveLength(10);
  expect(stderr).toContain("20 more notes");
});

test.each([
  ["one word", ["y", "d"], "needs at least 2 words"],
  ["quitting", ["y", "y", "q", "n", "q", "y"], "The grid is kept."],
])("%s writes nothing", (_, lines, message) => {
  const folder = scratch();
  expect(compose(folder, "", lines)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ["--out old.jsonl", "old.jsonl: it exists."],
  ["--words list.txt --out ./list.txt --force", "this is the word list."],
  ["--out list.txt/new.jsonl", "list.txt/new.jsonl: "],
  ["--width 40", "from 3 to 39"],
])("%s is refused before the dialogue starts", (flags, message) => {
  const folder = scratch({ "old.jsonl": "old", "list.txt": "cat" });
  const { status, stderr } = compose(folder, flags, ["y", "y"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("Next:");
  expect([contents(folder, "old.jsonl"), contents(folder, "list.txt")]).toEqual(["old", "cat"]);
});

test("--force replaces the named file", () => {
  const folder = scratch({ "old.jsonl": "old" });
  expect(compose(folder, "--out old.jsonl --force --title 2027", ["y", "y"]).status).toBe(0);
  expect(JSON.parse(contents(folder, "old.jsonl")).puzzle.title).toBe("2027");
});

test("it speaks the chosen language, and can keep an umlaut in one cell", () => {
  const folder = scratch({ "tiere.txt": "Löwe - König der Tiere\n" });
  const flags = "--words tiere.txt --language de --letters keep";
  const { status, stderr } = compose(folder, flags, ["j", "Öl - Fett", "j", "d"]);
  expect(status).toBe(0);
  expect(stderr).toContain("Vorschlag: LÖWE");
  expect(stderr).toContain('"Öl" ist in tiere.txt gespeichert.');
  expect(stderr).not.toMatch(/placed|Next|Type/);
  const { rows } = JSON.parse(contents(folder, "crossword.jsonl")).solution;
  // The two words cross at the Ö or at the L.
  expect([...rows.join("").replaceAll("#", "")].sort().join("")).toMatch(/^(ELLWÖ|ELWÖÖ)$/);
});
