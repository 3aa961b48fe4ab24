/** The heading of a puzzle: its number, title, grade, id and page references. */

import { wrap } from "../../kit/compose.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import { type BookPuzzle, isPuzzle } from "../manuscript.ts";
import { type Badge, badgeOf, middleBaseline } from "./badge.ts";
import { type Item, type PageOf, shifted } from "./flow.ts";
import { gradeMark } from "./grade-mark.ts";
import { diamond, HAIRLINE, panelAt, shapesAt } from "./marks.ts";
import { patternOf } from "./patterns.ts";
import { ASCENT, abridged, rightEnd, ruleAt, type Style, textAt } from "./prose.ts";
import { asideStyle, references } from "./references.ts";

export interface Label {
  readonly height: number;
  items(pageOf: PageOf): Item[];
}

/** In ems of small type: a slot this wide has room for the id between grade and references. */
const ONE_LINE_WIDTH = 29;
/** In ems of the heading: the height of the strip that holds the number and the title. */
const STRIPS: Readonly<Record<Look["headings"], number>> = {
  line: 1.2,
  centred: 1.3,
  tab: 1.55,
  bubble: 1.85,
};
/** A long title shrinks by these steps before it takes a second line. */
const TITLE_SCALES = [1.1, 0.95, 0.8];

/** Of a puzzle without a title. */
export function puzzleLabelHeight(width: number, design: Design): number {
  const { heading, tiny, small } = design.type;
  if (design.look.headings !== "line") return stripHeight(design) + asideHeight(design);
  return heading * 1.2 + (width >= ONE_LINE_WIDTH * small ? small : tiny * 1.2 + 6);
}

function stripHeight({ type, look }: Design): number {
  return type.heading * STRIPS[look.headings];
}

/** The line of small print under the strip, with the space under it. */
function asideHeight({ type, spec, show, look }: Design): number {
  const hasGrade = show.grades && (look.headings === "line" || look.headings === "centred");
  const isUsed = hasGrade || show.ids || spec.hasAnswersAtBack || spec.edition.hints;
  return 10 + (isUsed ? type.small * 1.1 : 0);
}

export function puzzleLabel(entry: BookPuzzle, width: number, design: Design): Label {
  const { headings } = design.look;
  if (headings === "line" && !titleOf(entry)) {
    const height = puzzleLabelHeight(width, design);
    return { height, items: (pageOf) => oneLine(entry, width, design, pageOf) };
  }
  const hasGradeInStrip = headings === "tab" || headings === "bubble";
  const strip = stripOf(entry, width, hasGradeInStrip, design);
  const baseline = strip.height + 3 + design.type.small * 0.85;
  const grade = hasGradeInStrip ? [] : gradeItems(entry, 0, baseline, true, design);
  return {
    height: strip.height + asideHeight(design),
    items: (pageOf) => [...strip.items, ...aside(entry, grade, width, baseline, design, pageOf)],
  };
}

export function titleOf({ record }: BookPuzzle): string | undefined {
  return record.title?.trim() || undefined;
}

export function sectionOf({ record, kind }: BookPuzzle, { body }: Design): string {
  return record.section?.trim() || kind.page.title(body);
}

function figureOf({ number }: BookPuzzle): Item["figure"] {
  return { role: "puzzle", number, isLabel: true };
}

/** The number and the title, which is never cut short. */
function stripOf(
  entry: BookPuzzle,
  width: number,
  hasGrade: boolean,
  design: Design,
): { height: number; items: Item[] } {
  const { type, body, look, spec } = design;
  const [style, row, gap] = [look.headings, stripHeight(design), type.heading * 0.5];
  const title = titleOf(entry) ?? (style === "tab" ? sectionOf(entry, design) : "");
  const badge = numberBadge(entry, width, design);
  const isWide = width >= ONE_LINE_WIDTH * type.small;
  const gradeBaseline = middleBaseline(row, type.small);
  const grade = hasGrade ? gradeItems(entry, 0, gradeBaseline, isWide, design) : [];
  const gradeWidth = Math.max(0, ...grade.map(rightEnd)) + (style === "tab" ? gap : 0);
  const room = Math.max(type.heading, width - badge.width - gradeWidth - 2 * gap);
  const styles = TITLE_SCALES.map((scale): Style => {
    const size = Math.max(spec.leastType, type.heading * scale * (style === "tab" ? 0.85 : 1));
    return titleOf(entry) ? { size, face: "display", ink: "heading" } : { size: type.text };
  });
  const face = styles.find((it) => body.measure(title, it) <= room) ?? styles[styles.length - 1];
  // A section's name only stands in for a title, and is not worth a second line.
  const lines = titleOf(entry) ? wrap(title, room, face, body.measure) : [title];
  const texts = lines
    .filter((line) => line !== "" && body.measure(line, face) <= room)
    .map((line, at) => {
      const baseline = middleBaseline(row, face.size) + at * face.size * 1.15;
      return textAt(line, badge.width + gap, baseline, face, body);
    });
  const height = row + Math.max(0, texts.length - 1) * face.size * 1.15;
  const words = [...badge.items, ...texts];
  const right = shifted(grade, width - gradeWidth, 0);
  const grounds: Record<Look["headings"], () => Item[]> = {
    line: () => [...words, ruleAt(0, height, width, HAIRLINE)],
    centred: () => flanked(words, width, row / 2, design),
    tab: () => [panelAt({ x: 0, y: 0, width, height }, { fill: "tint" }), ...words, ...right],
    bubble: () => [
      ...words,
      ...(room > row ? mascot(entry, badge.width + gap, row, design) : []),
      ...right,
    ],
  };
  return { height, items: grounds[style]() };
}

