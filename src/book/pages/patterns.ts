/** A field of a design's ornament, the same whenever its seed is. */

import { drawPicture } from "../../art/picture.ts";
import { loadPicture } from "../../art/pictures/load.ts";
import { compose } from "../../kit/compose.ts";
import type { Drawing, Points, Shape, Size } from "../../kit/drawing.ts";
import { seededRandom } from "../../kit/random.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import { diamond, HAIRLINE } from "./marks.ts";
import { ornament } from "./ornament.ts";

type Pattern = (seed: string, room: Size, roughTile: number) => Drawing;

const PATTERNS: Readonly<Record<Look["ornament"], Pattern>> = {
  curves: ornament,
  diamonds: trellis,
  tiles: quarters,
  pictures: parade,
  none: () => compose([]),
};

/** As wide as `room`, and as many whole tiles high as fit, which is at least one. */
export function patternOf(seed: string, room: Size, roughTile: number, { look }: Design): Drawing {
  return PATTERNS[look.ornament](seed, room, roughTile);
}

interface Tiling extends Size {
  readonly tile: number;
  readonly cells: readonly (readonly [x: number, y: number])[];
}

function tilingOf(room: Size, roughTile: number): Tiling {
  const fewest = Math.ceil(room.width / room.height - 1e-6);
  const columns = Math.max(1, fewest, Math.round(room.width / roughTile));
  const tile = room.width / columns;
  const rows = Math.max(1, Math.floor(room.height / tile + 1e-6));
  const cells = Array.from(
    { length: columns * rows },
    (_, at) => [at % columns, Math.floor(at / columns)] as const,
  );
  return { width: room.width, height: rows * tile, tile, cells };
}

/** A lattice as on an endpaper, with a lozenge in every other opening. */
function trellis(_: string, room: Size, roughTile: number): Drawing {
  const { width, height, tile, cells } = tilingOf(room, roughTile);
  const diamonds = (among: Tiling["cells"], radius: number): Points[] =>
    among.map(([x, y]) => diamond((x + 0.5) * tile, (y + 0.5) * tile, radius * tile));
  const [even, odd] = [0, 1].map((parity) => cells.filter(([x, y]) => (x + y) % 2 === parity));
  const stroke = { width: HAIRLINE, ink: "ornament", cap: "round" } as const;
  const shapes: Shape[] = [
    { type: "polygons", polygons: diamonds(cells, 0.5), stroke },
    { type: "polygons", polygons: diamonds(odd, 0.27), fill: "ornament" },
    { type: "polygons", polygons: diamonds(even, 0.11), fill: "ornament-accent" },
  ];
  return { width, height, shapes };
}

const QUARTER_DISC: Points = [
  ...[0, 0],
  ...Array.from({ length: 25 }, (_, at) => (at * Math.PI) / 48).flatMap((angle) => [
    Math.cos(angle),
    Math.sin(angle),
  ]),
];
const HALF_SQUARE: Points = [0, 0, 1, 0, 0, 1];

/** Quarter discs and half squares, turned at random. */
function quarters(seed: string, room: Size, roughTile: number): Drawing {
  const random = seededRandom(seed);
  const { width, height, tile, cells } = tilingOf(room, roughTile);
  const shapes = cells.map((cell): Shape => {
    const outline = random.below(3) ? QUARTER_DISC : HALF_SQUARE;
    const isFlipped = [random.below(2), random.below(2)];
    const points = outline.map(
      (value, at) => tile * (cell[at % 2] + (isFlipped[at % 2] ? 1 - value : value)),
    );
    const fill = random.below(4) ? "ornament" : "ornament-accent";
    return { type: "polygons", polygons: [points], fill };
  });
  return { width, height, shapes };
}

/** Chosen by eye for open outlines, which a child can colour in. */
const PARADE = `cat-face snail panda fish butterfly koala chick dinosaur rabbit-face octopus frog
  elephant pig-face bird fox caterpillar hamster dolphin cow-face swan polar-bear t-rex`.split(
  /\s+/,
);
/** A picture needs this many tiles of the other patterns. */
const PICTURE_TILES = 2;

function parade(seed: string, room: Size, roughTile: number): Drawing {
  const { width, height, tile, cells } = tilingOf(room, roughTile * PICTURE_TILES);
  const first = seededRandom(seed).below(PARADE.length);
  const side = tile * 0.8;
  const pictures = cells.map(([x, y], at) => {
    const picture = loadPicture(PARADE[(first + at) % PARADE.length]);
    const drawing = drawPicture(picture, { width: side, height: side }, "ornament-accent");
    const [left, top] = [(tile - drawing.width) / 2, (tile - drawing.height) / 2];
    return { drawing, x: x * tile + left, y: y * tile + top };
  });
  return { ...compose(pictures), width, height };
}
