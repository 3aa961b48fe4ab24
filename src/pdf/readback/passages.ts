/** The book's prose about a puzzle: its hint, the notes above it, and the lesson of its section. */

import type { PassageLayout } from "../../book/layout.ts";
import { Fault } from "./fault.ts";
import type { Pages } from "./pages.ts";

/** In other scripts, the glyphs of a line need not come in the order of its letters. */
const OTHER_SCRIPTS = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const QUOTED_LETTERS = 50;

/** Gives the text in its boxes. A hint has them to itself, after its number. */
export async function requirePassage(passage: PassageLayout, pages: Pages): Promise<string> {
  const { type, number, text, boxes } = passage;
  const lines: string[] = [];
  for (const box of boxes) {
    for (const run of (await pages(box.page)).scan(box).texts) lines.push(run.text);
  }
  const printed = lines.join(" ");
  const bareLines = lines.map(bare);
  const isThere = (paragraph: string): boolean => {
    if (OTHER_SCRIPTS.test(paragraph)) return lines.length > 0;
    if (type === "hint") return bareLines.join("") === bare(`${number} ${paragraph}`);
    return holds(bareLines, bare(paragraph));
  };
  const lost = text.find((paragraph) => !isThere(paragraph));
  if (lost === undefined) return printed;
  const where = boxes.length > 0 ? `Page ${boxes[boxes.length - 1].page}: the` : "The";
  const start = lost.length > QUOTED_LETTERS ? `${lost.slice(0, QUOTED_LETTERS)}…` : lost;
  const what = type === "hint" ? `reads "${printed}", and not "${lost}"` : `lacks "${start}"`;
  throw new Fault(`wrong-${type}`, `${where} ${type} for puzzle ${number} ${what}.`);
}

/** Lines break anywhere, and fonts stand in for each other's quotes and dashes. */
function bare(text: string): string {
  return text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether some of the lines spell the text. Others, such as a running head, may come between. */
function holds(lines: readonly string[], text: string): boolean {
  const reached = new Set([0]);
  for (const line of lines) {
    for (const at of [...reached]) if (text.startsWith(line, at)) reached.add(at + line.length);
  }
  return reached.has(text.length);
}
