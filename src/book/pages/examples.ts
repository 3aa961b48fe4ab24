/** A worked example: a small puzzle with its answer. */

import { compose } from "../../kit/compose.ts";
import type { Drawing, Frame } from "../../kit/drawing.ts";
import type { Kind } from "../../kit/kind.ts";
import type { Design } from "../design.ts";
import { enlarged } from "./enlarged.ts";
import { type Block, type Example, fixedBlock, type Item, shifted } from "./flow.ts";
import { HAIRLINE } from "./marks.ts";
import { ASCENT, ruleAt, textAt } from "./prose.ts";

interface Panel {
  readonly height: number;
  readonly items: readonly Item[];
}

/** The share of a page's height that an example should take, or `ample` for most of a page. */
export type ExampleSize = number | "ample";

/**
 * At its size if it can be drawn so, and otherwise as little larger as it takes. The answer goes
 * beside the puzzle where there is room, or else under it.
 */
export function exampleBlocks(
  example: Example,
  kind: Kind,
  size: ExampleSize,
  design: Design,
): Block[] | undefined {
  const { body, type } = design;
  const gap = type.text * 1.4;
  const half = (body.width - gap) / 2;
  const most = body.height - captionHeight(design) - type.text;
  const height = body.height * (size === "ample" ? 0.65 : size);
  const rooms = [height, height * 1.3, most / 2, most].flatMap((total) => [
    ...(size === "ample" ? [] : [{ width: half, height: total, mayContinue: false }]),
    { width: body.width, height: total * 0.6, mayContinue: false },
  ]);
  for (const room of [...rooms, { width: body.width, height: most, mayContinue: true }]) {
    const panels = panelsIn({ ...body, ...room }, example, kind, design);
    if (!panels) continue;
    if (room.width > half) {
      return panels.map((one, at) =>
        fixedBlock(one.height, one.items, { gap, keepWithNext: at + 1 < panels.length }),
      );
    }
    const items = panels.flatMap((one, at) => shifted(one.items, at * (half + gap), 0));
    return [fixedBlock(Math.max(...panels.map((one) => one.height)), items, { gap })];
  }
  return undefined;
}

function captionHeight({ type }: Design): number {
  return type.small * 1.2 + 8;
}

function panelsIn(
  frame: Frame,
  example: Example,
  { name: kind, page }: Kind,
  design: Design,
): Panel[] | undefined {
  const { type, say } = design;
  const { puzzle, solution } = example;
  const top = captionHeight(design);
  const panel = (role: "puzzle" | "answer", drawing: Drawing, piece: number): Panel => ({
    height: top + drawing.height + type.text / 2,
    items: [
      textAt(
        say(role === "puzzle" ? "label.example" : "label.solution"),
        0,
        type.small * ASCENT,
        { size: type.small, bold: true },
        frame,
      ),
      ruleAt(0, type.small * 1.3, frame.width, HAIRLINE, "rule"),
      {
        drawing,
        x: (frame.width - drawing.width) / 2,
        y: top,
        content: { type: "example", kind, example, role, piece },
      },
    ],
  });
  const asked = page.draw(puzzle, frame);
  const answered = page.drawAnswer?.(puzzle, solution, frame);
  if (asked.status !== "drawn" || answered?.status === "too-large") return undefined;
  const answers = (answered?.drawings ?? []).map((one) => toScaleOf(asked.drawings[0], one, frame));
  return [
    ...asked.drawings.map((drawing, at) => panel("puzzle", drawing, at)),
    ...answers.map((drawing, at) => panel("answer", drawing, asked.drawings.length + at)),
  ];
}

/** Kinds draw answers small, for the back of the book. Here its cells should match the puzzle's. */
function toScaleOf(puzzle: Drawing, answer: Drawing, frame: Frame): Drawing {
  const [asked, answered] = [puzzle.regions?.[0], answer.regions?.[0]];
  if (!asked || !answered) return answer;
  const tallest = Math.min(frame.height, puzzle.height);
  const factor = Math.min(
    asked.unit[1] / answered.unit[1],
    frame.width / answer.width,
    tallest / answer.height,
  );
  const drawing = factor > 1 ? enlarged(answer, factor) : answer;
  // The two grids stand level, though only the puzzle's may have labels above it.
  const drop = Math.min(asked.y - answered.y * Math.max(1, factor), tallest - drawing.height);
  return compose([{ drawing, x: 0, y: Math.max(0, drop) }]);
}
