/** Reads one printed puzzle or answer, compares it with its record, and accounts for its marks. */

import { labelsOf } from "../../art/picture-labels.ts";
import type { DrawingLayout, FigureLayout, Layout } from "../../book/layout.ts";
import type { Replacements } from "../../kit/language.ts";
import { type Figure, Illegible, type Reader, type Scan } from "../../kit/reader.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { holdToAccount } from "./account/index.ts";
import { WrongMark } from "./account/places.ts";
import { firstDifference } from "./difference.ts";
import { Fault } from "./fault.ts";
import type { Pages } from "./pages.ts";
import type { PrintedPage } from "./scan.ts";

export interface Reading {
  readonly reader: Reader;
  readonly record: Pick<PuzzleRecord, "puzzle" | "solution">;
  readonly pages: Pages;
  readonly replacements?: Replacements;
  readonly weights?: Layout["weights"];
}

/** The figure's name, such as `answer 3`, and its first page. */
export interface Whereabouts {
  readonly name: string;
  readonly page: number;
}

/** The puzzle and its answer in the form that their pages give. */
export function shownOf({ reader, record: { puzzle, solution } }: Reading): {
  puzzle: PuzzleRecord["puzzle"];
  answer: PuzzleRecord["solution"];
} {
  return {
    puzzle: reader.shown?.(puzzle) ?? puzzle,
    answer: solution && (reader.shownAnswer?.(puzzle, solution) ?? solution),
  };
}

/** Turns what a reader cannot read into a `Fault` that says where. */
export async function within<Result>(
  { name, page }: Whereabouts,
  read: () => Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Illegible)) throw error;
    const what = error.message.replace(/\.$/, "");
    if (error instanceof WrongMark)
      throw new Fault("wrong-mark", `Page ${error.page}: ${name} ${what}.`);
    throw new Fault("illegible", `Page ${page}: ${name} cannot be read: ${what}.`);
  }
}

export async function requireNumber(
  { role, number, label }: FigureLayout,
  pages: Pages,
): Promise<void> {
  const { texts } = (await pages(label.page)).scan(label);
  const found = texts.map(({ text }) => text.match(/\d+/)?.[0]).find(Boolean);
  if (found === String(number)) return;
  const what = found ? `is numbered ${found}` : "has no number";
  throw new Fault("wrong-number", `Page ${label.page}: ${role} ${number} ${what}.`);
}

/** What the page shows, which is all as the record has it. */
export async function readFigure(
  layout: DrawingLayout,
  { name, page }: Whereabouts,
  reading: Reading,
): Promise<object | undefined> {
  const { reader, pages, replacements } = reading;
  const { role } = layout;
  const shown = shownOf(reading);
  const figure = await figureOf(layout, pages);
  const read =
    role === "puzzle"
      ? reader.readPuzzle(figure, replacements)
      : reader.readAnswer?.(figure, shown.puzzle, replacements);
  const stored = shown[role];
  const difference = read && stored && firstDifference(read, stored);
  if (difference)
    throw new Fault(`${role}-differs`, `Page ${page}: ${name} differs: ${difference}.`);
  const printed = read ? { ...stored, ...read } : stored;
  const answer = role === "answer" ? shown.answer : undefined;
  await accountFor(layout, figure, shown.puzzle, answer, reading);
  return printed;
}

async function figureOf({ regions }: DrawingLayout, pages: Pages): Promise<Figure> {
  const scans = new Map<string, Scan[]>();
  for (const region of regions) {
    const scan = (await pages(region.page)).scan(region, region.unit);
    if (!scans.get(region.name)?.push(scan)) scans.set(region.name, [scan]);
  }
  return (name) => scans.get(name) ?? [];
}

/** A book of an earlier release gives no rooms, and may have been drawn otherwise. */
async function accountFor(
  { role, rooms = [] }: DrawingLayout,
  figure: Figure,
  puzzle: PuzzleRecord["puzzle"],
  answer: PuzzleRecord["solution"],
  { reader, pages, replacements, weights }: Reading,
): Promise<void> {
  const isGiven = role === "puzzle" ? reader.accountForPuzzle : answer && reader.accountForAnswer;
  if (!isGiven || rooms.length === 0) return;
  const printed: PrintedPage[] = [];
  for (const page of new Set(rooms.map((room) => room.page))) printed.push(await pages(page));
  const places = rooms.map(({ width, height, ...origin }) => ({
    origin,
    width,
    height,
    unit: [1, 1] as const,
  }));
  holdToAccount(printed, places, weights, (account) => {
    const page = { figure, account, replacements, labelsOf };
    if (answer) reader.accountForAnswer?.(page, puzzle, answer);
    else reader.accountForPuzzle?.(page, puzzle);
  });
}
