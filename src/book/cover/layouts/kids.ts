/** Kids: outlined letters of many colours on a sunburst, with stars for badges and animals on a hill. */

import type { Shape, Text } from "../../../kit/drawing.ts";
import { badgeWords } from "../badges.ts";
import { barcodeBox } from "../barcode.ts";
import { legibleOn, mix, NAMED_COLOURS, WHITE } from "../colours.ts";
import { outlined } from "../glyphs.ts";
import { headingOf, plated } from "../heading.ts";
import type { CoverLayout, Panel } from "../layout.ts";
import { sticker } from "../pictures.ts";
import {
  around,
  between,
  block,
  group,
  inked,
  inset,
  type Layer,
  ORIGIN,
  polygons,
  radial,
} from "../scene.ts";
import { casting, type ShowcaseStyle, showcase } from "../showcase.ts";
import { type Column, type Setting, stack, type Tier, textsOf } from "../type.ts";

const NAVY = "#1d1b52";
/** All light, since each stands on the navy outline. */
const CANDY = ["#ffd92b", "#ff8fb8", "#8fe04a", "#ff9f33", "#ffffff"];
const GRASS = ["#8fd447", "#4fb33c"];
const RAYS = 14;

function sunburst({ whole, trim, scheme }: Panel): Layer {
  const sun = { x: trim.width / 2, y: 0.56 * trim.height };
  const rim = radial(sun, 2 * RAYS, () => trim.width + trim.height);
  const rays = Array.from({ length: RAYS }, (_, ray) => [
    sun.x,
    sun.y,
    ...rim.slice(4 * ray, 4 * ray + 4),
  ]);
  return group({ clip: whole }, [polygons(mix(scheme.ground, WHITE, 0.25), rays)]);
}

function hills(top: number, { whole, unit }: Panel): Layer[] {
  const [steps, bottom] = [60, whole.y + whole.height];
  return GRASS.map((colour, at) => {
    const ridge = Array.from({ length: steps + 1 }, (_, step) => [
      whole.x + (whole.width * step) / steps,
      top + unit * (6 * at + 2.5 * Math.sin((step / steps) * (8 - 2 * at) + 3 * at)),
    ]);
    return polygons(colour, [[...ridge.flat(), whole.x + whole.width, bottom, whole.x, bottom]]);
  });
}

/** The letters are outlines, so that each can have its own colour and keep its kerning. */
function bubbleTitle(setting: Setting, column: Column, { design }: Panel): Tier {
  const { size } = setting.style;
  const edged = (shapes: readonly Shape[], ems: number): Shape[] =>
    shapes.map((shape) => ({ ...shape, stroke: { width: Math.max(1, ems * size), cap: "round" } }));
  return {
    height: setting.height && setting.height + 0.2 * size,
    at(y) {
      const words = textsOf(setting, { ...column, y }, "centre").flatMap((line) =>
        wordsOf(line, design.body.measure),
      );
      const letters = words.map((word) => outlined(word, design.spec.lettering));
      const sunk = (layer: Layer): Layer[] => [layer, group({ y: 0.06 * size }, [layer])];
      return [
        ...sunk(inked(WHITE, edged(letters, 0.3))),
        ...sunk(inked(NAVY, edged(letters, 0.19))),
        ...words.map((word, at) => inked(CANDY[at % CANDY.length], [word])),
      ];
    },
  };
}

function wordsOf(line: Text, measure: Panel["design"]["body"]["measure"]): Text[] {
  let x = line.x - measure(line.text, line) / 2;
  return line.text.split(/(?<= )/).map((text) => {
    const word: Text = { ...line, text, x, align: "left" };
    x += measure(text, line);
    return word;
  });
}

function styleOf(panel: Panel): ShowcaseStyle {
  const { scheme, unit } = panel;
  const fills = [scheme.accent, CANDY[1], CANDY[2], CANDY[3]];
  return {
    tilt: 3.5,
    radius: 2.5,
    mount: (card) => [block(NAVY, inset(card, -unit), 3.5 * unit)],
    badge(text, side, at) {
      const star = (reach: number): number[] =>
        radial(ORIGIN, 32, (corner) => side * reach * (corner % 2 ? 0.86 : 1));
      return [
        polygons(NAVY, [star(0.53)]),
        polygons(fills[at], [star(0.495)]),
        ...badgeWords(text, side, legibleOn(fills[at], NAVY), panel),
      ];
    },
  };
}

function front(panel: Panel): Layer[] {
  const { copy, safe, unit, trim, pictures } = panel;
  const column = { ...safe, align: "centre" } as const;
  const { title, line } = headingOf(panel, safe.width - 3 * unit, 0.25, 1.04);
  const pill = (text: string, units: number, plate: string): Tier =>
    plated(
      line(text, units, { bold: true }, 0.86 * safe.width),
      { plate, type: legibleOn(plate, NAVY) },
      column,
      1,
    );
  const head = stack(
    [
      bubbleTitle(title, column, panel),
      pill(copy.subtitle, 4.8, NAVY),
      pill(copy.tagline, 3.4, WHITE),
    ],
    0.6 * unit,
  );
  const author = pill(copy.author, 4.2, WHITE);
  const authorY = safe.y + safe.height - author.height + unit;
  const { star, small: parade } = casting(pictures, panel);
  const side = parade.length === 0 ? 0 : Math.min(22 * unit, 0.14 * trim.height);
  const paradeY = authorY - side - unit / 2;
  const room = between(inset(safe, -2 * unit), safe.y + head.height + unit, paradeY);
  const badges = [...copy.badges, copy.volume].filter(Boolean);
  return [
    sunburst(panel),
    ...hills(Math.min(paradeY + 0.2 * side, authorY - 12 * unit), panel),
    ...showcase(room, badges, star ? [star] : [], styleOf(panel), panel),
    ...parade.map((picture, at) => {
      const x = room.x + (room.width * (at + 0.5)) / parade.length;
      return sticker(picture, around({ x, y: paradeY + side / 2 }, side), at % 2 ? 5 : -5);
    }),
    ...head.at(safe.y),
    ...author.at(authorY),
  ];
}

export const kids: CoverLayout = {
  colour: NAMED_COLOURS.sky,
  accent: CANDY[0],
  pictures: ["dinosaur", "lion", "rocket", "unicorn"],
  align: "centre",
  cornerRadius: 3,
  front,
  back(panel) {
    const { safe, unit, trim } = panel;
    const board = inset(between(safe, safe.y, barcodeBox(trim).y - 4.5 * unit), -unit);
    return {
      layers: [
        sunburst(panel),
        ...hills(board.y + board.height - 8 * unit, panel),
        block(NAVY, inset(board, -unit), 5 * unit),
        block(WHITE, board, 4 * unit),
      ],
      paper: WHITE,
      room: inset(board, 4 * unit),
    };
  },
};
