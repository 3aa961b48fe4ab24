/** From one or two chosen colours, all that a cover needs, with type that stays legible. */

import { channelsOf } from "../../kit/ink.ts";

/** As `#rrggbb`, in sRGB. */
export type Colour = string;

export const WHITE: Colour = "#ffffff";
/** Printed with black ink alone, as are all pure greys. */
export const BLACK: Colour = "#000000";
/** Black ink alone looks washed out over a whole cover. */
const RICH_BLACK: Colour = "#0e0e14";

export const NAMED_COLOURS: Readonly<Record<string, Colour>> = {
  blue: "#0b3d73",
  teal: "#00646b",
  green: "#12693f",
  red: "#b0122b",
  purple: "#4f2470",
  black: RICH_BLACK,
  orange: "#f2711c",
  yellow: "#ffcf21",
  pink: "#f7a8c4",
  sky: "#27b1ea",
  cream: "#f8efd9",
  white: WHITE,
};

/** WCAG's least contrast for text, and what a badge needs to stand out, by eye. */
const CONTRAST = { text: 4.5, shape: 1.5 };

export interface Scheme {
  readonly ground: Colour;
  /** Type on the ground. */
  readonly type: Colour;
  /** A pattern on the ground, faint enough to lie behind type. */
  readonly tone: Colour;
  /** A dark shade of the ground: shadows, outlines, and type on paper. */
  readonly deep: Colour;
  /** Stands out on the ground. */
  readonly accent: Colour;
  readonly onAccent: Colour;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channelsOf(to);
  const bytes = channelsOf(from).map((part, at) => 255 * (part + share * (target[at] - part)));
  return `#${bytes.map((byte) => Math.round(byte).toString(16).padStart(2, "0")).join("")}`;
}

export function contrast(one: Colour, other: Colour): number {
  const [darker, lighter] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour).map((part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The first of the wishes that can be read on `ground`. White or black always can. */
export function legibleOn(ground: Colour, ...wishes: readonly Colour[]): Colour {
  return [...wishes, WHITE].find((wish) => contrast(wish, ground) >= CONTRAST.text) ?? BLACK;
}

/** An owner's accent is kept as it is. The design's own gives way where it would not show. */
export function schemeOf(
  chosen: { readonly colour?: Colour; readonly accent?: Colour },
  usual: { readonly colour: Colour; readonly accent: Colour },
): Scheme {
  const ground = chosen.colour === BLACK ? RICH_BLACK : (chosen.colour ?? usual.colour);
  // A pale colour darkens to mud, so its darks come from the design's own colour.
  const isPale = luminance(ground) > 0.25;
  const deep = mix(isPale ? usual.colour : ground, "#0a0a1e", isPale ? 0.68 : 0.55);
  const type = legibleOn(ground, WHITE, deep);
  const shows = (colour: Colour): boolean => contrast(colour, ground) >= CONTRAST.shape;
  const accent = chosen.accent ?? [usual.accent, usual.colour].find(shows) ?? type;
  // Away from the type where there is room, so that the pattern never costs it contrast.
  const away = type === WHITE ? mix(ground, BLACK, 0.22) : mix(ground, WHITE, 0.3);
  const tone = contrast(away, ground) > 1.12 ? away : mix(ground, type, 0.08);
  return { ground, type, tone, deep, accent, onAccent: legibleOn(accent, deep) };
}
