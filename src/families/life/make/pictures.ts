/**
 * The `picture` of a puzzle. Boards are too small for most scaled shapes, so a name means the
 * pixel art of that name where there is any, and a group deals out pixel art alone.
 */

import { z } from "zod";
import { ICON_NAMES } from "../../../art/icon-names.ts";
import { isGroup, loosely, PICTURE_NAMES, pictureName } from "../../../art/picture-names.ts";
import { PIXEL_ART, type PixelPicture } from "../../../art/pixel-art.ts";
import { fitMask } from "../../../art/silhouette.ts";
import type { Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { PICTURE_CREDIT } from "../../../kit/gallery.ts";
import type { Candidate, Slot } from "../../../kit/kind.ts";
import { sources } from "../../../kit/params.ts";
import { seededRandom } from "../../../kit/random.ts";
import type { Need, Supplies } from "../../../kit/supplies.ts";
import type { Rows } from "../../../proof/grid.ts";
import { countOf, rowsOf, sizeOf } from "../model/grid.ts";
import { GLYPHS } from "./glyphs.ts";

type Asked = string | readonly string[] | undefined;

/** The part of a slot's settings that says what its puzzle shows. */
export interface Pictured {
  readonly picture?: string;
  /** It is a file or a bundled shape, and not pixel art. */
  readonly isScaled?: boolean;
}

const NONE = "none";
const ART = [...PIXEL_ART, ...GLYPHS].sort((one, other) => one.rows.length - other.rows.length);
/** In discs, five cells are too few to tell these by. They are used only when asked for by name. */
const VAGUE = ["bell", "castle", "cocktail", "dog", "duck", "hammer", "moon", "mushroom"];
const GROUP_OF = new Map([
  ...[...ICON_NAMES, ...PICTURE_NAMES].map(({ name, group }) => [name, group] as const),
  ...GLYPHS.map(({ name }) => [name, /\d/.test(name) ? "digits" : "letters"] as const),
]);
/** The side at which most scaled shapes can be recognised. */
const SCALED_SIDE = 13;
const FEWEST_IN_PICTURE = 5;

export function pictureParam(what: string): z.ZodOptional<z.ZodType<string | string[]>> {
  const typed = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
  return z
    .preprocess((value) => (Array.isArray(value) ? value.map(typed) : typed(value)), sources())
    .optional()
    .describe(`${what}: a picture, letter, digit, group or file, a list of them, or none`);
}

export function isPictureAsked(asked: Asked): asked is NonNullable<Asked> {
  return asked !== undefined && loosely(String(asked)) !== NONE;
}

export function keepsOrder({ picture }: { readonly picture?: Asked }): boolean {
  return Array.isArray(picture);
}

export function pictureNeeds({ picture }: { readonly picture?: Asked }): Need[] {
  return (isPictureAsked(picture) ? [picture].flat() : [])
    .filter((source) => !isOwnGroup(source) && artNamed(source).length === 0)
    .map((source) => ({ type: "mask", source }));
}

/** The slot's picture, on a board that is just large enough unless `sized` has its own size. */
export function plannedPicture(
  asked: Asked,
  usualSide: number,
  sized: (usual: number) => Size,
  slot: Slot,
  suits?: (rows: Rows) => boolean,
): (Pictured & Size) | undefined {
  if (!isPictureAsked(asked)) return undefined;
  const room = sized(usualSide);
  const source = dealt(asked, room, slot, suits);
  const arts = artNamed(source);
  if (arts.length === 0) return plannedMask(source, sized, slot, "picture");
  const size = sized((largestIn(arts, room) ?? arts[0]).rows.length);
  return { ...size, ...fitting(source, size, slot) };
}

export function plannedMask(
  source: string,
  sized: (usual: number) => Size,
  slot: Slot,
  key: string,
): Pictured & Size {
  const size = sized(SCALED_SIDE);
  return { ...size, ...scaled(source, size, slot, key) };
}

/** The slot's picture, for a room whose size is settled. */
export function dealtPicture(asked: NonNullable<Asked>, room: Size, slot: Slot): Pictured {
  return fitting(dealt(asked, room, slot), room, slot);
}

/** The picture as live cells, as large as fits the room, in the middle of the board. */
export function pictureOn(
  board: Pictured & Size,
  room: Size,
  supplies: Supplies,
): Rows | undefined {
  const { picture, isScaled } = board;
  if (picture === undefined) return undefined;
  const art = isScaled ? undefined : largestIn(artNamed(picture), room);
  const rows = art?.rows ?? fitMask(supplies.mask(picture), room);
  const own = sizeOf(rows);
  const [left, top] = [(board.width - own.width) >> 1, (board.height - own.height) >> 1];
  return rowsOf(board, (x, y) => (rows[y - top]?.[x - left] === "#" ? "o" : "."));
}

/** A record never names a user's file. */
export function showsOf({ picture, isScaled }: Pictured): { shows?: string } {
  if (picture === undefined) return {};
  return { shows: isScaled ? (pictureName(picture) ?? "picture") : picture };
}

export function creditsFor({ picture, isScaled }: Pictured): Pick<Candidate, "credits"> {
  return picture && isScaled && pictureName(picture) ? { credits: [PICTURE_CREDIT] } : {};
}

function fitting(source: string, room: Size, slot: Slot): Pictured {
  const arts = artNamed(source);
  if (arts.length === 0) return scaled(source, room, slot, "picture");
  if (largestIn(arts, room)) return { picture: arts[0].name };
  const reason = `"${source}" is ${arts[0].rows.length} cells high, and there is room for ${Math.min(room.width, room.height)}.`;
  throw new UserError(`${reason} Use another picture or a larger board.`, { key: "picture" });
}

function scaled(source: string, room: Size, { supplies }: Slot, key: string): Pictured {
  if (countOf(fitMask(supplies.mask(source), room), "#") >= FEWEST_IN_PICTURE) {
    return { picture: source, isScaled: true };
  }
  const reason = `next to nothing is left of it at ${room.width}x${room.height}.`;
  throw new UserError(`${reason} Use a bolder shape or a larger board.`, { key });
}

/** A list keeps its order, groups follow it shuffled, and nothing repeats until all has been used. */
function dealt(
  asked: NonNullable<Asked>,
  room: Size,
  slot: Slot,
  suits?: (rows: Rows) => boolean,
): string {
  const listed = [asked].flat();
  const named = listed.filter((source) => !isOwnGroup(source));
  const groups = listed.filter(isOwnGroup).map(loosely);
  const members = ART.filter(
    ({ name, rows }) =>
      groups.some((group) => group === "all" || group === GROUP_OF.get(name)) &&
      !isVague({ name, rows }) &&
      !named.some((source) => artNamed(source)[0]?.name === name) &&
      (suits?.(rows) ?? true),
  );
  const pack = [...named, ...shuffled(members, room, slot.sectionSeed)];
  if (pack.length > 0) return pack[slot.index % pack.length];
  const reason = `no picture of ${groups.join(" or ")} suits so small a board.`;
  throw new UserError(`${reason} Use another group or a larger board.`, { key: "picture" });
}

/**
 * The names of the largest art that fits, with pictures before letters. A subject that is drawn in
 * several sizes comes early in only one of them, so that a ramp seldom shows it twice.
 */
function shuffled(members: readonly PixelPicture[], room: Size, seed: string): string[] {
  const order = seededRandom(`${seed} pictures`).shuffle([...members]);
  const isGlyph = (art: PixelPicture): boolean => GLYPHS.includes(art);
  const isRepeat = (art: PixelPicture): boolean =>
    order.find(({ name }) => name === art.name) !== art;
  const side = largestIn(members, room)?.rows.length;
  return order
    .filter(({ rows }) => rows.length === side)
    .map((art) => ({ name: art.name, turn: isGlyph(art) ? 2 : Number(isRepeat(art)) }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ name }) => name);
}

function isVague({ name, rows }: PixelPicture): boolean {
  return name === "Ñ" || (rows.length === 5 && VAGUE.includes(name));
}

function isOwnGroup(source: string): boolean {
  return isGroup(source) || ["letters", "digits"].includes(loosely(source));
}

/** The smallest first. */
function artNamed(source: string): PixelPicture[] {
  const wanted = loosely(source);
  return ART.filter(({ name }) => name.toLowerCase() === wanted);
}

function largestIn(
  arts: readonly PixelPicture[],
  { width, height }: Size,
): PixelPicture | undefined {
  return arts.findLast(({ rows }) => rows.length <= Math.min(width, height));
}
