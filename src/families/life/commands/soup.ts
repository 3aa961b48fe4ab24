import { z } from "zod";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import type { Box, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { choice, decimal, text, wholeNumber } from "../../../kit/params.ts";
import { seededRandom } from "../../../kit/random.ts";
import { flag, jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { LONGEST_SIDE } from "../engine/board.ts";
import { LEHMER_MODULUS, lehmerFractions, needsSquare, soup } from "../engine/soup.ts";
import { LIFE, MOST_CELLS } from "../model/pattern.ts";
import { ruleFlag, seedFlag, seedOrFresh, symmetryFlag } from "./flags.ts";
import { printPattern, toFlag } from "./print.ts";

const USUAL_SIDE = 16;

const side = wholeNumber(1, LONGEST_SIDE);
const margins = text()
  .transform((typed): unknown[] => typed.split(/[\s,]+/))
  .pipe(z.array(wholeNumber(0, LONGEST_SIDE)))
  .refine(({ length }) => [1, 2, 4].includes(length), "must be one, two or four numbers");

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .options({
        width: valueFlag("width", side, `Cells across; default: ${USUAL_SIDE}`),
        height: valueFlag("height", side, "Cells down; default: the width"),
        edges: valueFlag(
          "edges",
          choice(["open", "dead", "torus"]),
          "open (the default), dead or torus",
        ),
        density: valueFlag(
          "density",
          decimal(0, 1),
          "The chance that a cell is live; default: 0.5",
        ),
        margin: valueFlag(
          "margin",
          margins,
          "Empty cells around the soup: N, or TOP,RIGHT,BOTTOM,LEFT",
        ),
        symmetry: symmetryFlag,
        rule: ruleFlag("The rule to write in the file; default: B3/S23"),
        generator: valueFlag(
          "generator",
          choice(["xoroshiro", "lehmer"]),
          "xoroshiro (the default), or lehmer, whose seed is a number and by default 1",
        ),
        seed: seedFlag,
        to: toFlag,
        json: jsonFlag,
      })
      .example(
        "$0 life soup --width 800 --height 600 --edges torus --density 0.25 " +
          "--margin 37,50,38,50 --generator lehmer",
        "The reference soup",
      ),
  async run(args) {
    const { edges = "open", density = 0.5, symmetry = "none" } = args;
    if (args.rule?.bounds) {
      throw new UserError("give the board by --width, --height and --edges.", { key: "--rule" });
    }
    const width = args.width ?? args.height ?? USUAL_SIDE;
    const size = { width, height: args.height ?? width };
    const box = inside(size, args.margin ?? [0]);
    if (needsSquare(symmetry) && box.width !== box.height) {
      throw new UserError("this symmetry needs a square soup.", { key: "--symmetry" });
    }
    const fraction =
      args.generator === "lehmer"
        ? lehmerFractions(flag("seed", wholeNumber(1, LEHMER_MODULUS - 1))(args.seed ?? 1))
        : seededRandom(seedOrFresh(args.seed)).fraction;
    const cells = soup(box, symmetry, () => fraction() <= density && density > 0);
    const bounds = edges === "open" ? undefined : { ...size, edges };
    await printPattern({ rule: args.rule?.rule ?? LIFE, cells, bounds }, 0, args);
    return EXIT.done;
  },
});

/** Margins are read as CSS reads them. */
function inside(
  size: Size,
  [top, right = top, bottom = top, left = right]: readonly number[],
): Box {
  const [width, height] = [size.width - left - right, size.height - top - bottom];
  if (width < 1 || height < 1) {
    throw new UserError("it leaves no room for the soup. Lower it.", { key: "--margin" });
  }
  if (width * height > MOST_CELLS) {
    const limit = MOST_CELLS.toLocaleString("en");
    throw new UserError(`a soup of ${width} x ${height} is past the limit of ${limit} cells.`);
  }
  return { x: left, y: top, width, height };
}
