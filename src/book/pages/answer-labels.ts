/** The small headings: over an answer, and over the second page of a puzzle. */

import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { badgeOf, middleBaseline } from "./badge.ts";
import type { Item, PageOf } from "./flow.ts";
import { titleOf } from "./labels.ts";
import { HAIRLINE, panelAt } from "./marks.ts";
import { abridged, rightEnd, ruleAt, type Style, textAt } from "./prose.ts";
import { asideStyle, references } from "./references.ts";

function stripHeight(size: number, { look }: Design): number {
  return size * { line: 1.2, centred: 1.35, tab: 1.35, bubble: 1.55 }[look.headings];
}

export function answerLabelHeight(design: Design): number {
  return stripHeight(design.type.text, design) + 6;
}

/** An answer that only says that there is none has nothing to read back. */
export function answerFigure({ number, record }: BookPuzzle, isLabel = false): Item["figure"] {
  return record.solution && { role: "answer", number, isLabel };
}

function ground(width: number, height: number, { look }: Design): Item[] {
  if (look.headings === "bubble") return [];
  if (look.headings === "tab") return [panelAt({ x: 0, y: 0, width, height }, { fill: "tint" })];
  return [ruleAt(0, height, width, HAIRLINE, "rule")];
}

/** `section` stands in for a title. A title comes before the page reference, a section after. */
export function answerLabel(
  entry: BookPuzzle,
  { width, section }: { readonly width: number; readonly section?: string },
  design: Design,
  pageOf: PageOf,
): Item[] {
  const { type, body, look } = design;
  const height = stripHeight(type.text, design);
  const setting = { size: type.text, height, figure: answerFigure(entry, true) };
  const badge = badgeOf(`${entry.number}`, look.headings, setting, design);
  const gap = type.small * 0.6;
  const [x, end] = [badge.width + gap, width - (look.headings === "tab" ? gap : 0)];
  const baseline = middleBaseline(height, type.small);
  const title = titleOf(entry);
  const text = title ?? section ?? "";
  const usual: Style = { ...asideStyle(design), bold: title !== undefined };
  const style = body.measure(text, usual) <= end - x ? usual : { ...usual, size: type.tiny };
  const wanted = x + body.measure(text, style) + gap;
  const from = title ? wanted : Math.min(wanted, end - 3.2 * type.small);
  const right = references(entry, ["puzzle"], [Math.max(x, from), end], baseline, design, pageOf);
  const room = (right.length > 0 ? right[0].x - gap : end) - x;
  const isNamed = text !== "" && room > 2 * style.size;
  const name = isNamed ? [textAt(abridged(text, room, style, body), x, baseline, style, body)] : [];
  return [...ground(width, height, design), ...badge.items, ...name, ...right];
}

/** Above the second page of a puzzle or answer. */
export function continuedLabel(
  entry: BookPuzzle,
  width: number,
  size: number,
  design: Design,
): Item[] {
  const { type, body, say, look } = design;
  const height = stripHeight(size, design);
  const { items } = badgeOf(`${entry.number}`, look.headings, { size, height }, design);
  const x = Math.max(...items.map(rightEnd)) + type.small * 0.7;
  const baseline = middleBaseline(height, type.small);
  const word = textAt(say("label.continued"), x, baseline, asideStyle(design), body);
  return [...ground(width, height, design), ...items, word];
}
