/** Classic: a centred serif title in a double gilt frame, on a lattice, with a framed puzzle and seals. */

import type { Box } from "../../../kit/drawing.ts";
import { INCH } from "../../trim.ts";
import { badgeWords } from "../badges.ts";
import { barcodeBox } from "../barcode.ts";
import { type Colour, legibleOn, NAMED_COLOURS } from "../colours.ts";
import { headingOf } from "../heading.ts";
import type { CoverLayout, Panel } from "../layout.ts";
import {
  around,
  between,
  block,
  disc,
  group,
  inset,
  type Layer,
  ORIGIN,
  outline,
  type Point,
  polygons,
  radial,
} from "../scene.ts";
import { type ShowcaseStyle, showcase } from "../showcase.ts";
import { stack, type Tier, typeTier } from "../type.ts";

/** Far enough from the trim that a crooked cut does not show. */
const FRAME_INSET = 0.34 * INCH;

function diamond(middle: Point, radius: number): number[] {
  return radial(middle, 4, () => radius);
}

function frameOf({ trim }: Panel): Box {
  return inset({ ...ORIGIN, ...trim }, FRAME_INSET);
}

function framed(frame: Box, fill: Colour, panel: Panel): Layer[] {
  const { whole, scheme, unit, trim } = panel;
  const pitch = trim.width / 18;
  const lattice = Array.from({ length: 20 * Math.ceil(whole.height / pitch + 1) }, (_, at) =>
    diamond({ x: ((at % 20) - 0.5) * pitch, y: (Math.floor(at / 20) - 0.5) * pitch }, pitch / 2),
  );
  const corners = [frame.x, frame.x + frame.width].flatMap((x) =>
    [frame.y, frame.y + frame.height].map((y) => ({ x, y })),
  );
  return [
    group({ clip: whole }, [polygons(scheme.tone, lattice)]),
    block(fill, frame),
    outline(scheme.accent, frame, 0.7 * unit),
    outline(scheme.accent, inset(frame, 1.3 * unit), Math.max(1, 0.2 * unit)),
    ...corners.flatMap((corner) => [
      block(scheme.accent, around(corner, 3.6 * unit)),
      polygons(scheme.ground, [diamond(corner, 1.3 * unit)]),
    ]),
  ];
}

function divider({ scheme, unit, trim }: Panel): Tier {
  const x = trim.width / 2;
  return {
    height: 3 * unit,
    at(top) {
      const y = top + 1.5 * unit;
      const taper = (way: number): number[] =>
        [3, -0.3, 26, 0, 3, 0.3].map((step, at) =>
          at % 2 ? y + step * unit : x + way * step * unit,
        );
      return [polygons(scheme.accent, [taper(-1), diamond({ x, y }, 1.5 * unit), taper(1)])];
    },
  };
}

function styleOf(panel: Panel): ShowcaseStyle {
  const { scheme, unit } = panel;
  return {
    tilt: 0,
    radius: 0,
    mount: (card) => [block(scheme.accent, inset(card, -0.9 * unit))],
    badge(text, side) {
      const scallop = (corner: number): number =>
        side * (0.485 + 0.015 * Math.cos(corner * (Math.PI / 3)));
      return [
        polygons(scheme.accent, [radial(ORIGIN, 168, scallop)]),
        disc(scheme.onAccent, ORIGIN, 0.445 * side),
        disc(scheme.accent, ORIGIN, 0.435 * side),
        ...badgeWords(text, side, scheme.onAccent, panel),
      ];
    },
  };
}

function front(panel: Panel): Layer[] {
  const { copy, scheme, unit } = panel;
  const inner = inset(frameOf(panel), 5 * unit);
  const column = { ...inner, align: "centre" } as const;
  const { title, line } = headingOf(panel, inner.width, 0.24, 1.04);
  const italic = { italic: !panel.design.spec.edition.largePrint };
  const ivory = legibleOn(scheme.ground, NAMED_COLOURS.cream, scheme.type);
  const gilt = legibleOn(scheme.ground, scheme.accent, scheme.type);
  const head = stack(
    [
      typeTier(line(copy.volume, 4.2, { bold: true }), gilt, column),
      typeTier(title, ivory, column),
      divider(panel),
      typeTier(line(copy.subtitle, 4.6, italic), ivory, column),
    ],
    1.3 * unit,
  );
  const foot = stack(
    [
      typeTier(line(copy.tagline, 3.6, italic), gilt, column),
      typeTier(line(copy.author, 4.8, { bold: true }), ivory, column),
    ],
    unit,
  );
  const footY = inner.y + inner.height - foot.height;
  const room = between(inset(inner, -unit), inner.y + head.height + 2.5 * unit, footY - 2 * unit);
  return [
    ...framed(frameOf(panel), scheme.ground, panel),
    ...head.at(inner.y),
    ...showcase(room, copy.badges, panel.pictures, styleOf(panel), panel),
    ...foot.at(footY),
  ];
}

export const classic: CoverLayout = {
  colour: "#6b1626",
  accent: "#e3b959",
  pictures: [],
  align: "centre",
  cornerRadius: 0,
  front,
  back(panel) {
    const { trim, unit } = panel;
    const whole = frameOf(panel);
    const frame = between(whole, whole.y, barcodeBox(trim).y - 4 * unit);
    const paper = NAMED_COLOURS.cream;
    return { layers: framed(frame, paper, panel), paper, room: inset(frame, 5.5 * unit) };
  },
};
