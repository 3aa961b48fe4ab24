/** A front whose ground is the owner's picture. Type stands on plates, to be legible on any. */

import { badgeSide, badgeWords } from "../badges.ts";
import { legibleOn } from "../colours.ts";
import { headingOf, plated } from "../heading.ts";
import type { CoverLayout, Panel } from "../layout.ts";
import { between, block, disc, inset, type Layer, ORIGIN } from "../scene.ts";
import { type ShowcaseStyle, showcase } from "../showcase.ts";
import { stack, typeTier } from "../type.ts";

export function frontOverPicture({ align, cornerRadius }: CoverLayout, panel: Panel): Layer[] {
  const { copy, scheme, safe, unit } = panel;
  const padding = 4 * unit;
  const column = { ...inset(safe, padding), align };
  const { title, line } = headingOf(panel, column.width, 0.18);
  const second = legibleOn(scheme.ground, scheme.accent, scheme.type);
  const head = stack(
    [
      typeTier(line(copy.volume, 4, { bold: true }), second, column),
      typeTier(title, scheme.type, column),
      typeTier(line(copy.subtitle, 4.4), scheme.type, column),
      typeTier(line(copy.tagline, 3.6, { bold: true }), second, column),
    ],
    unit,
  );
  const plate = between(safe, safe.y, safe.y + head.height + 2 * padding);
  const colours = { plate: scheme.ground, type: scheme.type };
  const author = plated(
    line(copy.author, 4.6, { bold: true }),
    colours,
    { ...safe, align },
    cornerRadius / 3,
  );
  const authorY = safe.y + safe.height - author.height;
  const [top, foot] = [plate.y + plate.height + 2 * unit, authorY - 2 * unit];
  // Badges alone keep to the foot, clear of the picture's middle.
  const isBare = panel.shown === 0 && panel.pictures.length === 0;
  const depth = 1.1 * Math.max(22 * unit, badgeSide(copy.badges, 15 * unit, panel));
  const room = between(safe, isBare ? Math.max(top, foot - depth) : top, foot);
  const style: ShowcaseStyle = {
    tilt: 0,
    radius: cornerRadius,
    mount: () => [],
    badge: (text, side) => [
      disc(scheme.accent, ORIGIN, side / 2),
      ...badgeWords(text, side, scheme.onAccent, panel),
    ],
  };
  return [
    ...(head.height > 0 ? [block(scheme.ground, plate, cornerRadius * unit)] : []),
    ...head.at(safe.y + padding),
    ...showcase(room, copy.badges, panel.pictures, style, panel),
    ...author.at(authorY),
  ];
}
