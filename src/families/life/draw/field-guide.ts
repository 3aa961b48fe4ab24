/** One entry of the field guide: a name, the facts, and the phases. */

import { column, paragraph } from "../../../kit/compose.ts";
import { type Drawing, type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import { countOf } from "../model/grid.ts";
import { boxAround, boxOf, type Cells, gridOf } from "../model/pattern.ts";
import { phasesOf } from "../model/phases.ts";
import type { PatternPuzzle } from "../schema.ts";
import { type LifeKey, listed, TEXT } from "../text/index.ts";
import { type Arranged, arrange, findable } from "./panels.ts";
import { tooLarge } from "./puzzles.ts";

/** Four rows of four hold a pentadecathlon. */
const MOST_PHASES = 16;
/** Phases are left out before cells shrink below `clear`. */
const CELL_MM = { smallest: 0.8, clear: 1.5, largest: 9 };

/** A spaceship also shows the generation that ends its period, to show how far it went. */
export function drawPattern(puzzle: PatternPuzzle, frame: Frame): Fitted {
  const wanted = Math.min(MOST_PHASES, puzzle.period + Number(puzzle.type === "spaceship"));
  const phases = phasesOf(puzzle.rows, wanted);
  const gap = frame.typeSize * 0.6;
  for (let shown = phases.length; shown >= 1; shown = Math.min(shown - 1, Math.ceil(shown / 2))) {
    const text = describe(puzzle, shown, frame);
    const room = { ...frame, height: frame.height - text.height - gap };
    const arranged = drawPhases(phases.slice(0, shown), room);
    if (!arranged) continue;
    const isRoomy = shown === phases.length && arranged.cell >= CELL_MM.clear * POINTS_PER_MM;
    return { status: "drawn", drawings: [column([text, arranged.drawing], gap)], isRoomy };
  }
  return tooLarge(CELL_MM.smallest * POINTS_PER_MM, "maxCells");
}

/** All in the same window on the plane, with a margin of one cell. */
function drawPhases(phases: readonly Cells[], frame: Frame): Arranged | undefined {
  const { x, y, width, height } = phases.map(boxOf).reduce(boxAround);
  const window = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  const isAlone = phases.length === 1;
  const panels = phases.map((cells, generation) => ({
    rows: gridOf(cells, window),
    isPlain: true,
    region: generation === 0 ? "board" : "phase",
    label: isAlone ? undefined : String(generation),
  }));
  const smallest = isAlone ? CELL_MM.smallest : CELL_MM.clear;
  return arrange(panels, frame, smallest * POINTS_PER_MM, CELL_MM.largest * POINTS_PER_MM);
}

function describe(puzzle: PatternPuzzle, shown: number, frame: Frame): Drawing {
  const say = TEXT.in(frame);
  const { name, type, period, dx, dy, apgcode } = puzzle;
  const way = (distance: number, back: LifeKey, forth: LifeKey): string[] =>
    distance === 0 ? [] : [say(distance < 0 ? back : forth, { distance: Math.abs(distance) })];
  const ways = [
    ...way(dx, "pattern.way.left", "pattern.way.right"),
    ...way(dy, "pattern.way.up", "pattern.way.down"),
  ];
  const typeName = say(`pattern.type.${type}`);
  const facts = [
    name && typeName,
    say("pattern.facts.period", { period, cells: countOf(puzzle.rows, "o") }),
    ways.length > 0 && say("pattern.facts.moves", { ways: listed(ways, say) }),
    shown < period && say("pattern.facts.phases", { count: shown }),
  ];
  const title = name ? name[0].toUpperCase() + name.slice(1) : typeName;
  const body = { size: frame.typeSize, align: "centre" } as const;
  const small = { ...body, size: Math.max(frame.leastType, frame.typeSize * 0.85) };
  const lines = [
    findable(paragraph(title, frame, { ...body, size: frame.typeSize * 1.15, bold: true }), "name"),
    findable(paragraph(`${facts.filter(Boolean).join(". ")}.`, frame, body), "facts"),
    findable(paragraph(apgcode ?? "", frame, small), "code"),
  ];
  return column(lines, 0);
}
