/** One puzzle in its share of a page: its heading, its notes, its frame and the room that is left. */

import type { Box, Fitted, Frame } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { type Block, heightOf, type Item, type PageOf, stacked } from "./flow.ts";
import { countOf, type Slots } from "./grid.ts";
import { puzzleLabel, puzzleLabelHeight } from "./labels.ts";
import { frameAt } from "./marks.ts";
import { lineBlocks } from "./prose.ts";
import { puzzleDrawn } from "./recent-drawings.ts";
import type { Subject } from "./scale.ts";

export interface Slot extends Subject {
  /** The room for the drawing, from the top left of the slot. */
  readonly room: Box;
  /** Everything but the drawing. */
  items(pageOf: PageOf): Item[];
}

/** From a frame's outer edge to the drawing, in points. */
function padding({ look }: Design): number {
  return look.frame === "none" ? 0 : 11;
}

/** The room of a puzzle with no title, caption or caveat. */
export function puzzleFrame(slots: Slots, design: Design): Frame {
  return frameUnder(puzzleLabelHeight(slots.width, design), slots, design);
}

function frameUnder(top: number, slots: Slots, design: Design): Frame {
  const lost = 2 * padding(design);
  const size = { width: slots.width - lost, height: slots.height - top - lost };
  return { ...design.body, ...size, mayContinue: countOf(slots) === 1 };
}

function noteBlocks({ record, caveat }: BookPuzzle, width: number, design: Design): Block[] {
  const { type, body, say, look } = design;
  const column = { ...body, width };
  const setting = { isCentred: look.headings === "centred", leading: 1.25, gap: 2 };
  const warning = caveat ? say(`caveat.${caveat}`) : "";
  return [
    ...lineBlocks(record.caption ?? "", { size: type.text, italic: true }, column, setting),
    ...lineBlocks(warning, { size: type.small, bold: true }, column, setting),
  ];
}

export function slotOf(entry: BookPuzzle, slots: Slots, design: Design): Slot {
  const { width, height } = slots;
  const label = puzzleLabel(entry, width, design);
  const notes = noteBlocks(entry, width, design);
  const top = label.height + heightOf(notes) + (notes.length > 0 ? design.type.small / 2 : 0);
  const frame = frameUnder(top, slots, design);
  const inset = padding(design);
  return {
    frame,
    room: { x: inset, y: top + inset, width: frame.width, height: frame.height },
    draw: (room) => puzzleDrawn(entry, room, design),
    items: (pageOf) => [
      ...label.items(pageOf),
      ...stacked(notes, 0, label.height),
      frameAt({ x: 0, y: top, width, height: height - top }, design.look.frame),
    ],
  };
}

export function drawnIn(entry: BookPuzzle, slots: Slots, design: Design): Fitted {
  const slot = slotOf(entry, slots, design);
  return slot.draw(slot.frame);
}

/** The design without what takes room from a puzzle, which leaves the room that it was planned for. */
export function unadorned(design: Design): Design {
  return { ...design, look: { ...design.look, frame: "none", headings: "line" } };
}
