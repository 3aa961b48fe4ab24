import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { sheetTable } from "../../src/words/lists/sheet-table.ts";
import { workbook } from "./workbook.ts";

const STRINGS = `<si><t>cat</t></si><si><t/></si>
  <si><r><rPr><b/></rPr><t>Tom</t></r><r><t xml:space="preserve"> &amp; Jerry&#8217;s &#x3c;pet&gt;</t></r></si>
  <si><t>猫</t><rPh sb="0" eb="1"><t>ねこ</t></rPh></si><si><t>two_x000A_lines</t></si>`;
const CELLS = `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="s"><v>2</v></c></row>
  <row r="2"><c r="A2" t="b"><v>1</v></c><c r="B2"/><c r="C2"><f>1+1</f><v>2.5</v></c></row>
  <row r="3"><c r="A3" t="s"><v>1</v></c></row>
  <row r="5"><c r="A5" t="s"><v>3</v></c><c r="B5" t="str"><f>A1</f><v>cat</v></c><c r="AA5" t="s"><v>4</v></c></row>`;

test("every type of cell reads as it does in read-excel-file", async () => {
  const file = workbook({ List: CELLS }, STRINGS);
  const [{ data }] = await readWorkbook(file);
  const expected = data.flatMap((cells, y) =>
    cells.flatMap((cell, x) =>
      cell === null ? [] : `${y + 1},${x}: ${cell === true ? "TRUE" : cell}`,
    ),
  );
  const found = sheetTable(file, "en").rows.flatMap(({ line, cells }) =>
    cells.flatMap((cell, x) => (cell === "" ? [] : `${line},${x}: ${cell}`)),
  );
  expect(found).toEqual(expected);
  expect(found).toContain("1,2: Tom & Jerry’s <pet>");
});

test("tags may have a prefix, and rows and cells need no address", () => {
  const cell = (text: string) => `<x:c t='inlineStr'><x:is><x:t>${text}</x:t></x:is></x:c>`;
  const file = workbook({
    A: `<x:row>${cell("cat")}${cell("Pet")}</x:row><x:row>${cell("emu")}</x:row>`,
  });
  expect(sheetTable(file, "en").rows).toEqual([
    { line: 1, cells: ["cat", "Pet"] },
    { line: 2, cells: ["emu"] },
  ]);
});

test("a sheet of over two million rows is refused", () => {
  const file = workbook({ A: `<row r="2000000"/><row><c><v>1</v></c></row>` });
  expect(() => sheetTable(file, "en")).toThrow("more than 2,000,000 rows");
});

test("a sheet that spans over 21 million cells is refused", () => {
  const row = (line: number) => `<row r="${line}"><c r="XFD${line}"><v>1</v></c></row>`;
  const file = workbook({ A: Array.from({ length: 1282 }, (_, at) => row(at + 1)).join("") });
  expect(() => sheetTable(file, "en")).toThrow("more than 21,000,000 cells");
});
