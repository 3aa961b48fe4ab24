/** What pages have besides their matter: running heads, page numbers, and dotted paper for notes. */

import type { Drawing } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import { badgeOf, middleBaseline } from "./badge.ts";
import { fixedBlock, type Item, isRightHand, type Page, shifted } from "./flow.ts";
import { diamond, HAIRLINE, shapesAt } from "./marks.ts";
import { ASCENT, abridged, endingAt, rightEnd, ruleAt, textAt } from "./prose.ts";

export const BLANK_PAGE: Page = { blocks: [] };

const FOLIO = { type: "folio" } as const;

/** About 6 mm. */
const DOT_PITCH = 17;

/** The page number with the section's name, from the top left of the band that holds them. */
export function runningHead(page: Page, index: number, title: string, design: Design): Item[] {
  if (page.head === undefined) return [];
  const { body, spec, look } = design;
  const head = page.isTitled ? "" : page.head;
  const isAtEdge = look.folio === "head" || look.folio === "corner";
  const items = isAtEdge
    ? atEdge(`${index + 1}`, head, title, design)
    : inMiddle(`${index + 1}`, head, design);
  if (spec.isTwoSided && !isRightHand(index)) return items;
  return items.map((item) => endingAt(body.width - item.x, item));
}

/** The number at the outer corner with the section beside it, and the book's title inside. */
function atEdge(number: string, head: string, title: string, design: Design): Item[] {
  const { body, type, look, folioHeight } = design;
  const baseline = look.folio === "head" ? type.small * ASCENT : folioHeight - type.small * 0.3;
  const style = { size: type.small, ink: "muted" } as const;
  const digits = textAt(
    number,
    0,
    baseline,
    { size: type.small, bold: true, ink: "heading" },
    body,
  );
  const folio = { ...digits, content: FOLIO };
  const ruleY = baseline - type.small * 0.7 - 5;
  const rules = [
    ruleAt(0, ruleY, body.width, HAIRLINE, "faint-rule"),
    ruleAt(0, ruleY, type.small * 2.5, type.small / 4, "accent"),
  ];
  const items = look.folio === "head" ? [folio] : [...rules, folio];
  if (head === "") return items;
  const x = rightEnd(folio) + type.small * 1.2;
  const name = textAt(abridged(head, body.width - x, style, body), x, baseline, style, body);
  const book = endingAt(body.width, textAt(title.replace(/\s+/g, " "), 0, baseline, style, body));
  const hasRoom = book.x > rightEnd(name) + 2 * type.small && title !== head;
  return [...items, name, ...(hasRoom ? [book] : [])];
}

/** The number between diamonds or in a bubble, and the section at the outer edge. */
function inMiddle(number: string, head: string, design: Design): Item[] {
  const { body, type, look, folioHeight } = design;
  const [size, isBubble] = [type.small, look.folio === "bubble"];
  const height = Math.min(size * 1.9, folioHeight - 5);
  const badge = badgeOf(
    number,
    isBubble ? "bubble" : "line",
    { size, height, content: FOLIO },
    design,
  );
  const x = (body.width - badge.width) / 2;
  const polygons = [x - size, body.width - x + size].map((at) => diamond(at, height / 2, size / 5));
  const box = { x: 0, y: 0, width: body.width, height };
  const diamonds = isBubble ? [] : [shapesAt(box, [{ type: "polygons", polygons, fill: "frame" }])];
  const style = { size, italic: !isBubble, ink: "muted" } as const;
  const text = abridged(head, x - 2 * size, style, body);
  const name = head ? [textAt(text, 0, middleBaseline(height, size), style, body)] : [];
  return shifted([...diamonds, ...shifted(badge.items, x, 0), ...name], 0, folioHeight - height);
}

export function notesPage({ body, say }: Design): Page {
  const width = 1.3;
  const columns = Math.floor((body.width - width) / DOT_PITCH);
  const left = (body.width - columns * DOT_PITCH) / 2;
  const lines = Array.from({ length: Math.floor(body.height / DOT_PITCH) }, (_, row) => {
    const y = (row + 0.5) * DOT_PITCH;
    return [left, y, left + columns * DOT_PITCH + 0.1, y];
  });
  // A dash of almost no length, with round ends, is a dot.
  const stroke = { width, ink: "dots", cap: "round", dash: [0.01, DOT_PITCH - 0.01] } as const;
  const drawing: Drawing = { ...body, shapes: [{ type: "lines", lines, stroke }] };
  const block = fixedBlock(body.height, [{ drawing, x: 0, y: 0 }]);
  return { head: say("heading.notes"), blocks: [{ block, y: 0 }] };
}
