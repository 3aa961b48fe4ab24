/**
 * A short cut for constructors' dictionaries, which are long and hold nothing but `WORD` or
 * `WORD;SCORE` lines. It declines any text with a line that would need a decision or a note.
 */

import type { WordEntry } from "../../kit/supplies.ts";
import { arrange, type ParsedList } from "./columns.ts";
import { MOST_ENTRIES, USUAL_SCORE } from "./table.ts";

/** A shorter list is read quickly enough the general way. */
const FEWEST_LINES = 1000;
/** Lines at each end among which a title, a header or a total could stand. */
const END_LINES = 20;
/** These find a line of any other form. */
const NOT_BARE = /\n(?![A-Za-z]{2,64}\n|$)/;
const NOT_SCORED = /\n(?![A-Za-z]{2,64};(?:\d\d?|100)\n|$)/;

export function regularList(typed: string): ParsedList | undefined {
  const text = `\n${typed.trimEnd()}\n`;
  const separator = text.includes(";") ? ";" : undefined;
  if ((separator ? NOT_SCORED : NOT_BARE).test(text)) return undefined;
  const entries = entriesIn(text.toUpperCase(), separator !== undefined);
  if (entries.length < FEWEST_LINES || entries.length > MOST_ENTRIES) return undefined;
  const rows = endsOf(text).map((line, at) => ({ line: at + 1, cells: line.split(";") }));
  const { notes, columns } = arrange(rows);
  if (notes.length > 0 || hasRepeat(entries)) return undefined;
  return { entries, notes, separator, columns };
}

/** It stops one past the limit. */
function entriesIn(text: string, isScored: boolean): WordEntry[] {
  const entries: WordEntry[] = [];
  for (let start = 1; start < text.length && entries.length <= MOST_ENTRIES; ) {
    const wordEnd = text.indexOf(isScored ? ";" : "\n", start);
    let score = isScored ? 0 : USUAL_SCORE;
    let at = isScored ? wordEnd + 1 : wordEnd;
    for (; text[at] !== "\n"; at++) score = 10 * score + Number(text[at]);
    entries.push({ word: text.slice(start, wordEnd), score });
    start = at + 1;
  }
  return entries;
}

function endsOf(text: string): string[] {
  const room = 100 * END_LINES;
  const [head, tail] = [text.slice(1, room), text.slice(-room, -1)].map((it) => it.split("\n"));
  return [...head.slice(0, END_LINES), ...tail.slice(-END_LINES)];
}

/** Most dictionaries are in order, which shows more quickly than a set that no word comes twice. */
function hasRepeat(entries: readonly WordEntry[]): boolean {
  if (entries.every(({ word }, at) => at === 0 || entries[at - 1].word < word)) return false;
  return new Set(entries.map(({ word }) => word)).size < entries.length;
}
