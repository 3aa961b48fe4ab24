/** One entry of the field guide: a name, the facts, and the phases. */

import { column, paragraph } from "../../../kit/compose.ts";
import { type Drawing, type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import { tally } from "../model/grid.ts";
import { boxAround, boxOf, type Cells, gridOf } from "../model/pattern.ts";
import { phasesOf } from "../model/phases.ts";
import type { PatternPuzzle } from "../schema.ts";
import { type Arranged, arrange, findable } from "./panels.ts";
import { tooLarge } from "./puzzles.ts";

/** Four rows of four hold a pentadecathlon. */
const MOST_PHASES = 16;
/** Phases are left out before cells shrink below `clear`. */
const CELL_MM = { smallest: 0.8, clear: 1.5, largest: 9 };

const en = {
  types: { "still-life": "Still life", oscillator: "Oscillator", spaceship: "Spaceship" },
  facts: (period: number, cells: number) => `Period ${period}, ${cells} cells`,
  moves: (ways: string) => `Moves ${ways} in each period`,
  across: ["left", "right"],
  down: ["up", "down"],
  and: " and ",
  firstPhases: (count: number): string =>
    count === 1 ? "The first phase is shown" : `The first ${count} phases are shown`,
};

const de: typeof en = {
  types: { "still-life": "Stillleben", oscillator: "Oszillator", spaceship: "Raumschiff" },
  facts: (period, cells) => `Periode ${period}, ${cells} Zellen`,
  moves: (ways) => `Zieht je Periode ${ways}`,
  across: ["nach links", "nach rechts"],
  down: ["nach oben", "nach unten"],
  and: " und ",
  firstPhases: (count) =>
    count === 1 ? "Gezeigt ist die erste Phase" : `Gezeigt sind die ersten ${count} Phasen`,
};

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
    region: generation === 0 ? "board" : undefined,
    label: isAlone ? undefined : String(generation),
  }));
  const smallest = isAlone ? CELL_MM.smallest : CELL_MM.clear;
  return arrange(panels, frame, smallest * POINTS_PER_MM, CELL_MM.largest * POINTS_PER_MM);
}

function describe(puzzle: PatternPuzzle, shown: number, frame: Frame): Drawing {
  const words = { en, de }[frame.language];
  const { name, type, period, dx, dy, apgcode } = puzzle;
  const way = (distance: number, names: readonly string[]): string[] =>
    distance === 0 ? [] : [`${Math.abs(distance)} ${names[Number(distance > 0)]}`];
  const ways = [...way(dx, words.across), ...way(dy, words.down)].join(words.and);
  const facts = [
    name && words.types[type],
    words.facts(period, tally(puzzle.rows, "o")),
    ways && words.moves(ways),
    shown < period && words.firstPhases(shown),
  ];
  const title = name ? name[0].toUpperCase() + name.slice(1) : words.types[type];
  const body = { size: frame.typeSize, align: "centre" } as const;
  const small = { ...body, size: Math.max(frame.leastType, frame.typeSize * 0.85) };
  const lines = [
    paragraph(title, frame, { ...body, size: frame.typeSize * 1.15, bold: true }),
    findable(paragraph(`${facts.filter(Boolean).join(". ")}.`, frame, body), "facts"),
    paragraph(apgcode ?? "", frame, small),
  ];
  return column(lines, 0);
}
