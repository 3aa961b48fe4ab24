/** The clues of an .xd file, each a line such as `A1. Clue ~ ANSWER`. */

import { UserError } from "../../../kit/errors.ts";
import type { Direction } from "../model/slots.ts";
import type { Clue } from "../schema.ts";
import { type Light, parseClue } from "./clued-grid.ts";
import type { DiagramLine } from "./diagram.ts";
import { fromXdMarkup } from "./rich-text.ts";

export const CLUE = /^([AD])(\d{1,6})\.(.*)$/s;

export interface ClueLine {
  readonly line: number;
  readonly direction: Direction;
  readonly number: number;
  /** What stands between its tildes: the clue, which may have tildes of its own, then answers. */
  readonly parts: readonly string[];
}

export function clueLineOf({ line, text }: DiagramLine): ClueLine {
  const [, letter, number, rest] = CLUE.exec(text) ?? [];
  if (!letter || Number(number) === 0) {
    throw new UserError('write each clue as "A1. Clue ~ ANSWER".', { line });
  }
  const spaced = rest.split(/\s~(?=\s|$)/);
  const parts = spaced.length > 1 ? spaced : rest.split(/~(?=[^~{}]*$)/);
  return { line, direction: letter === "A" ? "across" : "down", number: Number(number), parts };
}

/** A bar may mark where the words of a phrase part, and a remark may follow in brackets or after //. */
export function answerIn(part: string): string {
  return part.replace(/\s(?:\(|\/\/).*|[\s|]/g, "").toUpperCase();
}

export function cluesOf(
  lines: readonly ClueLine[],
  lights: readonly Light[],
  notes: Set<string>,
): Record<Direction, Clue[]> {
  const byName = new Map(lights.map((light) => [light.direction + light.number, light.letters]));
  const clues: Record<Direction, Clue[]> = { across: [], down: [] };
  for (const line of lines) {
    const { direction, number } = line;
    const letters = byName.get(direction + number);
    const text = fromXdMarkup(clueIn(line, letters ?? [], notes), notes);
    clues[direction].push(parseClue(number, text, letters?.length));
  }
  return clues;
}

/** Its answer is held against the grid, and then left out. */
function clueIn({ line, parts }: ClueLine, letters: readonly string[], notes: Set<string>): string {
  // Where the squares can be filled in two ways, a second answer in capitals follows the first.
  const last = parts.findLastIndex((part, at) => at === 0 || /\p{Ll}/u.test(part));
  const end = Math.max(1, Math.min(last + 1, parts.length - 1));
  const answers = parts.slice(end).map(answerIn).filter(Boolean);
  const inGrid = letters.join("").toUpperCase();
  const isComparable = answers.length > 0 && inGrid !== "" && !letters.includes(".");
  if (isComparable && !answers.includes(inGrid)) {
    const reason = `the grid has ${inGrid} here, but the clue gives another answer.`;
    // A rebus may be read in one way across and in another down.
    if (letters.every((cell) => /^\p{L}$/u.test(cell))) throw new UserError(reason, { line });
    notes.add(`line ${line}: ${reason} The grid's was kept.`);
  }
  if (answers.length > 1) notes.add("where a clue has several answers, the grid's was kept.");
  return parts.slice(0, end).join(" ~");
}
