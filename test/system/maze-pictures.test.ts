// Mazes that rot-js carves are read from the files that Ghostscript and Poppler make of them.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { carved, digitsOf, readFrom, wallsOf } from "../families/maze/drawn-mazes.ts";

const MAZE = carved(14, 11, 5);

const POSTSCRIPT = `%!PS
<< /PageSize [300 280] >> setpagedevice
/Helvetica-Bold 18 selectfont 24 245 moveto (FIND THE EXIT) show
24.3 230.6 translate 17.7 -17.7 scale 0.06 setlinewidth 2 setlinecap
${wallsOf(MAZE)
  .map(([x, y, toX, toY]) => `${x} ${y} moveto ${toX} ${toY} lineto`)
  .join("\n")}
stroke showpage`;

function piped(line: string, input: string | Buffer): Buffer {
  const [program, ...args] = line.split(" ");
  return execFileSync(program, args, { input });
}

test.each([
  "gs -q -sDEVICE=pdfwrite -o - -",
  "gs -q -sDEVICE=pngmono -r90 -o - -",
  "pdftocairo -svg - -",
  "pdftocairo -png -transp -singlefile -r 100 - -",
  "pdftoppm -jpeg -r 120 -",
])("a maze is read wall for wall from %s", async (line) => {
  const pdf = piped("gs -q -sDEVICE=pdfwrite -o - -", POSTSCRIPT);
  const file = piped(line, line.startsWith("gs") ? POSTSCRIPT : pdf);
  expect(await readFrom(file)).toEqual([digitsOf(MAZE)]);
});
