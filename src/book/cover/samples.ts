/** The book's own puzzles as pictures: each grid whole, without its clue lists or captions. */

import type { Box, Drawing, Shape, Size } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Role } from "../../kit/ink.ts";
import type { Design } from "../design.ts";
import { restyled } from "../designs/restyle.ts";
import type { BookPuzzle } from "../manuscript.ts";
import { drawingsOf } from "../pages/grid.ts";
import { BLACK, type Colour, mix, type Scheme, WHITE } from "./colours.ts";
import { outlined } from "./glyphs.ts";
import { around, group, inset, type Layer, middleOf, ORIGIN } from "./scene.ts";

export interface Sample {
  readonly shapes: readonly Shape[];
  readonly box: Box;
  readonly cells: number;
}

/** About 15 x 15 still reads in a thumbnail, and does not look childish. */
const BEST_CELLS = 230;
/** Of each kind, spread through the book. */
const CANDIDATES = 6;
/** More words than this beside a grid are a list, and no part of the picture. */
const MOST_LABELS = 5;
/** Of a grid's border beyond its region, in points. */
const REACH = 3;
/** Of a cell. Walls of the pages' weight vanish in a thumbnail. */
const WALL = 0.15;

/** The best first: one of each family, then of each kind, then more of the same. */
export function chooseSamples(entries: readonly BookPuzzle[], design: Design): Sample[] {
  const kinds = [...new Set(entries.map(({ kind }) => kind))];
  const ranked = kinds
    .flatMap((kind) => {
      const own = entries.filter((entry) => entry.kind === kind);
      return own.filter((_, at) => at % Math.ceil(own.length / CANDIDATES) === 0);
    })
    .map((entry) => ({ kind: entry.kind, sample: sampleOf(entry, design) }))
    .sort((a, b) => awkwardness(a.sample) - awkwardness(b.sample));
  const firstOfEach = (key: "family" | "name"): typeof ranked =>
    ranked.filter((one) => one === ranked.find(({ kind }) => kind[key] === one.kind[key]));
  const ordered = new Set([...firstOfEach("family"), ...firstOfEach("name"), ...ranked]);
  return Array.from(ordered, ({ sample }) => sample);
}

export function numberedSample(
  number: number,
  entries: readonly BookPuzzle[],
  design: Design,
): Sample {
  if (entries[number - 1]) return sampleOf(entries[number - 1], design);
  throw new UserError(
    `the cover's samples name puzzle ${number}, and the book has ${entries.length}. Choose another.`,
  );
}

function awkwardness({ box, cells }: Sample): number {
  return Math.abs(Math.log(cells / BEST_CELLS)) + 3 * Math.abs(Math.log(box.width / box.height));
}

function sampleOf(entry: BookPuzzle, design: Design): Sample {
  const fitted = entry.kind.page.draw(entry.record.puzzle, design.body);
  const drawing = restyled(drawingsOf(entry, fitted, design)[0], design);
  const grid = gridOf(drawing);
  const holds = (box: Box) => (shape: Shape) => overlap(boundsOf([shape]), box);
  const isList = (shape: Shape): boolean =>
    shape.type === "text" && /\p{L}{3}/u.test(shape.text) && !holds(grid)(shape);
  const hasList = drawing.shapes.filter(isList).length > MOST_LABELS;
  const marks = drawing.shapes.filter(
    (shape) => shape.type !== "text" && (!hasList || holds(grid)(shape)),
  );
  const core = boundsOf([...marks, { type: "rect", ...grid }]);
  // Short labels beside the grid, such as a row's numbers, belong to it.
  const labels = drawing.shapes
    .filter((shape) => shape.type === "text")
    .filter((text) => holds(core)(text) || !(hasList || isList(text)))
    .map((text) => outlined(text, design.spec.lettering));
  const shapes = [...marks, ...labels];
  return { shapes, box: inset(boundsOf(shapes), -REACH), cells: grid.cells };
}

function gridOf({ regions = [], ...size }: Drawing): Box & { readonly cells: number } {
  // A region of one unit is a caption.
  const grid = regions.find(({ width, height, unit }) => width > unit[0] || height > unit[1]);
  if (!grid) return { ...ORIGIN, width: size.width, height: size.height, cells: BEST_CELLS };
  const { x, y, width, height, unit } = grid;
  return { x, y, width, height, cells: (width / unit[0]) * (height / unit[1]) };
}

function overlap(one: Box, other: Box): boolean {
  const [a, b] = [middleOf(one), middleOf(other)];
  const isAcross = 2 * Math.abs(a.x - b.x) <= one.width + other.width;
  return isAcross && 2 * Math.abs(a.y - b.y) <= one.height + other.height;
}

function boundsOf(shapes: readonly Shape[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const shape of shapes) {
    const outlines =
      "lines" in shape ? shape.lines : "polygons" in shape ? shape.polygons : [cornersOf(shape)];
    for (const points of outlines) {
      for (let at = 0; at < points.length; at += 2) {
        [x, right] = [Math.min(x, points[at]), Math.max(right, points[at])];
        [y, bottom] = [Math.min(y, points[at + 1]), Math.max(bottom, points[at + 1])];
      }
    }
  }
  return { x, y, width: right - x, height: bottom - y };
}

function cornersOf(shape: Extract<Shape, { x: number }>): number[] {
  const { x, y } = shape;
  if (shape.type === "text") return [x, y - shape.size / 2];
  if (shape.type === "rect") return [x, y, x + shape.width, y + shape.height];
  const radii = shape.type === "arcs" ? shape.arcs.map(({ radius }) => radius) : [shape.radius];
  return radii.flatMap((radius) => [x - radius, y - radius, x + radius, y + radius]);
}

/** As large as fits the room. */
export function sizeIn({ box }: Sample, room: Size): Size {
  const scale = Math.min(room.width / box.width, room.height / box.height);
  return { width: box.width * scale, height: box.height * scale };
}

/** In the middle of the room, in the cover's colours, with no line too thin for the press. */
export function drawSample(sample: Sample, room: Box, scheme: Scheme, design: Design): Layer {
  const { width, height } = sizeIn(sample, room);
  const scale = width / sample.box.width;
  const wall = WALL * Math.sqrt((sample.box.width * sample.box.height) / sample.cells);
  const shapes = sample.shapes.map((shape) => {
    if (shape.type === "text" || !shape.stroke) return shape;
    const weight = shape.stroke.ink === "wall" && !shape.stroke.isExact ? wall : 0;
    const least = Math.max(weight, (design.body.leastLine + 0.02) / scale + 0.01);
    return { ...shape, stroke: { ...shape.stroke, width: Math.max(shape.stroke.width, least) } };
  });
  const own: Partial<Record<Role, Colour>> = {
    paper: WHITE,
    block: scheme.deep,
    wall: scheme.deep,
    backdrop: mix(WHITE, scheme.ground, 0.25),
    gap: mix(WHITE, scheme.ground, 0.25),
    stack: mix(WHITE, scheme.ground, 0.6),
    "waiting-piece": scheme.accent,
    goal: scheme.accent,
    given: mix(WHITE, scheme.accent, 0.35),
  };
  const colourOf = (role: Role): Colour => own[role] ?? mix(WHITE, BLACK, design.inks[role]);
  const { x, y } = around(middleOf(room), width, height);
  const pose = { x: x - sample.box.x * scale, y: y - sample.box.y * scale, scale };
  return group(pose, [{ type: "shapes", shapes, colourOf }]);
}
