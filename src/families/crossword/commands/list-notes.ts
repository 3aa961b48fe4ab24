import { printMessage } from "../../../terminal/output.ts";

/** A long list may have thousands of notes, which would bury what the command shows next. */
const MOST_NOTES = 10;

export function printListNotes(notes: readonly string[]): void {
  for (const note of notes.slice(0, MOST_NOTES)) printMessage(note);
  const more = notes.length - MOST_NOTES;
  if (more > 0) printMessage(`The word list has ${more.toLocaleString("en")} more notes.`);
}
