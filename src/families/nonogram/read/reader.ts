/** Rebuilds a nonogram from the finished page. A number belongs to the line that it stands level with. */

import { eachCell, Illegible, only, type Reader, type Scan } from "../../../kit/reader.ts";
import type { NonogramPuzzle } from "../schema.ts";
import { accountForAnswer, accountForPuzzle } from "./account.ts";
import { falseHint } from "./hint.ts";

export const nonogramReader: Reader<"nonogram"> = {
  readPuzzle(figure) {
    const grid = only(figure, "grid");
    return {
      rowClues: readClues(only(figure, "row-clues"), grid.height, "y", "x"),
      columnClues: readClues(only(figure, "column-clues"), grid.width, "x", "y"),
      givens: readGivens(grid),
    };
  },
  readAnswer(figure) {
    const grid = only(figure, "grid");
    const cells = eachCell(grid, (x, y) => (grid.shows("block", x + 0.5, y + 0.5) ? "#" : "."));
    const words = figure("caption").flatMap(({ texts }) => texts.map(({ text }) => text));
    return { rows: cells.map((row) => row.join("")), caption: unspaced(words.join("")) };
  },
  shown({ rowClues, columnClues, givens = [] }) {
    const distinct = new Map(givens.map((given) => [String(given.at), given]));
    const inOrder = [...distinct.values()].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    return { rowClues, columnClues, givens: inOrder };
  },
  shownAnswer: (_, { rows, caption = "" }) => ({ rows, caption: unspaced(caption) }),
  accountForPuzzle,
  accountForAnswer,
  falseHint,
};

/** A caption may be broken at any space, or inside a long word. */
function unspaced(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, "");
}

type Axis = "x" | "y";

function readClues({ texts }: Scan, lines: number, across: Axis, along: Axis): number[][] {
  return Array.from({ length: Math.round(lines) }, (_, line) => {
    const own = texts.filter((text) => Math.floor(text[across]) === line);
    const numbers = own.sort((a, b) => a[along] - b[along]).map(({ text }) => text);
    if (numbers.join() === "0") return [];
    if (numbers.length > 0 && numbers.every((it) => /^[1-9]\d*$/.test(it)))
      return numbers.map(Number);
    throw new Illegible(`${across === "y" ? "row" : "column"} ${line + 1} has no proper numbers`);
  });
}

/** A filled cell is inked beside its middle too, and a cross is not. */
function readGivens(grid: Scan): NonogramPuzzle["givens"] {
  return eachCell(grid, (x, y) => {
    if (grid.shows("paper", x + 0.5, y + 0.5)) return [];
    return [{ at: [x, y] as [number, number], filled: grid.shows("block", x + 0.5, y + 0.25) }];
  }).flat(2);
}
