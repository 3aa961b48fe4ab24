/**
 * A short cut for constructors' dictionaries, which are long and hold nothing but `WORD` or
 * `WORD;SCORE` lines. It declines any text with a line that would need a decision or a note.
 */

import type { WordEntry } from "../../kit/supplies.ts";
import { USUAL_SCORE } from "./entries.ts";
import { MOST_ENTRIES } from "./table.ts";

/** A shorter list is read quickly enough the general way. */
const FEWEST_LINES = 1000;
/** Lines at each end among which a title, a header or a total could stand. */
const END_LINES = 20;
const BARE = /^[A-Za-z]{2,64}$/;
const SCORED = /^[A-Za-z]{2,64};(?:\d\d?|100)$/;

/** `ends` is the first and last lines, on which the general reader must find nothing to note. */
export function regularList(text: string): { entries: WordEntry[]; ends: string } | undefined {
  const lines = text.trimEnd().split("\n", MOST_ENTRIES + 1);
  if (lines.length < FEWEST_LINES || lines.length > MOST_ENTRIES) return undefined;
  const isScored = lines[0].includes(";");
  const form = isScored ? SCORED : BARE;
  const entries: WordEntry[] = [];
  const seen = new Set<string>();
  for (const line of lines) {
    if (!form.test(line)) return undefined;
    const end = isScored ? line.indexOf(";") : line.length;
    const word = line.slice(0, end).toUpperCase();
    if (seen.add(word).size === entries.length) return undefined;
    entries.push({ word, score: isScored ? Number(line.slice(end + 1)) : USUAL_SCORE });
  }
  return { entries, ends: [...lines.slice(0, END_LINES), ...lines.slice(-END_LINES)].join("\n") };
}
