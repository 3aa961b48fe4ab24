/** The texts in a figure's room on one page. Each must be claimed once, and be fit to read. */

import type { Caption } from "../../../kit/account.ts";
import { medianOf } from "../../../kit/alignment.ts";
import { CAP_HEIGHT } from "../../../kit/compose.ts";
import type { Role } from "../../../kit/ink.ts";
import type { Place, ScannedText } from "../../../kit/reader.ts";
import { type Bounds, contains } from "../marks.ts";
import { middleHeight, type Run } from "../runs.ts";
import { isInk, type PrintedPage } from "../scan.ts";
import { boundsOfPlace, encloses, grown, overlaps, TOLERANCE, WrongMark } from "./places.ts";
import type { ShapeAccount } from "./shapes.ts";

/** In ems: how far a text may reach out of its place, since fonts differ from their measures. */
const OVERHANG = 0.3;
/** In ems: the paper at the sides of a text, and half the height of the band that must be clear. */
const CORE = { inset: 0.15, reach: 0.18 };
/** In ems. A program that saves a PDF may turn a space into a gap. */
const WIDEST_SPACE = 0.5;
/** Sizes are rounded to a hundredth of a point, and scaled with the page. */
const SIZE_TOLERANCE = 0.02;

export interface TextAccount {
  symbols(place: Place, role: Role, only?: (text: ScannedText) => boolean): void;
  /** Gives their runs. */
  words(place: Place, role: Role): Run[];
  caption(place: Place, side: "above" | "below", role: Role, ems: number): Caption | undefined;
  rest(roles: readonly Role[]): string[];
  /** Throws for the first text that nothing has claimed. */
  settle(): void;
}

export function textAccount(
  page: PrintedPage,
  rooms: readonly Bounds[],
  shapes: ShapeAccount,
): TextAccount {
  const isInRoom = (x: number, y: number): boolean => rooms.some((room) => contains(room, x, y));
  const all = page.runs.filter(({ x, y }) => isInRoom(x, y));
  const left = new Set(all);
  const fault = (run: Run, what: string): WrongMark => textFault(run, what, page.number);
  const within = (box: Bounds): Run[] => [...left].filter(({ x, y }) => contains(box, x, y));
  const take = (run: Run, roles: readonly Role[]): void => {
    left.delete(run);
    if (!roles.some((role) => isInk(run.ink, page.inks[role])))
      throw fault(run, "in the wrong ink");
  };
  const takeClear = (run: Run, roles: readonly Role[]): void => {
    take(run, roles);
    const core = coreOf(run);
    if (shapes.lineThrough(core)) throw fault(run, "with a line through it");
    if (all.some((other) => other !== run && overlaps(core, coreOf(other)))) {
      throw fault(run, "over another text");
    }
  };

  return {
    symbols(place, role, only) {
      const runs = within(boundsOfPlace(place)).filter((it) => only?.(inCells(it, place)) ?? true);
      for (const run of runs) take(run, [role]);
      requireOneSize(runs, page.number);
      const astray = only ? firstUnlike(runs, place) : runs.find((it) => !isCentred(it, place));
      if (astray) throw fault(astray, "out of place in its cell");
    },
    words(place, role) {
      const box = boundsOfPlace(place);
      const runs = within(box);
      for (const run of runs) {
        takeClear(run, [role]);
        if (!encloses(grown(box, OVERHANG * run.size), bodyOf(run)))
          throw fault(run, "out of place");
      }
      return runs;
    },
    caption(place, side, role, ems) {
      const line = lineBeside([...left], boundsOfPlace(place), side, ems);
      for (const run of line) takeClear(run, [role]);
      return line.length > 0 ? captionOf(line, page.number) : undefined;
    },
    rest(roles) {
      const runs = [...left];
      for (const run of runs) takeClear(run, roles);
      return runs.map(({ text }) => text);
    },
    settle() {
      for (const run of left) throw fault(run, "that is no part of it");
      for (const glyph of page.unreadable) {
        const spot = [(glyph.left + glyph.right) / 2, middleHeight(glyph)] as const;
        if (!isInRoom(...spot)) continue;
        throw new WrongMark("has text that is too small, too pale or covered", page.number, spot);
      }
    },
  };
}

