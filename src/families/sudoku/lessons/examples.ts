/** The worked examples: easy puzzles from the generator. */

import type { Passage } from "../../../kit/kind.ts";
import { variantOf } from "../model/layout.ts";
import type { SudokuPuzzle } from "../schema.ts";

/** Side by side: the givens, the solution and any regions. */
// biome-ignore format: drawn as grids
const EXAMPLES = {
  4: {
    classic: [
      "..3.  2431",
      "13.2  1342",
      "3.24  3124",
      ".2..  4213",
    ],
    diagonal: [
      "..31  2431",
      ".3.2  1342",
      "4.1.  4213",
      "31..  3124",
    ],
    jigsaw: [
      ".21.  4213  aabb",
      ".3.2  1342  acbd",
      "3.2.  3124  acbd",
      ".43.  2431  ccdd",
    ],
  },
  6: {
    classic: [
      "...1..  354162",
      "1.654.  126543",
      "4.2.1.  462315",
      ".3.6.4  531624",
      ".452.1  645231",
      "..3...  213456",
    ],
    diagonal: [
      "......  354162",
      ".2.45.  126453",
      "4653.1  465321",
      "2.1645  231645",
      ".43.1.  543216",
      "......  612534",
    ],
    jigsaw: [
      ".12...  412635  aaaddb",
      ".54...  654123  aacdbb",
      "3.521.  345216  aecdbb",
      ".635.2  163542  eecdbf",
      "...45.  236451  eecdff",
      "...36.  521364  eccfff",
    ],
  },
  9: {
    classic: [
      "54.397...  541397826",
      "6.3...1..  683452179",
      "27....4..  279816453",
      "..76.8...  957628341",
      "1.85.32.7  168543297",
      "...9.15..  432971568",
      "..6....14  826735914",
      "..4...7.5  314269785",
      "...184.32  795184632",
    ],
    diagonal: [
      "1573..6..  157348692",
      ".3..6....  938762541",
      "..6...837  426915837",
      "..5.83.76  295483176",
      ".7.....2.  871659324",
      "64.12.9..  643127958",
      "519...2..  519874263",
      "....9..8.  364291785",
      "..2..6419  782536419",
    ],
    jigsaw: [
      "35....6.2  358419672  aabbbbccc",
      "..73..8..  217365849  aaabbcccc",
      "6..8...31  694872531  aaaabbbfc",
      ".81654.2.  781654923  dddeefffc",
      "....4....  562941387  ddeeeeeff",
      ".3.28715.  439287156  gdddeefff",
      "14...3..8  145793268  gdhhhiiii",
      "..6..87..  926538714  gggghhiii",
      "8.3....95  873126495  ggghhhhii",
    ],
  },

};

/** As like a section's first puzzle as a small picture can be. */
export function exampleFor([first]: readonly SudokuPuzzle[]): Extract<
  Passage<"sudoku">,
  { type: "example" }
> {
  const variant = first ? variantOf(first) : "classic";
  const size = first?.rows.length ?? 9;
  const lines = EXAMPLES[size <= 4 ? 4 : size <= 6 ? 6 : 9][variant];
  const [rows, solved, regions] = [0, 1, 2].map((part) =>
    lines.map((line) => line.split("  ")[part]),
  );
  const houses = { classic: {}, diagonal: { diagonals: true }, jigsaw: { regions } }[variant];
  return { type: "example", puzzle: { rows, ...houses }, solution: { rows: solved } };
}
