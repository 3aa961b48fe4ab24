/** Modern: a huge title on off-white, over a wall of square tiles that holds the puzzle and badges. */

import type { Box } from "../../../kit/drawing.ts";
import { arranged } from "../arrangement.ts";
import { badgeSide, badgeWords } from "../badges.ts";
import { legibleOn, mix, WHITE } from "../colours.ts";
import { headingOf } from "../heading.ts";
import type { CoverLayout, Panel } from "../layout.ts";
import { sticker } from "../pictures.ts";
import {
  around,
  between,
  block,
  group,
  inset,
  type Layer,
  middleOf,
  ORIGIN,
  polygons,
  radial,
} from "../scene.ts";
import { type CardStyle, casting, centrepiece, middleWishes } from "../showcase.ts";
import { stack, typeTier } from "../type.ts";

const PAPER = "#f7f4ec";

/** A square holds more words than the circle inside it. */
const SQUARE_GAIN = 1.15;
const FLAT: CardStyle = { tilt: 0, radius: 0, mount: () => [] };

/** So many quarters of a disc, clockwise from the one that starts at `from` quarters past twelve. */
function sector(x: number, y: number, radius: number, from: number, quarters: number): number[] {
  const rim = radial({ x, y }, 96, () => radius);
  return [x, y, ...[...rim, ...rim].slice(48 * from, 48 * (from + quarters) + 2)];
}

/** Outlines that fill a tile of side 2 around the origin. */
const MOTIFS = [
  [sector(-1, 1, 2, 0, 1)],
  [[-1, -1, 1, -1, 1, 1]],
  [sector(0, 1, 1, 3, 2), sector(0, -1, 1, 1, 2)],
  [radial(ORIGIN, 4, () => 1)],
  [sector(0, 0, 0.72, 0, 4)],
];

/** Square tiles from the top left of `box`. The last row may run off the sheet. */
function wall(box: Box, columns: number, { scheme }: Panel): Layer[] {
  const { ground, deep, accent } = scheme;
  const soft = mix(ground, WHITE, 0.55);
  const unders = [ground, deep, ground, soft, accent, ground, deep];
  const overs = [soft, ground, accent, deep, ground, deep, soft];
  const side = box.width / columns;
  return Array.from({ length: columns * Math.ceil(box.height / side - 0.01) }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const pair = (column + 3 * row) % unders.length;
    const motif = MOTIFS[(2 * column + row) % MOTIFS.length];
    // Drawn at full size, since the PDF rounds each point to a hundredth.
    const outlines = motif.map((points) => points.map((value) => (value * side) / 2));
    const pose = { x: box.x + (column + 0.5) * side, y: box.y + (row + 0.5) * side };
    return group({ ...pose, degrees: 90 * (column + row) }, [
      block(unders[pair], around(ORIGIN, side)),
      polygons(overs[pair], outlines),
    ]);
  });
}

function front(panel: Panel): Layer[] {
  const { copy, scheme, safe, whole, unit } = panel;
  const column = { ...safe, align: "left" } as const;
  const { title, line } = headingOf(panel, safe.width, 0.26, 0.98);
  const [ink, strong] = [
    legibleOn(PAPER, scheme.deep),
    legibleOn(PAPER, scheme.ground, scheme.deep),
  ];
  const head = stack(
    [
      typeTier(line(copy.author, 4, { bold: true }), strong, column),
      typeTier(title, ink, column),
      typeTier(line(copy.subtitle, 4.6), ink, column),
      typeTier(line(copy.tagline, 3.6, { bold: true }), strong, column),
    ],
    1.5 * unit,
  );
  const top = safe.y + head.height + 4.5 * unit;
  const field = between(whole, top, whole.y + whole.height);
  const room = between(safe, top + 0.7 * safe.x, safe.y + safe.height);
  return [
    block(PAPER, between(whole, whole.y, top)),
    ...wall(field, 6, panel),
    ...head.at(safe.y),
    ...board(room, panel),
  ];
}

/** The puzzle on a white board, with a square for each badge, the volume and each picture. */
function board(room: Box, panel: Panel): Layer[] {
  const { copy, scheme, unit, pictures, image, shown } = panel;
  const labels = [...copy.badges, copy.volume].filter(Boolean);
  const { star, small } = casting(pictures, panel);
  const { middle, places } = arranged(room, {
    ...middleWishes(star, panel),
    count: labels.length + small.length,
    leastSide: badgeSide(labels, 17 * unit, panel) / SQUARE_GAIN + unit,
    mostSide: 22 * unit,
    gap: 0,
  });
  const plates = [scheme.accent, scheme.deep, scheme.ground, scheme.accent];
  const boards = image || star || shown > 0 ? [middle, ...places] : places;
  return [
    ...boards.map((box) => block(WHITE, inset(box, -0.4 * unit))),
    ...centrepiece(middle, star, FLAT, panel),
    ...labels.flatMap((text, at) => {
      const plate = inset(places[at], 0.4 * unit);
      const colour = legibleOn(plates[at], scheme.deep);
      const words = badgeWords(text, plate.width * SQUARE_GAIN, colour, panel);
      return [block(plates[at], plate), group(middleOf(plate), words)];
    }),
    ...small.map((picture, at) => sticker(picture, inset(places[labels.length + at], unit))),
  ];
}

export const modern: CoverLayout = {
  colour: "#0f7f86",
  accent: "#ffb627",
  pictures: [],
  align: "left",
  cornerRadius: 0,
  front,
  back(panel) {
    const { whole, safe } = panel;
    const side = whole.width / 8;
    return {
      layers: [block(PAPER, whole), ...wall(between(whole, whole.y, whole.y + side), 8, panel)],
      paper: PAPER,
      room: between(safe, whole.y + side + 5 * panel.unit, safe.y + safe.height),
    };
  },
};
