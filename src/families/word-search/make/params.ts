import { z } from "zod";
import { didYouMean, UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import { choice, sources, text, wholeNumber, yesOrNo } from "../../../kit/params.ts";
import { blockParam, wordSourceParam } from "../../../words/vocabulary.ts";
import { BACKWARDS, FORWARDS, inOrder } from "../model/directions.ts";
import { DIRECTIONS, type Direction } from "../schema.ts";

export const MOST_WORDS = 250;
export const MOST_SIDE = 60;
const MOST_SECRET = 300;

const side = wholeNumber(3, MOST_SIDE).optional();

export const params = z.strictObject({
  grade: gradeParam,
  words: wordSourceParam
    .optional()
    .describe("a file, a bundled list, or the words with commas between; default general"),
  use: z
    .union([choice(["all"]), wholeNumber(1, MOST_WORDS)], {
      error: `must be "all", or a whole number from 1 to ${MOST_WORDS}`,
    })
    .optional()
    .describe("all, or how many words per puzzle; default all of a file of up to 100"),
  block: blockParam.describe("words to keep out of the list and the grid: a file, or the words"),
  width: side.describe("columns; left out, it follows the grade, the words and the page"),
  height: side.describe("rows; left out, it follows the width"),
  directions: z
    .union([text(), z.array(text()).min(1)], { error: "must be a direction, or a list of them" })
    .optional()
    .describe("the ways that words may run: across, down, diagonal, forwards, all, or E, SE, S..."),
  mask: sources()
    .optional()
    .describe("a shape for the grid: a bundled picture, a group of them, a file, or a list"),
  secret: z
    .union([yesOrNo(), text(MOST_SECRET), z.array(text(MOST_SECRET)).min(1)], {
      error: `must be a message of up to ${MOST_SECRET} characters, a list of them, or true`,
    })
    .optional()
    .describe("what the spare letters spell: a message, one for each puzzle, or true for a word"),
});
export type Params = z.infer<typeof params>;

// biome-ignore format: a table
const NAMED: Readonly<Record<string, readonly Direction[]>> = {
  all: DIRECTIONS, forwards: FORWARDS, backwards: BACKWARDS,
  across: ["E"], diagonal: ["SE", "NE"], horizontal: ["E"], vertical: ["S"],
  right: ["E"], down: ["S"], left: ["W"], up: ["N"],
  "down-right": ["SE"], "down-left": ["SW"], "up-right": ["NE"], "up-left": ["NW"],
  east: ["E"], south: ["S"], west: ["W"], north: ["N"],
  2: ["E", "S"], 4: FORWARDS, 8: DIRECTIONS,
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction.toLowerCase(), [direction]])),
};

export function directionsNamed(typed: string | readonly string[]): Direction[] {
  const names = [typed].flat().flatMap((it) => it.toLowerCase().match(/[^\s,;+]+/g) ?? [it]);
  const known = Object.keys(NAMED);
  const directions = names.flatMap((name) => {
    const key = [name, `${name}s`, name.replace(/s$/, "")].find((it) => known.includes(it));
    if (key) return NAMED[key];
    throw new UserError(`"${name}" is not known. ${didYouMean(name, known)}`, {
      key: "directions",
    });
  });
  return inOrder(directions);
}
