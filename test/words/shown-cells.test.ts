import { describe, expect, test } from "vitest";
import { fixture, read } from "./support.ts";
import { partsOf, workbook, zip } from "./workbook.ts";

const text = (value: string, style = 0) =>
  `<c t="inlineStr" s="${style}"><is><t>${value}</t></is></c>`;
const row = (...cells: string[]) => `<row>${cells.join("")}</row>`;
const HEADER = row(text("Word"), text("Clue"));

/** A workbook whose one clue is this cell, in style 1. */
function withClue(cell: string, format: string | number, properties = "") {
  const parts = partsOf({ A: HEADER + row(text("cat"), cell) });
  const id = typeof format === "number" ? format : 164;
  return zip({
    ...parts,
    "xl/workbook.xml": parts["xl/workbook.xml"].replace("<sheets>", `${properties}<sheets>`),
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></styleSheet>`,
  });
}

describe("a cell is read as the sheet shows it", () => {
  test("dates, times, fractions and percentages; an error is named", async () => {
    const { clues, notes } = await read(fixture("typed-cells.xlsx"));
    expect(clues).toEqual(["25 December", "16:30", "3/4", "50%", undefined, "Twinkler"]);
    expect(notes).toBe("6: the cell B6 shows the error #N/A, and was read as empty.");
  });

  test.each([
    [46746, 14, "en", "12/25/2027"],
    [46746, 14, "en-GB", "25/12/2027"],
    [46746, 14, "de", "25.12.2027"],
    [46746, "d mmmm yyyy", "fr", "25 décembre 2027"],
    [46746, "[$-407]dddd", "en", "Samstag"],
    [0.6875, 18, "en", "4:30 PM"],
    [1.5, 12, "en", "1 1/2"],
    [0.125, "0.0%", "de", "12,5%"],
    [1234.5, "&quot;£&quot;#,##0.00", "en", "£1,234.50"],
    [7, "[>5]000;0", "en", "007"],
    [0.30000000000000004, 0, "en", "0.3"],
    [123456789012345, 0, "en", "123456789012345"],
  ] as const)("%d in the format %s and %s is %s", async (value, format, language, shown) => {
    const file = withClue(`<c s="1"><f>A9</f><v>${value}</v></c>`, format);
    expect((await read(file, language)).clues).toEqual([shown]);
  });

  test("a date may count from 1904, or be written out", async () => {
    const old = withClue('<c s="1"><v>45284</v></c>', "d mmm yyyy", '<workbookPr date1904="1"/>');
    const iso = withClue('<c s="1" t="d"><v>2027-12-25T16:30:00</v></c>', "d mmm yyyy h:mm");
    expect((await read(old)).clues).toEqual(["25 Dec 2027"]);
    expect((await read(iso)).clues).toEqual(["25 Dec 2027 16:30"]);
  });

  test("a formula that was never worked out is named", async () => {
    const { notes } = await read(withClue("<c><f>1+1</f><v/></c>", 0));
    expect(notes).toContain("2: the cell B2 holds a formula with no saved result");
  });

  test("a bold first row is a header", async () => {
    const rows = ["dyr", "cat", "dog", "emu"].map((word, at) => row(text(word, at ? 0 : 1)));
    const file = zip({
      ...partsOf({ A: rows.join("") }),
      "xl/styles.xml": `<styleSheet><fonts><font/><font><b/></font></fonts>
        <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>`,
    });
    expect((await read(file)).words).toBe("CAT DOG EMU");
  });
});

describe("what is hidden is skipped, with a note", () => {
  test.each(["hidden-sheet.xlsx", "zip64.xlsx"])("the sheet in %s", async (name) => {
    expect(await read(fixture(name))).toMatchObject({
      words: "PLANET COMET METEOR ORBIT ROCKET",
      notes: '-: skipped the hidden sheet "Old".',
    });
  });

  test("rows and columns", async () => {
    const rows = ["cat", "dog", "emu"].map((word) => row(text("old"), text(word)));
    const parts = partsOf({ A: rows.with(1, rows[1].replace("<row", '<row hidden="1"')).join("") });
    const name = "xl/worksheets/s0.xml";
    parts[name] = parts[name].replace(
      "<sheetData>",
      '<cols><col min="1" max="1" hidden="true"/></cols>$&',
    );
    expect(await read(zip(parts))).toMatchObject({
      words: "CAT EMU",
      notes: "-: skipped the hidden column A.\n2: skipped a hidden row.",
    });
  });
});

describe("valid workbooks of other programs", () => {
  const parts = partsOf({ A: row('<c t="s"><v>0</v></c>') }, "<si><t>cat</t></si>");
  const renamed = (rename: (name: string) => string) =>
    zip(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [rename(name), xml])));

  test.each([
    ["CDATA and comments", workbook({ A: row(text("c<!-- <t>x</t> --><![CDATA[at]]>")) })],
    [
      "phonetic runs",
      workbook({ A: row('<c t="inlineStr"><is><t>cat</t><rPh><t>kat</t></rPh></is></c>') }),
    ],
    ["names in capitals", renamed((name) => name.toUpperCase())],
    ["backslashes", renamed((name) => name.replaceAll("/", "\\"))],
    ["no relationships", renamed((name) => name.replace("s0", "sheet1").replace(".rels", ".old"))],
  ])("%s", async (_, file) => {
    expect((await read(file)).words).toBe("CAT");
  });

  test("CDATA holds no markup", async () => {
    const file = withClue(text("<![CDATA[1 < 2 & <v>]]>"), 0);
    expect((await read(file)).clues).toEqual(["1 < 2 & <v>"]);
  });

  test("another kind of archive is named, and a wrong checksum is noticed", async () => {
    await expect(read(zip({ "content.xml": "" }))).rejects.toThrow("an OpenDocument file");
    const file = zip(parts);
    for (const at of [14, file.indexOf("PK\x01\x02") + 16]) file[at] ^= 1;
    await expect(read(file)).rejects.toThrow("not a readable .xlsx");
  });
});
