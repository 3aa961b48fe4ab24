/** From the marks of a keyboard to those of a printed book, and back for comparing. */

import { baseOf, type Language } from "./language.ts";
import { isRightToLeft } from "./scripts.ts";

/** French asks for a thin one before some marks, but few fonts have that. */
const NO_BREAK = "\u00a0";
const APOSTROPHE = "’";

type Pair = readonly [opening: string, closing: string];
type Quotes = Readonly<Record<'"' | "'", Pair>>;

const ENGLISH: Quotes = { '"': ["“", "”"], "'": ["‘", "’"] };
const QUOTES: Partial<Record<Language, Quotes>> = {
  de: { '"': ["„", "“"], "'": ["‚", "‘"] },
  fr: { '"': ["«", "»"], "'": ["“", "”"] },
  es: { '"': ["«", "»"], "'": ["“", "”"] },
};

const BEFORE_OPENING = /[\s([{–—/¿¡-]/;
const IN_WORD = /[\p{L}\p{N}]/u;
/** Words that have lost their beginning: '90s, 'tis, rock 'n' roll, 'ne. */
const CLIPPED = /^(?:\d\d(?:s|er)?|n|nen?|em|tis|twas|til)(?![\p{L}\p{N}])/iu;

/** Sets quotes, apostrophes and French spacing. Doing so twice changes nothing more. */
export function typographic(text: string, language: Language): string {
  // Hebrew and Arabic have customs of their own, and write abbreviations with quotation marks.
  if (isRightToLeft(text)) return text;
  const base = baseOf(language);
  const quoted = withQuotes(text, QUOTES[base] ?? ENGLISH, base === "fr");
  return base === "fr" ? withFrenchSpacing(quoted) : quoted;
}

function withQuotes(text: string, quotes: Quotes, mayBeSpaced: boolean): string {
  const isOpen = { '"': false, "'": false };
  let lastOpening = -1;
  return text.replace(/["']/g, (found, at: number) => {
    const mark = found as keyof Quotes;
    const [before, after] = [text[at - 1] ?? " ", text[at + 1] ?? " "];
    const startsWord = BEFORE_OPENING.test(before) || lastOpening === at - 1;
    // French is also typed with spaces inside the quotes, so only their order tells them apart.
    const opens =
      mayBeSpaced && mark === '"' ? !isOpen[mark] : startsWord && !/[\s,;:]/.test(after);
    if (opens && (mark === '"' || opensQuotation(text, at + 1))) {
      [isOpen[mark], lastOpening] = [true, at];
      return quotes[mark][0];
    }
    if (mark === "'" && (!isOpen[mark] || IN_WORD.test(after))) return APOSTROPHE;
    // Inches and seconds are no quotation.
    if (!isOpen[mark] && /\d/.test(before)) return mark;
    isOpen[mark] = false;
    return quotes[mark][1];
  });
}

/** The longest quotation that single marks are taken to hold, in characters. */
const LONGEST_QUOTATION = 2000;

function opensQuotation(text: string, from: number): boolean {
  const rest = text.slice(from, from + LONGEST_QUOTATION);
  return !CLIPPED.test(rest) && /\S'(?![\p{L}\p{N}])/u.test(rest);
}

/** A mark inside a word, as in a web address or 12:30, is left alone. */
function withFrenchSpacing(text: string): string {
  return text
    .replace(/(?<=[^\s;:!?([])[ \u00a0]?([;:!?]+)(?=[\s»”)\]]|$)/g, `${NO_BREAK}$1`)
    .replace(/«[ \u00a0]?/g, `«${NO_BREAK}`)
    .replace(/[ \u00a0]?»/g, `${NO_BREAK}»`);
}

/** For readers: the same for a text as typed and as `typographic` sets it, in any language. */
export function withoutTypography(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\p{Join_Control}]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/ ?["'“”„‘’‚«»] ?/g, "'")
    .replace(/ (?=[;:!?])/g, "")
    .trim();
}

/** For comparing printed text whose lines may have broken anywhere. */
export function unspaced(text: string): string {
  return withoutTypography(text.normalize("NFC")).replace(/\s+/g, "");
}
