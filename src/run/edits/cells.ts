/** Text in a spreadsheet's cell: kept from being taken for something else, and known again after. */

import { decodeWindows1252 } from "../../io/text.ts";
import { oneLine } from "../../kit/user-text.ts";

const FORMULA = /^[=+\-@＝＋－＠]|^#\w+[/!?]/;
const TRUTH = /^(?:true|false|wahr|falsch|vrai|faux|verdadero|falso)$/i;
/** The letters that a number, a date or a time may hold, in the languages of our books. */
const NUMBER_WORD =
  /^(?:[ap]m|[et]|(?:jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|ao[uû]|ago|sep|o[ck]t|nov|d[eéi][cz])\p{L}{0,7})$/iu;

function wouldBeMangled(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  const words = bare.replace(/ [ap]$/i, "").match(/\p{L}+/gu) ?? [];
  const isNumeric = /\d/.test(bare) && words.every((word) => NUMBER_WORD.test(word));
  return isNumeric || FORMULA.test(bare) || TRUTH.test(bare);
}

/** With an apostrophe before whatever a spreadsheet would make a formula, a number or a date of. */
export function toCell(text: string): string {
  return wouldBeMangled(text) ? `'${text}` : text;
}

export function fromCell(cell: string): string {
  return oneLine(cell.startsWith("'") && wouldBeMangled(cell) ? cell.slice(1) : cell);
}

/** What a spreadsheet leaves of text that it has tried to calculate. */
export function isCalculationError(text: string): boolean {
  return /^(?:#(?:NAME|NOM|¿NOMBRE)\?|#¡?(?:VALUE|WERT|VALEUR|VALOR|REF|BEZUG|DIV\/0)!|Err:\d{3})$/.test(
    text,
  );
}

const WINDOWS_1252 = new Set(decodeWindows1252(Uint8Array.from({ length: 256 }, (_, at) => at)));

/** Saving as plain CSV turns what Windows-1252 lacks into `?` or a bare letter. That is no edit. */
export function isUnchanged(cell: string, text: string): boolean {
  const original = oneLine(text);
  if (cell === original) return true;
  const pattern = Array.from(original, (character) =>
    WINDOWS_1252.has(character)
      ? character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")
      : `(?:\\?{1,${character.length}}${/\p{sc=Latin}/u.test(character) ? "|[A-Za-z]" : ""})`,
  );
  return pattern.some((part) => part.length > 2) && new RegExp(`^${pattern.join("")}$`).test(cell);
}
