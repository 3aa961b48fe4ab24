/** Lists of numbers, for number fill-ins and cross-number puzzles. */

import { type Note, type Row, sampleOf, share, type Table, wordCount } from "./table.ts";

const GROUPED = /^\d{1,3}([,.'’ ])\d{3}(?:\1\d{3})*$/;
/** A count or a bullet, where no number could be meant, or the label in "3 digits: 123, 456". */
const MARKER = /^(?:\(?\d{1,4}[.)]\s+|[-–*•]\s+|[^:]{0,30}\p{L}\s*:\s*(?=\d))/u;
const ONLY_NUMBERS = /^[\s,;|"]*\p{Nd}[\p{Nd}\s,;|.'’"]*$/u;
const NUMBER_AND_CLUE = /^(\d{2,})(?:\s*[\t;,|:=—]|\s+[-–]|\s)\s*(\S.*)$/;

/** The digits of a whole number, without the separators of its thousands. */
export function digitsOf(text: string): string | undefined {
  const plain = text.normalize("NFKC");
  if (GROUPED.test(plain)) return plain.replace(/\D/g, "");
  return /^\p{Nd}+$/u.test(plain) ? plain : undefined;
}

/** Typed lines as a table, if they are numbers, or numbers with their clues. */
export function numberTable(lines: readonly string[]): Table | undefined {
  const bare = (line: string): string => line.trim().replace(MARKER, "");
  const sample = sampleOf(lines.filter((line) => line.trim() !== "")).map(bare);
  const numeric = sample.filter((line) => ONLY_NUMBERS.test(line));
  const isHeading = (line: string): boolean => /^\d{1,2}[ -]\p{L}+(?: \p{L}+)?:?$/u.test(line);
  if (numeric.length > 0 && 2 * numeric.length >= sample.filter((it) => !isHeading(it)).length) {
    return plainNumbers(lines.map(bare), numeric);
  }
  const pairs = sample.flatMap((line) => [NUMBER_AND_CLUE.exec(line)?.slice(1) ?? []]);
  const clued = pairs.filter((pair) => pair.length > 0);
  if (clued.length < 0.7 * sample.length || !areAnswers(clued.map(([number]) => number))) {
    return undefined;
  }
  // In "17 cat - It purrs", the number is that of a clue.
  const isClue = (text: string): boolean =>
    isClueOfNumber(text) && !/^[\p{L} ]{2,30}(?:[\t;:=—]|,\S| [-–] )/u.test(text);
  if (share(clued, ([, clue]) => isClue(clue)) < 0.5) return undefined;
  const rows = lines.map((text, at): Row => {
    const [, number, clue] = NUMBER_AND_CLUE.exec(bare(text)) ?? [];
    const cells = number ? [number, unquoted(clue)] : text.split(/[\t;,|]/).map((it) => it.trim());
    return { line: at + 1, cells };
  });
  return { rows, notes: [] };
}

/** Numbers that rise by small steps only count the rows. */
export function areAnswers(numbers: readonly string[]): boolean {
  const steps = numbers.slice(1).map((number, at) => Number(number) - Number(numbers[at]));
  const isCount = share(steps, (step) => step > 0 && step <= 5) > 0.7;
  return numbers.length > 1 && !isCount && share(numbers, (it) => /^\d{2,}$/.test(it)) > 0.8;
}

/** What could not itself be an answer: a sum, or a sentence. */
export function isClueOfNumber(text: string): boolean {
  return /\d/.test(text) || wordCount(text) > 2;
}

function unquoted(text: string): string {
  return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

function plainNumbers(lines: readonly string[], numeric: readonly string[]): Table {
  // "12,345" is one number, but "123,456" alone is as likely two.
  const parted = numeric.map(unquoted).filter((line) => /\d\D+\d/.test(line));
  const isGrouped =
    parted.every((line) => GROUPED.test(line)) && parted.some((line) => /^\d\d?\D/.test(line));
  const notes: Note[] = isGrouped
    ? [{ text: `"${parted[0]}" was read as one number. If it is several, put one on each line.` }]
    : [];
  const rows = lines.map((text, at): Row => {
    const isParted = !isGrouped && ONLY_NUMBERS.test(text);
    return { line: at + 1, cells: isParted ? text.split(/[\s,;|"]+/) : [unquoted(text)] };
  });
  return { rows, notes };
}
