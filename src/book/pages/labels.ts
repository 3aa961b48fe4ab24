/** The line above a puzzle or an answer: its number, grade, id and page references. */

import type { Drawing, Shape } from "../../kit/drawing.ts";
import { GRADES, type Grade } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import type { Item, PageOf } from "./flow.ts";
import { ASCENT, abridged, endingAt, rightEnd, ruleAt, textAt } from "./prose.ts";

type Target = "puzzle" | "answer" | "hint";

/** In ems of small type: a slot this wide has room for the id between grade and references. */
const ONE_LINE_WIDTH = 29;

export function anchorOf(target: Target, { number }: BookPuzzle): string {
  return `${target}-${number}`;
}

/** One to three of three dots filled. */
export function gradeMark(grade: Grade, { type, body }: Design): Drawing {
  const radius = type.small * 0.3;
  const pitch = radius * 2.9;
  const stroke = { width: Math.max(body.leastLine, radius / 4), cap: "round" } as const;
  const dots = GRADES.map(
    (_, at): Shape => ({
      type: "circle",
      x: radius + at * pitch,
      y: radius,
      radius: radius - stroke.width / 2,
      fill: at <= GRADES.indexOf(grade) ? "mark" : undefined,
      stroke,
    }),
  );
  return { width: 2 * (radius + pitch), height: 2 * radius, shapes: dots };
}

function isOneLine(width: number, { type }: Design): boolean {
  return width >= ONE_LINE_WIDTH * type.small;
}

export function puzzleLabelHeight(width: number, design: Design): number {
  const { heading, tiny, small } = design.type;
  return heading * 1.2 + (isOneLine(width, design) ? small : tiny * 1.2 + 6);
}

export function puzzleLabel(
  entry: BookPuzzle,
  width: number,
  design: Design,
  pageOf: PageOf,
): Item[] {
  const { type, body } = design;
  const [baseline, ruleY] = [type.heading * ASCENT, type.heading * 1.2];
  const style = { size: type.tiny, ink: "muted" } as const;
  const isOnLine = isOneLine(width, design);
  const left = numberAndGrade(entry, baseline, design);
  const after = (item: Item): number => rightEnd(item) + type.small;
  // The references leave room for the id on their line, and otherwise may oust the grade's word.
  const idRoom = Math.min(body.measure(shortId(entry), style), 8 * type.tiny) + type.small;
  const from = isOnLine ? after(left[left.length - 1]) + idRoom : after(left[1] ?? left[0]);
  const right = references(entry, ["hint", "answer"], [from, width], baseline, design, pageOf);
  const limit = right.length > 0 ? right[0].x - type.small : width;
  const [x, y, end] = isOnLine
    ? [after(left[left.length - 1]), baseline, limit]
    : [0, ruleY + 2 + type.tiny * ASCENT, width];
  return [
    ...left.filter((item, at) => at < 2 || rightEnd(item) <= limit),
    textAt(abridged(shortId(entry), end - x, style, body), x, y, style, body),
    ...right,
    ruleAt(0, ruleY, width, 0.75),
  ];
}

/** The number and, where there is a grade, its mark and its word. */
function numberAndGrade({ number, record }: BookPuzzle, baseline: number, design: Design): Item[] {
  const { type, body, say } = design;
  const gap = type.small * 0.7;
  const digits = textAt(`${number}`, 0, baseline, { size: type.heading, bold: true }, body);
  const label: Item = { ...digits, figure: { role: "puzzle", number, isLabel: true } };
  if (!record.grade) return [label];
  const drawing = gradeMark(record.grade, design);
  const mark = { drawing, x: rightEnd(label) + gap, y: baseline - drawing.height };
  const word = say(`grade.${record.grade}`);
  return [label, mark, textAt(word, rightEnd(mark) + gap, baseline, { size: type.small }, body)];
}

/** Without its kind, whose name is for programs and may be a trademark. */
function shortId({ record: { id, kind } }: BookPuzzle): string {
  return id.startsWith(`${kind}-`) ? id.slice(kind.length + 1) : id;
}

/** Above the second page of a puzzle or answer. */
export function continuedLabel(
  entry: BookPuzzle,
  width: number,
  size: number,
  design: Design,
): Item[] {
  const { type, body, say } = design;
  const label = textAt(`${entry.number}`, 0, size * ASCENT, { size, bold: true }, body);
  const x = rightEnd(label) + type.small * 0.7;
  const word = textAt(say("label.continued"), x, size * ASCENT, { size: type.small }, body);
  return [label, word, ruleAt(0, size * 1.2, width, 0.75)];
}

export function answerLabelHeight({ type }: Design): number {
  return type.text * 1.2 + 6;
}

/** An answer that only says that there is none has nothing to read back. */
export function answerFigure({ number, record }: BookPuzzle, isLabel = false): Item["figure"] {
  return record.solution && { role: "answer", number, isLabel };
}

export function answerLabel(
  entry: BookPuzzle,
  width: number,
  design: Design,
  pageOf: PageOf,
): Item[] {
  const { type, body } = design;
  const baseline = type.text * ASCENT;
  const label = textAt(`${entry.number}`, 0, baseline, { size: type.text, bold: true }, body);
  const span = [rightEnd(label) + type.small, width] as const;
  return [
    { ...label, figure: answerFigure(entry, true) },
    ...references(entry, ["puzzle"], span, baseline, design, pageOf),
    ruleAt(0, type.text * 1.2, width, 0.75, "rule"),
  ];
}

/** Set flush right in the fullest form that fits: all of them, the last, or only its page. */
function references(
  entry: BookPuzzle,
  targets: readonly Target[],
  [from, to]: readonly [number, number],
  baseline: number,
  { type, body, say }: Design,
  pageOf: PageOf,
): Item[] {
  const known = targets.flatMap((target) => {
    const link = anchorOf(target, entry);
    const page = pageOf(link);
    return page
      ? [{ link, word: say(`reference.${target}`), page: say("reference.page", { page }) }]
      : [];
  });
  const full = known.map(({ link, word, page }) => ({ link, text: `${word} ${page}` }));
  const bare = known.slice(-1).map(({ link, page }) => ({ link, text: page }));
  const flushRight = (form: typeof full): Item[] => {
    const items: Item[] = [];
    for (const { link, text } of form.toReversed()) {
      const end = items.length > 0 ? items[0].x - type.small : to;
      items.unshift({
        ...endingAt(end, textAt(text, 0, baseline, { size: type.small }, body)),
        link,
      });
    }
    return items;
  };
  const forms = [full, full.slice(-1), bare].map(flushRight);
  return forms.find((items) => items.every((item) => item.x >= from)) ?? [];
}
