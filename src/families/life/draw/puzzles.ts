/** The three puzzles, as they are printed. */

import { column, paragraph } from "../../../kit/compose.ts";
import { type Drawing, type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import type { Rows } from "../../../proof/grid.ts";
import { blankRows, sizeOf } from "../model/grid.ts";
import type { Edges, ForwardPuzzle, ReversePuzzle, StillPuzzle } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { smallestNamedCell } from "./board.ts";
import { arrange, findable, type Panel } from "./panels.ts";
import { secretBoxes } from "./reveal.ts";

/** With the start, they make at most three rows of three. */
export const MOST_WORKING_GRIDS = 8;

/** A pencil can just mark the smallest cell, and is at ease in a roomy one. */
const CELL_MM = { smallest: 3.8, roomy: 6.3, largest: 15 };
/** Cells that take a disc and no trials can be smaller. */
const ROOMY_FOR_DISCS_MM = 5.2;

export function drawReverse(puzzle: ReversePuzzle, frame: Frame): Fitted {
  const say = TEXT.in(frame);
  const { edges, next, givens, rowCounts, columnCounts } = puzzle;
  const shared = { edges, hasCoordinates: true };
  const counts = { rowCounts, columnCounts };
  const panels = [
    { ...shared, ...counts, rows: givens, region: "givens", label: say("label.before") },
    { ...shared, rows: next, region: "next", label: say("label.after") },
  ];
  const together = drawPuzzle(panels, edges, frame, "width or height");
  return together.status === "drawn" ? together : (drawFacing(panels, edges, frame) ?? together);
}

/** For a page too small for both boards. The second faces the first, with the rule under it. */
function drawFacing(
  [first, second]: readonly Panel[],
  edges: Edges,
  frame: Frame,
): Fitted | undefined {
  const rule = edgeRule(edges, frame);
  const smallest = smallestCell(first, frame);
  const room = { ...frame, height: frame.height - rule.drawing.height - rule.gap };
  const most = arrange([second], room, smallest, CELL_MM.largest * POINTS_PER_MM)?.cell ?? 0;
  const left = arrange([first], frame, smallest, most);
  const right = left && arrange([second], room, smallest, left.cell);
  if (!frame.mayContinue || !left || !right) return undefined;
  const drawings = [left.drawing, column([right.drawing, rule.drawing], rule.gap)];
  return { status: "drawn", drawings, isRoomy: false };
}

function edgeRule(edges: Edges | "open", frame: Frame): { drawing: Drawing; gap: number } {
  const style = { size: Math.max(frame.leastType, frame.typeSize * 0.9), align: "centre" } as const;
  const sentence = TEXT.in(frame)(`edges.${edges}`);
  return { drawing: findable(paragraph(sentence, frame, style), "edges"), gap: style.size * 0.6 };
}

function smallestCell({ hasCoordinates }: Panel, frame: Frame): number {
  return Math.max(CELL_MM.smallest * POINTS_PER_MM, hasCoordinates ? smallestNamedCell(frame) : 0);
}

export function drawStill(puzzle: StillPuzzle, frame: Frame): Fitted {
  const panel = {
    rows: puzzle.rows,
    shape: shapeOf(puzzle),
    region: "board",
    hasCoordinates: true,
  };
  return drawPuzzle([panel], "open", frame, "width or height");
}

export function shapeOf({ rows, shows }: StillPuzzle): Rows | undefined {
  return shows === undefined ? undefined : rows;
}

/** A record from elsewhere may ask for more generations than get a grid: it has one for the last. */
export function drawForward(puzzle: ForwardPuzzle, frame: Frame): Fitted {
  const { edges, rows, generations, secret } = puzzle;
  const say = TEXT.in(frame);
  const drawn =
    generations > MOST_WORKING_GRIDS
      ? [generations]
      : Array.from({ length: generations }, (_, at) => at + 1);
  const working = drawn.map((generation) => ({
    edges,
    rows: blankRows(sizeOf(rows)),
    region: "working",
    label: say("label.generation", { number: generation }),
    labelRegion: "generation",
  }));
  const panels = [{ edges, rows, region: "board", label: say("label.start") }, ...working];
  return drawPuzzle(panels, edges, frame, "width, height or generations", {
    footer: secret && secretBoxes(secret, frame),
    roomy: ROOMY_FOR_DISCS_MM,
  });
}

function drawPuzzle(
  panels: readonly Panel[],
  edges: Edges | "open",
  frame: Frame,
  params: string,
  { footer, roomy = CELL_MM.roomy }: { footer?: Drawing; roomy?: number } = {},
): Fitted {
  const { drawing: sentence, gap } = edgeRule(edges, frame);
  const rule = footer ? column([sentence, footer], gap) : sentence;
  const room = { ...frame, height: frame.height - rule.height - gap };
  const smallest = smallestCell(panels[0], frame);
  const arranged = arrange(panels, room, smallest, CELL_MM.largest * POINTS_PER_MM);
  if (!arranged) return tooLarge(smallest, params);
  const isRoomy = arranged.cell >= Math.max(roomy * POINTS_PER_MM, frame.leastType * 1.5);
  return { status: "drawn", drawings: [column([arranged.drawing, rule], gap)], isRoomy };
}

export function tooLarge(smallestCell: number, params: string): Fitted {
  const millimetres = (smallestCell / POINTS_PER_MM).toFixed(1);
  const reason = `its cells would be smaller than ${millimetres} mm. Lower ${params}.`;
  return { status: "too-large", reason };
}
