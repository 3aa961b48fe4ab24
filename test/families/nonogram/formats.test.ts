import { expect, test } from "vitest";
import { readNon, surenessOf } from "../../../src/families/nonogram/formats/read.ts";
import { nonExporter } from "../../../src/families/nonogram/formats/write.ts";
import { cluesOf } from "./support.ts";

const ROWS = ["##.#", "....", "####"];
const PUZZLE = cluesOf(ROWS);
const PLAIN = "width 4\nheight 3\n\nrows\n2,1\n0\n4\n\ncolumns\n1,1\n1,1\n1\n1,1\n";
const read = (text: string) => [...readNon(text).puzzles].map((it) => it.record ?? it.message);

test("writes .non, and reads it again", () => {
  const record = {
    kind: "nonogram",
    puzzle: PUZZLE,
    solution: { rows: ROWS, caption: 'A "B" & C' },
  };
  const text = `title "A &quot;B&quot; &amp; C"\n${PLAIN}\ngoal "110100001111"\n`;
  expect(nonExporter.write(record)).toBe(text);
  expect(read(text)).toEqual([record]);
});

test.each([
  ["a blank line for an empty row", PLAIN.replace("\n0\n", "\n\n")],
  ["spaces between runs", PLAIN.replaceAll(",", " ")],
  ["blank lines throughout", PLAIN.replaceAll("\n", "\n\n")],
  ["capitals and colons", PLAIN.replace(/[a-z]+/g, (key) => `${key.toUpperCase()}:`)],
  ["no sizes", PLAIN.slice(PLAIN.indexOf("rows"))],
  ["comments and unknown keys", `# mine\nlicense CC0\nmaxrule 2\n${PLAIN}`],
])("reads a file with %s", (_, text) => {
  expect(surenessOf(text, false)).toBeDefined();
  expect(read(text)).toEqual([{ kind: "nonogram", puzzle: PUZZLE }]);
});

test("reads any of HTML's escapes in a title, and keeps the title on one line", () => {
  const [{ solution }] = read(`title "Stra&szlig;e&nbsp;&ndash;&#10;&Aring;re &c;"\n${PLAIN}`);
  expect(solution.caption).toBe("Straße – Åre &c;");
});

test("keeps a title for the answer, though the file has no goal", () => {
  const [{ solution, title }] = read(`title "Caf&eacute; &#8470; 1"\n${PLAIN}`);
  expect([solution, title]).toEqual([{ rows: ROWS, caption: "Café № 1" }, undefined]);
});

test("reads each puzzle of a bundle, whatever is wrong with another", () => {
  expect(read(`width 4\n====\n${PLAIN}====\n`)).toEqual([
    expect.stringMatching(/^line 1: .* needs a line `rows`/),
    { kind: "nonogram", puzzle: PUZZLE },
  ]);
});

test.each([
  [PLAIN.replace("2,1", "2a,1b"), /^line 5: these runs have colours/],
  [PLAIN.replace("2,1", "2.1"), /^line 5: runs must be whole numbers/],
  [PLAIN.replace("height 3", "height 2"), /^line 4: the height is 2, but 3 rows/],
  [PLAIN.replace("width 4", "width four"), /^line 1: width must be a whole number/],
  [`${PLAIN}goal "1101"`, /^line 14: the goal has 4 cells/],
  [PLAIN + PLAIN, /^line 17: `rows` comes twice/],
])("names the line at fault in %j", (text, message) => {
  expect(read(text)).toEqual([expect.stringMatching(message)]);
});

test("will not write a puzzle without the given cells that make it unique", () => {
  const puzzle = { ...PUZZLE, givens: [{ at: [0, 0], filled: true }] };
  expect(() => nonExporter.write({ kind: "nonogram", puzzle })).toThrow(/given cells/);
});
