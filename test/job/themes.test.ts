import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRecords, replacePuzzles, runJob } from "../../src/index.ts";
import { loadThemes } from "../../src/words/themes/load.ts";
import { records } from "../run/jobs.ts";
import { scratch } from "../support/cli.ts";
import { expectReadBack } from "../support/readback.ts";
import { workbook } from "../words/workbook.ts";

const TABLE = `Theme,Word,Clue
Farm,horse,It neighs
,sheep,It bleats
,rooster,It crows
12 Treats,ice cream,Cold dessert
,café,Place for coffee
,caramel,Burnt sugar
,macaroon,Almond biscuit
farm,tractor,It pulls a plough
`;
const THEMES = [
  ["Farm", "HORSE SHEEP ROOSTER TRACTOR"],
  ["12 Treats", "ICECREAM CAFE CARAMEL MACAROON"],
];

async function read(from: string | string[], folder: string) {
  const { themes } = await loadThemes(from, { folder, language: "en" });
  return themes.map(({ title, list }) => [title, list.entries.map(({ word }) => word).join(" ")]);
}

async function made(section: object, table = TABLE) {
  const folder = scratch({ "t.csv": table });
  const sections = [{ kind: "kriss-kross", themes: "t.csv", effort: 1, ...section }];
  const all = [];
  for await (const record of generateRecords({ seed: "s", sections }, { folder })) all.push(record);
  return all;
}

test.each([
  ["commas", TABLE],
  [
    "Excel's semicolons",
    Buffer.from(TABLE.replaceAll(",", ";").replaceAll("\n", "\r\n"), "latin1"),
  ],
  ["a title above", `My themes\n\n${TABLE}`],
  [
    "the words in one cell",
    'Topic,Words\nFarm,"horse, sheep, rooster, tractor"\n12 Treats,"ice cream, café, caramel, macaroon"',
  ],
  [
    "a column a word",
    "Theme,Word 1,Word 2\nFarm,horse,sheep,rooster,tractor\n12 Treats,ice cream,café,caramel,macaroon",
  ],
  [
    "a sheet a theme",
    workbook({
      Farm: [["horse"], ["sheep"], ["rooster"], ["tractor"]],
      "12 Treats": [["ice cream"], ["café"], ["caramel"], ["macaroon"]],
    }),
  ],
  [
    "a table in a workbook",
    workbook({
      Sheet1: TABLE.trim()
        .split("\n")
        .map((row) => row.split(",")),
    }),
  ],
])("themes are read from a file with %s", async (_, content) => {
  expect(await read("t.csv", scratch({ "t.csv": content }))).toEqual(THEMES);
});

test("a folder's lists come in the order of their numbers, which are no part of their titles", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "t"));
  const files = {
    "10-at-the-zoo.txt": "lion\ntiger",
    "2_Farm_Life.txt": "cow\npig",
    ".DS_Store": "\0",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "t", name), text);
  expect(await read("t", folder)).toEqual([
    ["Farm Life", "COW PIG"],
    ["At the zoo", "LION TIGER"],
  ]);
});

test("bundled lists are titled in the book's language", async () => {
  const { themes } = await loadThemes(["animals", "sea"], { folder: scratch(), language: "de" });
  expect(themes.map(({ title }) => title)).toEqual(["Tiere", "Meer"]);
});

test("each theme gives a titled puzzle whose list keeps its spaces and accents", async () => {
  const [farm, treats, ...others] = await made({});
  expect([farm.title, treats.title, others]).toEqual(["Farm", "12 Treats", []]);
  expect(farm.puzzle).not.toHaveProperty("spellings");
  expect(treats.puzzle).toMatchObject({ spellings: { ICECREAM: "ICE CREAM", CAFE: "CAFÉ" } });
  await expectReadBack(treats);
});

test("mending one theme changes no other puzzle", async () => {
  const [before, after] = [await made({}), await made({}, TABLE.replace("horse", "horses"))];
  expect(after.map(({ id }, at) => id === before[at].id)).toEqual([false, true]);
});

test.each([
  [
    {},
    `${TABLE}Odd,one,x\nOdder,two,y`,
    /"Odd" \(t.csv:10\) cannot be made.*\n.*"Odder" \(t.csv:11\)/,
  ],
  [{}, `${TABLE}Odd,cat,x\n,dog,y`, /"Odd" \(t.csv:10\) cannot be made: .*no letter is shared/],
  [{}, `${TABLE}Empty,,`, /t.csv:10: the theme "Empty" has no words/],
  [{}, "Theme,Word\n,cat", /t.csv:2: "cat" has no theme/],
  [{}, "cat\ndog", /no Theme column/],
  [{ count: 3 }, TABLE, /count: there are only 2 themes/],
  [{ words: "animals" }, TABLE, /words: each theme brings its own/],
  [{ kind: "maze" }, TABLE, /takes no words/],
])("a fault of the themes is named: %j %#", async (section, table, message) => {
  await expect(made(section, table)).rejects.toThrow(message);
});

test("a replaced puzzle keeps its theme, and a Theme column in `words` is pointed out", async () => {
  const folder = scratch({ "t.csv": TABLE });
  const out = join(folder, "out");
  const sections = [
    { kind: "crossword", themes: "t.csv", effort: 1 },
    { kind: "kriss-kross", words: "t.csv", count: 1, effort: 1 },
  ];
  const { notes } = await runJob(
    { seed: "s", sections, editions: [] },
    { folder, out, workers: 1 },
  );
  expect(notes.join()).toMatch(/t.csv:1: the column "Theme".*`themes`/);
  const [, before] = records(out);
  await replacePuzzles(out, [2], { workers: 1 });
  const [, after] = records(out);
  expect(after.id).not.toBe(before.id);
  expect(after.title).toBe("12 Treats");
  expect(JSON.stringify(after.puzzle)).toContain("Burnt sugar");
});

test("one run names every theme that fails in the making, and says what is left out", async () => {
  const table = `${TABLE}Odd,cat,x\n,dog,y\nFine,star,x\n,rose,y\nOdder,pig,x\n,hen,y`;
  const folder = scratch({ "t.csv": table });
  const sections = [{ kind: "crossword", themes: "t.csv", effort: 1 }];
  const options = { folder, out: join(folder, "out"), workers: 1 };
  const { status, problems } = await runJob({ seed: "s", sections, editions: [] }, options);
  expect(status).toBe("failed");
  expect(problems.join().split("\n")).toEqual([
    expect.stringMatching(/made 2 of 5\. The theme "Odd" \(t.csv:10\) cannot be made/),
    expect.stringMatching(/^The theme "Odder" \(t.csv:14\) cannot be made/),
    expect.stringMatching(/before "Odd", which leaves out 3 themes\. All that are not named/),
  ]);
});

test("a theme that is too much for its page is named", async () => {
  const words = Array.from("bcdfghjklm", (first) =>
    Array.from("bcdfghjk", (last) => `Long,${first}eaterio${last},x`),
  );
  const folder = scratch({ "t.csv": TABLE + words.flat().join("\n") });
  const config = {
    sections: [{ kind: "kriss-kross", themes: "t.csv" }],
    editions: [{ profile: "home", trim: "105x148mm" }],
  };
  await expect(runJob(config, { folder, out: join(folder, "out") })).rejects.toThrow(
    /"Long" \(t.csv:10\) cannot be made: .*80 words need more/,
  );
});
