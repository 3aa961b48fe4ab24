/** The clues of an ipuz file, which may come in any order, without numbers, or linked. */

import type { Direction } from "../model/slots.ts";
import type { Clue } from "../schema.ts";
import { type Light, parseClue, unsupported } from "./clued-grid.ts";
import type { Ipuz, IpuzClue } from "./ipuz-schema.ts";
import { fromHtml } from "./rich-text.ts";

const NUMBER = /^[1-9]\d{0,5}$/;

export function cluesOf(
  file: Ipuz,
  lights: readonly Light[],
  notes: Set<string>,
): Record<Direction, Clue[]> {
  const clues: Record<Direction, Clue[]> = { across: [], down: [] };
  const continuations: (Clue & { direction: Direction })[] = [];
  for (const [heading, list] of Object.entries(file.clues)) {
    if (list.length === 0) continue;
    const direction = directionOf(heading);
    const own = lights.filter((light) => light.direction === direction);
    const byNumber = new Map(own.map((light) => [light.number, light]));
    for (const [at, clue] of list.entries()) {
      const [number, ...others] = numbersOf(clue) ?? [own[at]?.number ?? at + 1];
      const parts = [
        ...others.map((other) => ({ direction, number: other })),
        ...(clue.continued ?? []).map((part) => ({
          direction: directionOf(part.direction ?? direction),
          number: Number(part.number),
        })),
      ];
      const pointer = `See ${number} ${direction}`;
      for (const part of parts) continuations.push({ ...part, clue: pointer });
      const text = fromHtml(clue.clue ?? "", notes);
      clues[direction].push(toClue(number, text, clue, byNumber.get(number), parts.length > 0));
    }
  }
  for (const { direction, ...pointer } of continuations) {
    const isDue = lights.some((it) => it.direction === direction && it.number === pointer.number);
    if (!isDue || clues[direction].some((it) => it.number === pointer.number && it.clue)) continue;
    clues[direction] = [...clues[direction].filter((it) => it.number !== pointer.number), pointer];
    notes.add(`the later parts of linked answers were given clues such as "${pointer.clue}".`);
  }
  return clues;
}

/** A heading may carry its own wording, as in "Across:Waagerecht". */
function directionOf(heading: string): Direction {
  const direction = heading.split(":")[0].trim().toLowerCase();
  if (direction === "across" || direction === "down") return direction;
  throw unsupported("clues in other directions");
}

/** More than one where the answer runs on through other entries, as in "1/7". */
function numbersOf({ number, numbers }: IpuzClue): number[] | undefined {
  const labels = number?.split(/[,/&]/) ?? numbers;
  if (!labels?.length) return undefined;
  if (labels.every((label) => NUMBER.test(label.trim()))) return labels.map(Number);
  throw unsupported("lettered clues");
}

function toClue(
  number: number,
  text: string,
  { enumeration: typed }: IpuzClue,
  light: Light | undefined,
  isLinked: boolean,
): Clue {
  const parsed = parseClue(number, text, light?.letters.length);
  const enumeration = typed?.match(/\d+-?/g)?.join(",").replaceAll("-,", "-");
  if (!enumeration) return parsed;
  // A record's enumeration counts one entry's cells. One that counts more is part of the clue.
  const countsMore = isLinked || light?.letters.some((cell) => [...cell].length > 1);
  if (!countsMore || parsed.enumeration) return { ...parsed, enumeration };
  const suffix = `(${enumeration})`;
  const clue = parsed.clue.endsWith(suffix) ? parsed.clue : `${parsed.clue} ${suffix}`;
  return parseClue(number, clue, light?.letters.length);
}
