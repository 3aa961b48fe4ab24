/** Mirek's Cellebration: every line is a keyword after `#`, and those with `#L` hold runs as in RLE. */

import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import { LIFE } from "../model/pattern.ts";
import { cellList, eachLine, type ReadCells } from "./pattern-builder.ts";
import { runReader } from "./rle.ts";
import { parseRule } from "./rule.ts";

export function readMCell(text: string): ReadCells {
  const list = cellList();
  const readRuns = runReader(list);
  const stated = new Map<string, string>();
  eachLine(text, (line) => {
    const [, keyword, value] = /^#(\w+)(.*)/.exec(line.trim()) ?? [];
    if (keyword && keyword !== "L") stated.set(keyword.toUpperCase(), value.trim());
  });
  const game = stated.get("GAME") ?? "Life";
  if (!/^life$/i.test(game) && !stated.has("GOLLY")) {
    throw new UserError(`the game ${quoted(game)} is not supported. Use a two-state B/S rule.`);
  }
  const written = stated.get("GOLLY") ?? stated.get("RULE");
  const world = written ? parseRule(written) : { rule: LIFE };
  // In a two-state game, the letters after A are only the colours of a live cell's age.
  eachLine(
    text,
    (line) => line.startsWith("#L ") && readRuns(line.slice(3).replace(/[a-j]?[A-X]/g, "o")),
  );

  const [width, height] = (stated.get("BOARD") ?? "").split("x").map(Number);
  if (!(width > 0 && height > 0)) return { cells: list.cells(), world };
  const edges = stated.get("WRAP") === "1" ? "torus" : "dead";
  return { cells: list.cells(), world: { rule: world.rule, bounds: { width, height, edges } } };
}
