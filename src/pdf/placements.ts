/** Gathers a volume's layout from what is painted on its pages. */

import {
  type DrawingLayout,
  type ExampleLayout,
  type FigureLayout,
  type Layout,
  type NumberLayout,
  type PlacedBox,
  RECORDS_FILE,
  type ReferenceLayout,
} from "../book/layout.ts";
import type { Manuscript } from "../book/manuscript.ts";
import { type Item, type PageOf, pageNumbers } from "../book/pages/flow.ts";
import type { Volume } from "../book/pages/volume.ts";
import type { Box } from "../kit/drawing.ts";
import { dueExample, passagesOf } from "./due-passages.ts";
import { sheetsOf } from "./sheets.ts";

/** An item without its shapes, which a book has too many of to keep. */
export interface Placement extends Pick<Item, "figure" | "content"> {
  readonly box: NumberLayout;
  readonly room: PlacedBox;
  readonly regions: DrawingLayout["regions"];
}

/** One of the book's pages. */
export interface Leaf {
  readonly trim: PlacedBox;
  readonly placements: readonly Placement[];
}

/** `page` is that of the file. */
export function leafOf(items: readonly Item[], page: number, trim: Box): Leaf {
  const placements = items
    .filter(({ figure, content }) => figure || content)
    .map((item) => placementOf(item, page));
  return { trim: { page, ...sized(trim) }, placements };
}

function placementOf({ figure, content, drawing, room, x, y }: Item, page: number): Placement {
  const placed = (box: Box): PlacedBox => ({
    page,
    ...sized({ ...box, x: x + box.x, y: y + box.y }),
  });
  const whole = { x: 0, y: 0, width: drawing.width, height: drawing.height };
  const first = figure?.isLabel || content?.type === "folio" ? drawing.shapes[0] : undefined;
  const type =
    first?.type === "text" ? { size: first.size, baseline: precise(y + first.y) } : undefined;
  const regions = (drawing.regions ?? []).map((region) => ({
    name: region.name,
    ...placed(region),
    unit: [precise(region.unit[0]), precise(region.unit[1])] as const,
  }));
  return { figure, content, box: { ...placed(whole), type }, room: placed(room ?? whole), regions };
}

function sized({ x, y, width, height }: Box): Box {
  return { x: precise(x), y: precise(y), width: precise(width), height: precise(height) };
}

/** Fine enough that a unit's error stays unseen over a thousand cells. */
function precise(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}

export function layoutOf(volume: Volume, manuscript: Manuscript, leaves: readonly Leaf[]): Layout {
  const { complete, design } = volume;
  // An owner may have emptied a phrase, which then takes no room.
  const placements = leaves.flatMap((leaf) => leaf.placements).filter(({ box }) => box.width > 0);
  const sheets = sheetsOf(leaves.length, design.spec);
  const [{ width, height }] = sheets;
  return {
    format: 1,
    records: RECORDS_FILE,
    complete,
    inks: design.inks,
    weights: design.look.weights,
    text: design.spec.book.replacements,
    figures: figuresOf(placements),
    file: { pages: sheets.length, width, height },
    leaves: leaves.map(({ trim, placements }) => ({
      ...trim,
      folio: placements.find(({ content }) => content?.type === "folio")?.box,
    })),
    references: referencesOf(placements, pageNumbers(volume.pages), volume.pageOf),
    passages: passagesOf(volume, manuscript, leaves),
    examples: examplesOf(placements, manuscript),
  };
}

/** Each label with the drawings that follow it. */
function figuresOf(placements: readonly Placement[]): FigureLayout[] {
  const figures: FigureLayout[] = [];
  for (const { figure, box, room, regions } of placements) {
    if (!figure) continue;
    const { role, number, isLabel } = figure;
    if (isLabel) figures.push({ role, number, label: box, regions: [], rooms: [] });
    else addDrawing(figures[figures.length - 1], { room, regions });
  }
  return figures;
}

function addDrawing(
  to: DrawingLayout,
  { room, regions }: Pick<Placement, "room" | "regions">,
): void {
  to.regions.push(...regions);
  to.rooms?.push(room);
}

function referencesOf(
  placements: readonly Placement[],
  pageHere: PageOf,
  pageAnywhere: PageOf,
): ReferenceLayout[] {
  return placements.flatMap(({ content, box }) => {
    if (content?.type !== "reference") return [];
    const { to } = content;
    const number = Number(/^(?:puzzle|answer|hint|section)-(\d+)$/.exec(to)?.[1] ?? 1);
    const due = pageHere(to) ?? pageAnywhere(to) ?? 0;
    return { ...box, number, to, due, isElsewhere: pageHere(to) === undefined || undefined };
  });
}

function examplesOf(placements: readonly Placement[], { chapters }: Manuscript): ExampleLayout[] {
  const examples: ExampleLayout[] = [];
  let lastPuzzle = 0;
  for (const { content, figure, ...placement } of placements) {
    if (figure?.role === "puzzle") lastPuzzle = figure.number;
    if (content?.type !== "example") continue;
    const { kind, example, role, piece } = content;
    if (piece === 0) {
      // One that opens no section is part of the background reading.
      const opened = chapters.find(({ entries }) => entries[0].number === lastPuzzle + 1);
      const chapter = opened ?? chapters.find((it) => it.kind.name === kind) ?? chapters[0];
      const { puzzle, solution } = opened ? dueExample(opened, example) : example;
      examples.push({ number: chapter.entries[0].number, puzzle, solution, drawings: [] });
    }
    const { drawings } = examples[examples.length - 1];
    if (drawings.at(-1)?.role !== role) drawings.push({ role, regions: [], rooms: [] });
    addDrawing(drawings[drawings.length - 1], placement);
  }
  return examples;
}
