/** Makes what a user wrote fit to print, in a message or in a book. */

const MOST_QUOTED = 40;

/** For a message: cut short, and free of control characters. */
export function quoted(text: string): string {
  // The cut must not fall within a character.
  const cut = text.slice(0, MOST_QUOTED - 1).replace(/\p{Cs}$/u, "");
  const shown = text.length > MOST_QUOTED ? `${cut}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, " ")}"`;
}

/** With single spaces and no control characters, as a clue or a title is printed. */
export function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}
