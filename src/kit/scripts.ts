/** What must be known of a writing system before its text is set. */

/** Each letter of these stands by itself, or joins its neighbours without changing places. */
const SETTABLE = `Common Inherited Latin Greek Cyrillic Armenian Georgian Hebrew Arabic Han
  Hiragana Katakana Bopomofo Hangul Ethiopic Cherokee Canadian_Aboriginal Tifinagh Coptic Glagolitic
  Gothic Runic Ogham Deseret Shavian Osage Lisu Vai Yi Ol_Chiki Braille`;

/** The living scripts that stack or reorder their letters, or run down the page. */
const NAMED =
  `Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai
  Lao Tibetan Myanmar Khmer Mongolian Thaana Syriac Nko Adlam Mandaic Samaritan Javanese Balinese
  Sundanese Buginese Batak Tagalog Cham Tai_Tham Tai_Viet Tai_Le New_Tai_Lue Meetei_Mayek Limbu
  Lepcha Chakma Newa Hanifi_Rohingya`.split(/\s+/);

/** Control and unassigned characters belong to no script, and are left to the font to refuse. */
const UNSETTABLE = new RegExp(`[^\\p{C}${SETTABLE.replace(/(\w+)\s*/g, "\\p{Script=$1}")}]`, "u");

const RIGHT_TO_LEFT = /(?=\p{L})[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** Invisible characters that steer the direction of text. */
export const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** At the start of a line, one of these says which way its paragraph runs. */
export const LINE_MARKS = { ltr: "\u200e", rtl: "\u200f" } as const;

/** The first script in `text` that cannot be set, as in "the Devanagari script". */
export function unsettableScript(text: string): string | undefined {
  const letter = UNSETTABLE.exec(text)?.[0];
  if (letter === undefined) return undefined;
  const name = NAMED.find((script) => new RegExp(`\\p{Script=${script}}`, "u").test(letter));
  return name ? `the ${name.replaceAll("_", " ")} script` : `the script of "${letter}"`;
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Whether most of the letters are Hebrew or Arabic, so that the whole is read from the right. */
export function isRightToLeft(text: string): boolean {
  if (!hasRightToLeft(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return 2 * letters.filter(hasRightToLeft).length > letters.length;
}

/** A line runs as its first letter does, unless it only opens with a Latin name. */
export function directionOf(line: string): "ltr" | "rtl" {
  if (line.startsWith(LINE_MARKS.ltr)) return "ltr";
  if (line.startsWith(LINE_MARKS.rtl)) return "rtl";
  return hasRightToLeft(/\p{L}/u.exec(line)?.[0] ?? "") || isRightToLeft(line) ? "rtl" : "ltr";
}
