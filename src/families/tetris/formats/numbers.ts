/** The numbers of a 3-PARTITION instance, as people type them. */

import { UserError } from "../../../kit/errors.ts";

/** A hundred buckets. */
const MOST_NUMBERS = 300;
const COMMENT = /(#|\/\/).*/;

function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.replace(COMMENT, ""));
}

/** Whether a file is meant as such a list: it holds figures, and nothing but their punctuation. */
export function isNumberList(text: string): boolean {
  const content = linesOf(text).join("\n");
  return /\d/.test(content) && /^[\d\s,;.+\-−[\](){}"']*$/.test(content);
}

function numberFrom(word: string): number {
  if (/^\+?\d{1,9}(\.0{1,2})?$/.test(word)) return Number(word);
  const shown = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  const remedy = "Give whole numbers of 0 or more";
  if (/^[-−]\d/.test(word)) throw new UserError(`${shown} is negative. ${remedy}.`);
  if (/^\d+$/.test(word)) throw new UserError(`${shown} is too large. Give smaller numbers.`);
  if (/^\d*[.,/]\d+$/.test(word)) {
    throw new UserError(`${shown} is a fraction. ${remedy}, with no mark between thousands.`);
  }
  throw new UserError(`"${shown}" is not a number. ${remedy}, separated by spaces or commas.`);
}

/** Whether the numbers stand one to a line, as far as commas can show. */
function isColumn(lines: readonly string[]): boolean {
  const used = lines.filter((line) => /\d/.test(line));
  return used.length > 1 && used.every((line) => line.split(/\d,(?=\d)/).length <= 2);
}

/** Where spaces, semicolons or lines separate the numbers, a comma between two figures is part of one. */
function wordsOf(line: string, isSpaced: boolean): string[] {
  const plain = line.replace(/[[\](){}"']/g, " ");
  return plain.split(isSpaced ? /[\s;]|(?<!\d),|,(?!\d)/ : /[\s;,]/).filter(Boolean);
}

/** Separated by spaces, commas, semicolons or lines. Brackets and `#` comments are passed over. */
export function readNumbers(text: string): number[] {
  const lines = linesOf(text);
  const isSpaced = lines.some((line) => /\d[\s;]+\d/.test(line)) || isColumn(lines);
  const numbers: number[] = [];
  for (const [at, line] of lines.entries()) {
    for (const word of wordsOf(line, isSpaced)) {
      try {
        numbers.push(numberFrom(word));
      } catch (error) {
        throw error instanceof UserError && lines.length > 1 ? error.at({ line: at + 1 }) : error;
      }
      if (numbers.length > MOST_NUMBERS) {
        throw new UserError(`there are more numbers than the limit of ${MOST_NUMBERS}.`);
      }
    }
  }
  if (numbers.length === 0)
    throw new UserError("there are no numbers. Give three for each bucket.");
  return numbers;
}