function textFault({ text, x, y }: Run, what: string, page: number): WrongMark {
  return new WrongMark(`has a text "${text}" ${what}`, page, [x, y]);
}

export function requireOneSize(runs: readonly Run[], page: number): void {
  const usual = medianOf(runs.map(({ size }) => size));
  const odd = runs.find(({ size }) => Math.abs(size / usual - 1) > SIZE_TOLERANCE);
  if (odd) throw textFault(odd, "in another size than the rest", page);
}

function bodyOf({ left, right, y, size }: Run): Bounds {
  return grown({ left, right, top: y, bottom: y }, 0, (CAP_HEIGHT * size) / 2);
}

function coreOf({ left, right, y, size }: Run): Bounds {
  const inset = Math.min(CORE.inset * size, (right - left) / 2);
  return grown({ left, right, top: y, bottom: y }, -inset, CORE.reach * size);
}

function inCells({ text, x, y, left, right, size }: Run, { origin, unit }: Place): ScannedText {
  const across = (points: number): number => (points - origin.x) / unit[0];
  const start = across(unit[0] > 0 ? left : right);
  return { text, size, x: across(x), y: (y - origin.y) / unit[1], left: start };
}

/** In points from the corner of its cell: its middle's height, then its start, middle and end. */
function offsetsOf(run: Run, place: Place): number[] {
  const { x, y, left } = inCells(run, place);
  const across = [left, x, 2 * x - left].map(
    (it) => (it - Math.floor(x)) * Math.abs(place.unit[0]),
  );
  return [(y % 1) * place.unit[1], ...across];
}

/** A letter with an accent of its own may be measured with or without it. */
function isNear(one: number, other: number, { size, text }: Run): boolean {
  return Math.abs(one - other) < (/\p{M}/u.test(text) ? size / 2 : 2 * TOLERANCE);
}

function isCentred(run: Run, place: Place): boolean {
  const [down, , across] = offsetsOf(run, place);
  return isNear(down, place.unit[1] / 2, run) && isNear(across, Math.abs(place.unit[0]) / 2, run);
}

/** They must be level in their cells, and all be aligned left, centred or aligned right. */
function firstUnlike(runs: readonly Run[], place: Place): Run | undefined {
  const offsets = runs.map((run) => offsetsOf(run, place));
  const [unlevel, ...unaligned] = [0, 1, 2, 3].map((which) => {
    const usual = medianOf(offsets.map((it) => it[which]));
    return runs.filter((run, at) => !isNear(offsets[at][which], usual, run));
  });
  return unlevel[0] ?? unaligned.sort((a, b) => a.length - b.length)[0][0];
}

/** The runs of the nearest line of text. */
function lineBeside(
  runs: readonly Run[],
  box: Bounds,
  side: "above" | "below",
  ems: number,
): Run[] {
  const gapTo = (run: Run): number =>
    side === "above" ? box.top - bodyOf(run).bottom : bodyOf(run).top - box.bottom;
  const near = runs.filter((it) => gapTo(it) > -CORE.reach * it.size && gapTo(it) < ems * it.size);
  const [first] = near
    .filter(({ left, right }) => left < box.right && right > box.left)
    .sort((a, b) => gapTo(a) - gapTo(b));
  const line = new Set(first && [first]);
  // A set's iterator also visits what is added on the way.
  for (const run of line) {
    const reach = grown(coreOf(run), (WIDEST_SPACE + 2 * CORE.inset) * run.size, 0);
    for (const other of near) if (overlaps(reach, coreOf(other))) line.add(other);
  }
  return near.filter((run) => line.has(run));
}

function captionOf(line: readonly Run[], page: number): Caption {
  const [{ size }] = line;
  const left = Math.min(...line.map((run) => run.left));
  return {
    text: line.map(({ text }) => text).join(" "),
    origin: { page, x: left, y: bodyOf(line[0]).top },
    unit: [size, size],
    width: (Math.max(...line.map(({ right }) => right)) - left) / size,
    height: CAP_HEIGHT,
  };
}
