/** How wide a clue is set, without a font: a generator has none, and shaping every trial line is slow. */

/** The widths of Source Sans in hundredths of an em, rounded up. */
const WIDTHS = {
  21: " \u00a0",
  26: "ijl.,;:'’‘‚",
  30: "If!",
  32: "()-",
  36: "rt/",
  44: 'sz?"“”„',
  48: "cvxyJY–",
  51: "ekFL0123456789_",
  53: "agVX",
  56: "bdhnopquAESTZ",
  60: "BCKPRß",
  68: "DGHNOQU&",
  74: "wM",
  85: "mW%",
};
const UNLISTED_WIDTH = 100;
/** Other alphabets have wide letters, such as ж, but few. */
const FOREIGN_LETTER_WIDTH = 72;

const widths: number[] = [];
for (const [width, characters] of Object.entries(WIDTHS)) {
  for (const character of characters) widths[character.charCodeAt(0)] = Number(width);
}

export function emsOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++)
    sum += widths[text.charCodeAt(at)] ?? rareWidth(text[at]);
  return sum / 100;
}

function rareWidth(character: string): number {
  const bare = widths[character.normalize("NFD").charCodeAt(0)];
  return bare ?? (/\p{L}/u.test(character) ? FOREIGN_LETTER_WIDTH : UNLISTED_WIDTH);
}

/** Whether `emsOf` is sure to be no less than the true width. */
export function hasKnownWidth(text: string): boolean {
  return /^[ -~äöüßÄÖÜéèçñ„“”‚‘’–…]*$/.test(text);
}
