/** What pages have besides their matter: running heads, page numbers, and dotted paper for notes. */

import type { Drawing } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import { fixedBlock, type Item, isRightHand, type Page } from "./flow.ts";
import { ASCENT, abridged, endingAt, rightEnd, textAt } from "./prose.ts";

export const BLANK_PAGE: Page = { blocks: [] };

/** About 6 mm. */
const DOT_PITCH = 17;

/** The page number at the outer corner with the section beside it, and the book's title inside. */
export function runningHead(page: Page, index: number, title: string, design: Design): Item[] {
  if (page.head === undefined) return [];
  const { body, type, spec } = design;
  const baseline = type.small * ASCENT;
  const style = { size: type.small, ink: "muted" } as const;
  const folio = textAt(`${index + 1}`, 0, baseline, { size: type.small, bold: true }, body);
  const items = [folio];
  if (!page.isTitled) {
    const x = rightEnd(folio) + type.small * 1.2;
    const head = textAt(abridged(page.head, body.width - x, style, body), x, baseline, style, body);
    const book = endingAt(body.width, textAt(title.replace(/\s+/g, " "), 0, baseline, style, body));
    const hasRoom = book.x > rightEnd(head) + 2 * type.small && title !== page.head;
    items.push(head, ...(hasRoom ? [book] : []));
  }
  const isLeftHand = spec.isTwoSided && !isRightHand(index);
  return isLeftHand ? items : items.map((item) => endingAt(body.width - item.x, item));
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