/** A bare number before a section's name would read as a count, so it is "Puzzle 12" if it can be. */
function numberBadge(entry: BookPuzzle, width: number, design: Design): Badge {
  const { type, look, say } = design;
  const { number } = entry;
  const setting = { size: type.heading, height: stripHeight(design), figure: figureOf(entry) };
  const badgeWith = (text: string): Badge => badgeOf(text, look.headings, setting, design);
  if (titleOf(entry)) return badgeWith(look.headings === "centred" ? `${number}.` : `${number}`);
  const text = isPuzzle(entry) ? say("numbers.puzzle", { number }) : "";
  // Read-back takes the first digits for the number, and an owner's wording may have others.
  const named = text.match(/\d+/)?.[0] === `${number}` ? badgeWith(text) : undefined;
  return named && named.width < width * 0.62 ? named : badgeWith(`${number}`);
}

/** One picture beside the number of an untitled puzzle, in a design that has pictures. */
function mascot(entry: BookPuzzle, x: number, side: number, design: Design): Item[] {
  if (design.look.ornament !== "pictures" || titleOf(entry)) return [];
  const drawing = patternOf(`puzzle ${entry.number}`, { width: side, height: side }, side, design);
  return [{ drawing, x, y: 0 }];
}

/** Centred, between hairlines that end in diamonds. */
function flanked(words: readonly Item[], width: number, y: number, { type }: Design): Item[] {
  const left = (width - Math.max(...words.map(rightEnd))) / 2;
  const [length, radius] = [left - type.heading * 0.8, type.heading * 0.16];
  if (length < type.heading) return shifted(words, left, 0);
  const polygons = [length, width - length].map((x) => diamond(x, y, radius, 1.5));
  return [
    ...[0, width - length].map((x) => ruleAt(x, y, length, HAIRLINE, "frame")),
    shapesAt({ x: 0, y: 0, width, height: 2 * y }, [
      { type: "polygons", polygons, fill: "accent" },
    ]),
    ...shifted(words, left, 0),
  ];
}

/** The grade's mark, and perhaps its word. */
function gradeItems(
  { record: { grade } }: BookPuzzle,
  x: number,
  baseline: number,
  hasWord: boolean,
  design: Design,
): Item[] {
  const { type, body, say, show } = design;
  if (!grade || !show.grades) return [];
  const drawing = gradeMark(grade, design);
  const mark = { drawing, x, y: baseline - type.small * 0.33 - drawing.height / 2 };
  const left = rightEnd(mark) + type.small * 0.6;
  const word = textAt(say(`grade.${grade}`), left, baseline, asideStyle(design), body);
  return hasWord ? [mark, word] : [mark];
}

/** Without its kind, whose name is for programs and may be a trademark. */
function shortId({ record: { id, kind } }: BookPuzzle, { show }: Design): string {
  if (!show.ids) return "";
  return id.startsWith(`${kind}-`) ? id.slice(kind.length + 1) : id;
}

function idItems(id: string, x: number, end: number, baseline: number, design: Design): Item[] {
  const { type, body } = design;
  const style = { size: type.tiny, ink: "muted" } as const;
  if (id === "" || end - x < 3 * type.tiny) return [];
  return [textAt(abridged(id, end - x, style, body), x, baseline, style, body)];
}

/** The references come first, then the grade's word, and the id takes what is left. */
function aside(
  entry: BookPuzzle,
  grade: readonly Item[],
  width: number,
  baseline: number,
  design: Design,
  pageOf: PageOf,
): Item[] {
  const { small, tiny } = design.type;
  const id = shortId(entry, design);
  const after = (items: readonly Item[]): number =>
    Math.max(0, ...items.map((item) => rightEnd(item) + small));
  const idRoom = id ? Math.min(design.body.measure(id, { size: tiny }), 8 * tiny) + small : 0;
  const from = Math.min(after(grade) + idRoom, width - 3.5 * small);
  const right = references(entry, ["hint", "answer"], [from, width], baseline, design, pageOf);
  const limit = right.length > 0 ? right[0].x - small : width;
  const left = grade.filter((item, at) => at === 0 || rightEnd(item) <= limit);
  return [...left, ...idItems(id, after(left), limit, baseline, design), ...right];
}

/** All of it over one rule, or the id under the rule where the slot is narrow. */
function oneLine(entry: BookPuzzle, width: number, design: Design, pageOf: PageOf): Item[] {
  const { type, body } = design;
  const [baseline, ruleY] = [type.heading * ASCENT, type.heading * 1.2];
  const style = { size: type.heading, bold: true, ink: "heading" } as const;
  const digits = {
    ...textAt(`${entry.number}`, 0, baseline, style, body),
    figure: figureOf(entry),
  };
  const grade = gradeItems(entry, rightEnd(digits) + type.small * 0.7, baseline, true, design);
  const rule = ruleAt(0, ruleY, width, HAIRLINE);
  if (width >= ONE_LINE_WIDTH * type.small) {
    return [...aside(entry, [digits, ...grade], width, baseline, design, pageOf), rule];
  }
  const from = rightEnd(grade[0] ?? digits) + type.small;
  const right = references(entry, ["hint", "answer"], [from, width], baseline, design, pageOf);
  const limit = right.length > 0 ? right[0].x - type.small : width;
  return [
    digits,
    ...grade.filter((item, at) => at === 0 || rightEnd(item) <= limit),
    ...idItems(shortId(entry, design), 0, width, ruleY + 2 + type.tiny * ASCENT, design),
    ...right,
    rule,
  ];
}
