/** One mark of a drawing, changed at random as a fault in drawing or layout might change it. */

import { compose } from "../kit/compose.ts";
import type { Drawing, Paint, Points, Shape, Text } from "../kit/drawing.ts";
import type { Role } from "../kit/ink.ts";
import type { Random } from "../kit/random.ts";
import type { Printing } from "./printing.ts";

export const CHANGES = [
  "remove",
  "move",
  "cut",
  "reweigh",
  "pale",
  "reword",
  "shrink",
  "add-line",
  "add-text",
] as const;
export type Change = (typeof CHANGES)[number];

/** In points. */
const MOVE = { least: 2, most: 8 };
const STRAY = { least: 6, most: 40 };
/** The share of a line that a cut takes out, and where that begins. */
const CUT = { from: 0.3, to: 0.7 };
const PALE: Role = "pale-floor";

export interface Trial {
  readonly change: Change;
  /** What was changed, for a person: a text, or a shape and its role. */
  readonly mark: string;
  readonly before: Drawing;
  readonly after: Drawing;
  /** It holds only the puzzle or only the answer, whichever was changed. */
  readonly printing: Printing;
}

/** `changes` must have one that suits any drawing, such as `add-line`. */
export function changedPrinting(
  printing: Printing,
  changes: readonly Change[],
  random: Random,
): Trial {
  for (;;) {
    const role = printing.answer.length > 0 && random.chance(0.5) ? "answer" : "puzzle";
    const [before, change] = [random.pick(printing[role]), random.pick(changes)];
    const made = changed(before, change, random);
    if (!made) continue;
    const after = { ...before, shapes: made.shapes };
    const drawings = printing[role].map((it) => (it === before ? after : it));
    const only = { record: printing.record, puzzle: [], answer: [], [role]: drawings };
    return { change, mark: describe(made.mark), before, after, printing: only };
  }
}

function describe(shape: Shape): string {
  if (shape.type === "text") return `"${shape.text}"`;
  const { fill, stroke } = shape as Paint;
  return `${shape.type} (${fill ?? stroke?.ink ?? "line"})`;
}

/** Nothing where the drawing has no mark that can be changed so. */
function changed(
  drawing: Drawing,
  change: Change,
  random: Random,
): { shapes: Shape[]; mark: Shape } | undefined {
  const { shapes } = drawing;
  if (change === "add-line" || change === "add-text") {
    const mark = stray(change, drawing, random);
    return { shapes: [...shapes, mark], mark };
  }
  const marks = shapes.flatMap((shape, at) => (suits(change, shape) ? marksOf(shape, at) : []));
  if (marks.length === 0) return undefined;
  const { at, parted } = random.pick(marks);
  const [rest, mark] = parted();
  return { shapes: shapes.toSpliced(at, 1, ...rest, ...altered(mark, change, random)), mark };
}

function suits(change: Change, shape: Shape): boolean {
  if (change === "reword" || change === "shrink") return shape.type === "text";
  if (change === "cut") return shape.type === "lines" || shape.type === "arcs";
  return change !== "reweigh" || (shape.type !== "text" && shape.stroke !== undefined);
}

/** One line, polygon or arc of the shape at `at`, or all of a simpler one. */
interface Mark {
  readonly at: number;
  parted(): [rest: Shape[], mark: Shape];
}

function marksOf(shape: Shape, at: number): Mark[] {
  const each = <Part>(parts: readonly Part[], having: (parts: Part[]) => Shape): Mark[] =>
    parts.map((part, which) => ({
      at,
      parted: () => [[having(parts.toSpliced(which, 1))], having([part])],
    }));
  if (shape.type === "lines") return each(shape.lines, (lines) => ({ ...shape, lines }));
  if (shape.type === "arcs") return each(shape.arcs, (arcs) => ({ ...shape, arcs }));
  if (shape.type === "polygons")
    return each(shape.polygons, (polygons) => ({ ...shape, polygons }));
  return [{ at, parted: () => [[], shape] }];
}

function altered(mark: Shape, change: Change, random: Random): readonly Shape[] {
  const { fill, stroke } = mark as Paint;
  switch (change) {
    case "move": {
      const [x, y] = step(MOVE, random);
      return compose([{ drawing: { width: 0, height: 0, shapes: [mark] }, x, y }]).shapes;
    }
    case "cut":
      return [cut(mark, random)];
    case "reweigh":
      return stroke ? [{ ...mark, stroke: { ...stroke, width: 3 * stroke.width } } as Shape] : [];
    case "pale":
      if (mark.type === "text") return [{ ...mark, ink: PALE }];
      return [{ ...mark, fill: fill && PALE, stroke: stroke && { ...stroke, ink: PALE } } as Shape];
    case "reword":
      return [reworded(mark as Text, random)];
    case "shrink":
      return [{ ...(mark as Text), size: 1 }];
    default:
      return [];
  }
}

function step({ least, most }: typeof MOVE, random: Random): [number, number] {
  const [length, angle] = [
    least + (most - least) * random.fraction(),
    2 * Math.PI * random.fraction(),
  ];
  return [length * Math.cos(angle), length * Math.sin(angle)];
}

function cut(mark: Shape, random: Random): Shape {
  const part = (from: number, to: number, share: number): number => from + share * (to - from);
  if (mark.type === "arcs") {
    const [{ radius, from, to }] = mark.arcs;
    const arcs = [
      { radius, from, to: part(from, to, CUT.from) },
      { radius, from: part(from, to, CUT.to), to },
    ];
    return { ...mark, arcs };
  }
  if (mark.type !== "lines") return mark;
  const [line] = mark.lines;
  const at = 2 * random.below(Math.max(1, line.length / 2 - 1));
  const point = (share: number): Points =>
    [0, 1].map((it) => part(line[at + it], line[at + it + 2], share));
  const lines = [
    [...line.slice(0, at + 2), ...point(CUT.from)],
    [...point(CUT.to), ...line.slice(at + 2)],
  ];
  return { ...mark, lines };
}

/** One letter or digit becomes another. */
function reworded(mark: Text, random: Random): Text {
  const found = [...mark.text.matchAll(/[\p{L}\d]/gu)];
  const { index, 0: old } = found.length > 0 ? random.pick(found) : { index: 0, 0: "" };
  const choices = /\d/.test(old)
    ? "123456789"
    : old === old.toLowerCase()
      ? "aeinorst"
      : "AEINORST";
  const other = random.pick([...choices.replace(old, "")]);
  return { ...mark, text: mark.text.slice(0, index) + other + mark.text.slice(index + old.length) };
}

function stray(change: Change, { width, height }: Drawing, random: Random): Shape {
  const [x, y] = [width, height].map((side) => side * (0.05 + 0.9 * random.fraction()));
  if (change === "add-text") return { type: "text", text: "STRAY", x, y, size: 9, align: "centre" };
  const [dx, dy] = step(STRAY, random);
  return { type: "lines", lines: [[x, y, x + dx, y + dy]], stroke: { width: 1 } };
}
