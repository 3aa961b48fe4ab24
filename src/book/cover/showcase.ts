/** The middle of a front: sample puzzles or the owner's image, and badges and pictures beside them. */

import type { Box } from "../../kit/drawing.ts";
import { arranged, type Wishes } from "./arrangement.ts";
import { badgeSide } from "./badges.ts";
import { WHITE } from "./colours.ts";
import type { Panel } from "./layout.ts";
import { type CoverPicture, sticker } from "./pictures.ts";
import { drawSample, type Sample, sizeIn } from "./samples.ts";
import { around, block, group, inset, type Layer, middleOf, ORIGIN } from "./scene.ts";

export interface CardStyle {
  /** The most that a card lies askew, in degrees. */
  readonly tilt: number;
  /** In units. */
  readonly radius: number;
  /** What lies under a card: a shadow or a frame. */
  mount(card: Box): Layer[];
}

export interface ShowcaseStyle extends CardStyle {
  /** Around the origin. */
  badge(text: string, side: number, at: number): Layer[];
}

/** Of a card's room. */
const PADDING = 0.035;
/** Of a badge or a small picture, in units. */
const EXTRA_SIDE = { least: 15, most: 24 };
/** In units. A smaller puzzle looks lost. */
const LEAST_MIDDLE = 30;
/** Of a badge's place, so that two never touch. */
const BADGE_SHARE = 0.93;

export function showcase(
  room: Box,
  badges: readonly string[],
  pictures: readonly CoverPicture[],
  style: ShowcaseStyle,
  panel: Panel,
): Layer[] {
  const { star, small } = casting(pictures, panel);
  const { unit } = panel;
  const { middle, places } = arranged(room, {
    ...middleWishes(star, panel),
    count: badges.length + small.length,
    leastSide: badgeSide(badges, EXTRA_SIDE.least * unit, panel) / BADGE_SHARE,
    mostSide: EXTRA_SIDE.most * unit,
    gap: 2 * unit,
  });
  const lean = (at: number): number => (at % 2 ? 2 : -2) * style.tilt;
  return [
    ...centrepiece(middle, star, style, panel),
    ...badges.map((text, at) =>
      group(
        { ...middleOf(places[at]), degrees: lean(at + 1) },
        style.badge(text, places[at].width * BADGE_SHARE, at),
      ),
    ),
    ...small.map((picture, at) =>
      sticker(picture, inset(places[badges.length + at], unit), lean(at)),
    ),
  ];
}

/** With neither puzzles nor an image to show, the first picture takes the middle. */
export function casting(
  pictures: readonly CoverPicture[],
  { image, shown }: Panel,
): { readonly star?: CoverPicture; readonly small: readonly CoverPicture[] } {
  return image || shown > 0 ? { small: pictures } : { star: pictures[0], small: pictures.slice(1) };
}

export function middleWishes(
  star: CoverPicture | undefined,
  { image, samples, shown, unit }: Panel,
): Pick<Wishes, "aspect" | "leastMiddle"> {
  const leastMiddle = image || star || shown > 0 ? LEAST_MIDDLE * unit : 0;
  if (image) return { aspect: image.width / image.height, leastMiddle };
  // Three lie in two rows.
  const row = shown > 2 ? [] : samples.slice(0, shown);
  return {
    aspect: row.reduce((sum, { box }) => sum + box.width / box.height, 0) || 1,
    leastMiddle,
  };
}

export function centrepiece(
  room: Box,
  star: CoverPicture | undefined,
  style: CardStyle,
  panel: Panel,
): Layer[] {
  const { image, samples, shown, unit } = panel;
  if (star) return [sticker(star, inset(room, 2 * unit))];
  if (!image) return cards(samples.slice(0, shown), room, style, panel);
  const box = inset(room, unit);
  return [...style.mount(box), { type: "image", image, box }];
}

/** Side by side or one under the other, so that none hides any of another. */
export function cards(
  samples: readonly Sample[],
  room: Box,
  style: CardStyle,
  panel: Panel,
): Layer[] {
  const count = samples.length;
  const columns =
    count > 2 && room.width < 1.6 * room.height ? 2 : room.width > room.height ? count : 1;
  const rows = Math.ceil(count / columns);
  const [width, height] = [room.width / columns, room.height / rows];
  return samples.map((sample, at) => {
    const row = Math.floor(at / columns);
    const indent = (columns - Math.min(columns, count - row * columns)) / 2;
    const x = room.x + ((at % columns) + indent + 0.5) * width;
    const degrees = at % 2 ? style.tilt : -style.tilt;
    const padding = PADDING * Math.min(width, height);
    const swing = (Math.min(width, height) * Math.sin((style.tilt * Math.PI) / 180)) / 2;
    const free = inset(around(ORIGIN, width, height), padding + swing + panel.unit);
    const size = sizeIn(sample, free);
    const card = inset(around(ORIGIN, size.width, size.height), -padding);
    return group({ x, y: room.y + (row + 0.5) * height, degrees }, [
      ...style.mount(card),
      block(WHITE, card, style.radius * panel.unit),
      drawSample(sample, free, panel.scheme, panel.design),
    ]);
  });
}
