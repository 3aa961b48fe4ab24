import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFieldFile } from "../../../src/families/tetris/formats/field-file.ts";
import { fixture } from "../../support/cli.ts";

const CODE = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const BOARD = ["#####....#", "######...#", "#######..#", "######...#"];
const TYPED = BOARD.join("\n").replaceAll("#", "X").replaceAll(".", "_");

test.each([
  readFileSync(fixture("puzzle-files/fumen-english-link.txt"), "utf8"),
  `https://knewjade.github.io/fumen-for-mobile/#?d=${CODE}&lng=en`,
  `See [this](https://harddrop.com/fumen/?${CODE.replace("v", "m")}), please.`,
  `[fumen]${CODE}[/fumen]`,
  `${CODE}\nis the usual opening`,
  `${CODE.slice(0, 15)}\n${CODE.slice(15)}`,
  `# spare: v115@vhAAgH\n${CODE}`,
])("the fumen in %j is read", (text) => expect(readFieldFile(text)).toEqual({ board: BOARD }));

test.each([
  [`4\n${TYPED}\n`, { board: BOARD, rows: 4 }],
  [`#2\n#XXXX______\n\n6 # rows\n${TYPED} # low\n`, { board: BOARD, rows: 6 }],
  [`4\n${CODE}\n`, { board: BOARD, rows: 4 }],
  ["2\n", { board: [".........."], rows: 2 }],
  [BOARD.join("\n"), { board: BOARD, rows: 4 }],
])("the field file %j is read", (text, field) => expect(readFieldFile(text)).toEqual(field));

test("a fault in a field file is given its line", () => {
  expect(() => readFieldFile("# mine\n2\nXX________\nXX_______\n")).toThrow(/line 4: .*ragged/);
});
