/** An apgcode, such as `xq4_153`: strips five cells high, with a base-32 digit to a column. */

import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import { populationOf } from "../model/pattern.ts";
import { cellList, type ReadCells } from "./pattern-builder.ts";

const STRIP_ROWS = 5;
const EMPTY_COLUMNS = new Map([
  ["w", 2],
  ["x", 3],
]);

export function readApgcode(text: string): ReadCells {
  const code = text
    .replace(/^[ \t]*#.*/gm, "")
    .trim()
    .toLowerCase();
  const [, type, number, spelling] = /^x([spq])(\d+)_([\da-z]+)$/.exec(code) ?? [];
  if (!spelling) {
    throw new UserError(`${quoted(code)} is not one apgcode of the form xs4_33, xp2_7 or xq4_153.`);
  }
  const list = cellList();
  let [x, y] = [0, 0];
  for (const [token] of spelling.matchAll(/y?./g)) {
    if (token === "y") throw new UserError("the apgcode ends in the middle of a run.");
    if (token === "z") [x, y] = [0, y + STRIP_ROWS];
    else if (token[0] === "y") x += 4 + Number.parseInt(token[1], 36);
    else {
      const column = Number.parseInt(token, 32) || 0;
      for (let row = 0; row < STRIP_ROWS; row++) if ((column >> row) & 1) list.add(x, y + row);
      x += EMPTY_COLUMNS.get(token) ?? 1;
    }
  }
  const cells = list.cells();
  if (type === "s" && populationOf(cells) !== Number(number)) {
    const spelt = populationOf(cells);
    throw new UserError(
      `${quoted(code)} spells ${spelt} cells, not what its prefix says. Check it.`,
    );
  }
  return { cells, apgcode: code };
}
