/** Plain: a bold title on one colour, over winding curves, with a puzzle that lies a little askew. */

import type { Box } from "../../../kit/drawing.ts";
import { ornament } from "../../pages/ornament.ts";
import { badgeWords } from "../badges.ts";
import { type Colour, legibleOn, mix, NAMED_COLOURS, WHITE } from "../colours.ts";
import { headingOf, plated } from "../heading.ts";
import type { CoverLayout, Panel } from "../layout.ts";
import { between, block, disc, group, inked, inset, type Layer, ORIGIN } from "../scene.ts";
import { type ShowcaseStyle, showcase } from "../showcase.ts";
import { stack, typeTier } from "../type.ts";

function curves(box: Box, colour: Colour, { copy, unit }: Panel): Layer {
  const tile = 11 * unit;
  const field = inset(box, -tile);
  const { shapes } = ornament(copy.title, field, tile);
  return group({ clip: box }, [group({ x: field.x, y: field.y }, [inked(colour, shapes)])]);
}

function styleOf(panel: Panel): ShowcaseStyle {
  const { scheme, unit } = panel;
  return {
    tilt: 3,
    radius: 1,
    mount: (card) => [block(scheme.deep, { ...card, x: card.x + unit, y: card.y + unit }, unit)],
    badge: (text, side) => [
      disc(scheme.accent, ORIGIN, side / 2),
      ...badgeWords(text, side, scheme.onAccent, panel),
    ],
  };
}

function front(panel: Panel): Layer[] {
  const { copy, scheme, safe, whole, unit, trim } = panel;
  const column = { ...safe, align: "left" } as const;
  const { title, line } = headingOf(panel, safe.width, 0.26, 0.98);
  const bold = { bold: true };
  const second = legibleOn(scheme.ground, scheme.accent, scheme.type);
  const head = stack(
    [
      typeTier(title, scheme.type, column),
      typeTier(line(copy.subtitle, 5), scheme.type, column),
      typeTier(line(copy.tagline, 4, bold), second, column),
    ],
    unit,
  );
  const number = line(copy.volume, 4.2, bold, 0.4 * safe.width);
  const plate = { plate: scheme.accent, type: scheme.onAccent };
  const volume = plated(number, plate, { ...safe, align: "right" }, 0.2);
  const name = line(
    copy.author,
    4.8,
    bold,
    safe.width - (number.width && number.width + 2.5 * number.style.size),
  );
  const signed = [typeTier(name, legibleOn(scheme.deep), column), volume];
  const signHeight = Math.max(name.height, volume.height);
  const [bottom, sheetFoot] = [trim.height - 0.75 * safe.y, whole.y + whole.height];
  const top = safe.y + head.height + 2.5 * unit;
  const foot = signHeight > 0 ? bottom - signHeight - 2.5 * unit : sheetFoot;
  const room = between(inset(safe, -unit), top + 2 * unit, Math.min(bottom, foot - 2 * unit));
  const field = between(whole, top, foot);
  return [
    block(scheme.tone, field),
    curves(field, mix(scheme.ground, WHITE, 0.12), panel),
    block(scheme.accent, between(whole, top - 0.4 * unit, top + 0.4 * unit)),
    block(scheme.deep, between(whole, foot, sheetFoot)),
    ...head.at(safe.y),
    ...showcase(room, copy.badges, panel.pictures, styleOf(panel), panel),
    ...signed.flatMap((tier) => tier.at(bottom - (signHeight + tier.height) / 2)),
  ];
}

export const plain: CoverLayout = {
  colour: NAMED_COLOURS.blue,
  accent: "#ffcd38",
  pictures: [],
  align: "left",
  cornerRadius: 1,
  front,
  back(panel) {
    const { whole, safe, scheme } = panel;
    return {
      layers: [curves(whole, mix(scheme.ground, scheme.tone, 0.5), panel)],
      paper: scheme.ground,
      room: safe,
    };
  },
};
