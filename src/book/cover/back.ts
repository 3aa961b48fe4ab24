/** The back: a headline, the blurb and the contents, then more samples where there is room. */

import { wrap } from "../../kit/compose.ts";
import type { Box } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import { paragraphsOf } from "../pages/prose.ts";
import { barcodeBox } from "./barcode.ts";
import { type Colour, legibleOn } from "./colours.ts";
import { DISPLAY, plated } from "./heading.ts";
import type { CoverLayout, Panel } from "./layout.ts";
import { between, block, inset, type Layer, middleOf } from "./scene.ts";
import { cards } from "./showcase.ts";
import { fitted, stack, type Tier, typeTier } from "./type.ts";

/** In units: the text starts at the most, and shrinks to the pages' own size before it is refused. */
const TEXT_SIZE = { most: 3.3, leastWithContents: 2.2 };
const LEADING = 1.35;

export function backOf(layout: CoverLayout, panel: Panel): Layer[] {
  const { layers, paper, room: free } = layout.back(panel);
  const room = aboveBarcode(free, panel);
  const text = textOf(room, paper, layout, panel);
  const spare = between(room, room.y + text.height + 4 * panel.unit, room.y + room.height);
  return [
    ...layers,
    ...text.at(room.y),
    ...samplesIn(spare, layout, panel),
    ...imprint(paper, panel),
  ];
}

/** Over the owner's picture, the text stands on a plate. */
export function backOverPicture(layout: CoverLayout, panel: Panel): Layer[] {
  const { safe, scheme, unit } = panel;
  const padding = 4 * unit;
  const room = inset(aboveBarcode(safe, panel), padding);
  const text = textOf(room, scheme.ground, layout, panel);
  const plate = inset({ ...room, height: text.height }, -padding);
  return [
    ...(text.height > 0 ? [block(scheme.ground, plate, layout.cornerRadius * unit)] : []),
    ...text.at(room.y),
    ...imprint(scheme.ground, panel),
  ];
}

function aboveBarcode(room: Box, { trim, unit }: Panel): Box {
  return between(room, room.y, Math.min(room.y + room.height, barcodeBox(trim).y - 3 * unit));
}

function textOf(room: Box, paper: Colour, { align }: CoverLayout, panel: Panel): Tier {
  const { copy, scheme, design, unit } = panel;
  const { measure, typeSize } = design.body;
  const column = { ...room, align };
  const ink = legibleOn(paper, scheme.deep);
  const strong = legibleOn(paper, scheme.ground, scheme.accent, ink);
  const setIn = (size: number, contents: readonly string[]): Tier => {
    const paragraph = (text: string, bold: boolean): Tier => {
      const style = { size, bold };
      const lines = wrap(text, room.width, style, measure);
      const setting = {
        lines,
        style,
        leading: LEADING,
        width: room.width,
        height: lines.length * size * LEADING,
      };
      return typeTier(setting, bold ? strong : ink, column);
    };
    const place = { width: room.width, height: 4.6 * size };
    const headline = fitted(
      copy.headline,
      { size: 2.1 * size, ...DISPLAY },
      place,
      design.body,
      1.1,
    );
    return stack(
      [
        typeTier(headline, strong, column),
        ...paragraphsOf(copy.blurb).map((text) => paragraph(text, false)),
        stack(
          contents.map((text) => paragraph(text, true)),
          0.1 * size,
        ),
      ],
      0.8 * size,
    );
  };
  const largest = (least: number, contents: readonly string[]): Tier | undefined => {
    for (let size = Math.max(least, TEXT_SIZE.most * unit); ; size = Math.max(least, size - 0.5)) {
      const text = setIn(size, contents);
      if (text.height <= room.height) return text;
      if (size === least) return undefined;
    }
  };
  const isListOwn = design.spec.cover?.choice.contents !== undefined;
  const text = isListOwn
    ? largest(typeSize, copy.contents)
    : (largest(Math.max(typeSize, TEXT_SIZE.leastWithContents * unit), copy.contents) ??
      largest(typeSize, []));
  if (text) return text;
  const what = isListOwn && copy.contents.length > 0 ? "blurb with the contents" : "blurb";
  throw new UserError(`the ${what} does not fit the back of the cover. Shorten it.`);
}

/** Others than the front shows. */
function samplesIn(room: Box, { cornerRadius }: CoverLayout, panel: Panel): Layer[] {
  const { scheme, unit, shown } = panel;
  if (room.height < 22 * unit) return [];
  const count = room.width > 2.2 * room.height ? 3 : room.height > 0.85 * room.width ? 4 : 2;
  const mount = (card: Box): Layer[] => [
    block(scheme.deep, inset(card, -0.3 * unit), (cornerRadius + 0.3) * unit),
  ];
  const style = { tilt: 0, radius: cornerRadius, mount };
  return cards(panel.samples.slice(shown, shown + count), inset(room, -unit), style, panel);
}

/** The publisher, level with the barcode. */
function imprint(plate: Colour, panel: Panel): Layer[] {
  const { copy, scheme, design, trim, unit, safe: room } = panel;
  const barcode = barcodeBox(trim);
  const style = { size: 2.8 * unit, bold: true };
  const padding = 1.4 * Math.max(style.size, design.body.leastType);
  const place = { width: barcode.x - room.x - padding - unit, height: 0.6 * barcode.height };
  const setting = fitted(copy.publisher, style, place, design.body);
  const colours = { plate, type: legibleOn(plate, scheme.deep) };
  const tier = plated(setting, colours, { ...room, align: "left" }, 0.3);
  if (tier.height > barcode.height) {
    throw new UserError(
      "the publisher does not fit the back of the cover. Shorten `cover.publisher`.",
    );
  }
  return tier.height > 0 ? tier.at(middleOf(barcode).y - tier.height / 2) : [];
}
