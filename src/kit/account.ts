/**
 * Reading a page looks only where ink is expected. An account goes the other way: the reader says
 * what every mark of a puzzle or an answer is, and any that it leaves over fails the page.
 */

import type { Box, Points } from "./drawing.ts";
import type { Role } from "./ink.ts";
import type { Replacements } from "./language.ts";
import { byTightness, formsOf, type Phrasebook, type Values } from "./phrasebook.ts";
import { Illegible, type Place, type ScannedText } from "./reader.ts";

/** Lengths are in the cells of a place, and may reach beyond it. Each call throws `Illegible`. */
export interface Account {
  /** The figure's whole room on each of its pages, in points. */
  readonly rooms: readonly Place[];

  /** These lines are there from end to end, and in one weight. They may stray by `slack` cells. */
  lines(place: Place, role: Role, lines: readonly Points[], slack?: number): void;
  /** The same, where the lines are dashed. */
  dashes(place: Place, role: Role, lines: readonly Points[]): void;
  /** More lines may run here, in the weight of the last `lines` of this role, if there were any. */
  optionalLines(place: Place, role: Role, lines: readonly Points[], slack?: number): void;
  /** The last `lines` of this role are not much heavier than so many cells, or than a point. */
  weight(place: Place, role: Role, cells: number): void;
  /** These polygons are filled. */
  fills(place: Place, role: Role, polygons: readonly Points[], slack?: number): void;
  /** One shape of any form lies wholly within the place, such as an arrow. Strokes of one role share a weight. */
  sign(place: Place, sign: Sign): void;
  /** Any shapes in these roles that lie wholly within the place mean nothing to a solver. */
  ornament(place: Place, paints: Ornament): void;
  /** The bundled picture that `Scan.picture` names fills the place, with no part missing. */
  picture(place: Place): void;

  /**
   * The texts in the cells are of one size, and each is centred in its cell. Where `only` picks some
   * of them, those may stand elsewhere in their cells, as long as they all do.
   */
  symbols(place: Place, role?: Role, only?: (text: ScannedText) => boolean): void;
  /** The texts in these places are of one size, keep within them, and nothing runs through them. */
  words(places: readonly Place[], role?: Role): void;
  /** The nearest text over or under a place that has no account yet, within `ems` of its size. */
  caption(place: Place, side: "above" | "below", role?: Role, ems?: number): Caption | undefined;
  /** All texts that have no account yet, in the order of writing. The reader must check them. */
  rest(roles?: readonly Role[]): string[];
}

export interface Sign {
  readonly fill?: Role;
  readonly stroke?: Role;
  /** Whether it must lie in the middle of its place. */
  readonly isCentred?: boolean;
  /** A point on its outline, such as an arrow's tip, in the cells of its place. */
  readonly through?: readonly [x: number, y: number];
}

export interface Ornament {
  readonly fills?: readonly Role[];
  readonly strokes?: readonly Role[];
}

/** Its place is its line of type, with an em for a cell. */
export interface Caption extends Place {
  readonly text: string;
}

/** A box in the cells of a place, as a place of its own. */
export function partOf({ origin, unit }: Place, { x, y, width, height }: Box): Place {
  const corner = { page: origin.page, x: origin.x + x * unit[0], y: origin.y + y * unit[1] };
  return { origin: corner, unit, width, height };
}

/** The square that reaches so many cells from a point. */
export function around(place: Place, x: number, y: number, reach: number): Place {
  return partOf(place, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
}

/** A closed line, which also serves as a polygon. */
export function rectangle(x: number, y: number, width = 1, height = 1): Points {
  return [x, y, x + width, y, x + width, y + height, x, y + height, x, y];
}

/** A piece strays from its circle by a tenth of a point where that fills an A4 page. */
const PIECES_PER_TURN = 128;

/** Clockwise, in turns from twelve o'clock. By default, a whole circle. */
export function arc(
  x: number,
  y: number,
  radius: number,
  from = 0,
  to = 1,
  piecesPerTurn = PIECES_PER_TURN,
): Points {
  const pieces = Math.max(2, Math.ceil(Math.abs(to - from) * piecesPerTurn));
  const points: number[] = [];
  for (let piece = 0; piece <= pieces; piece++) {
    const angle = 2 * Math.PI * (from + ((to - from) * piece) / pieces);
    points.push(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  return points;
}

type Size = Pick<Place, "width" | "height">;

/** The square of each cell for which `holds`. */
export function squares(size: Size, holds: (x: number, y: number) => boolean): Points[] {
  const found: Points[] = [];
  for (let y = 0; y < Math.round(size.height); y++) {
    for (let x = 0; x < Math.round(size.width); x++) if (holds(x, y)) found.push(rectangle(x, y));
  }
  return found;
}

/**
 * The sides of cells across which `parts` holds, or all of them. Each cell has what `labelAt` gives
 * it, and all beyond the grid has `undefined`.
 */
export function sides<Label>(
  size: Size,
  labelAt: (x: number, y: number) => Label,
  parts: (one: Label | undefined, other: Label | undefined) => boolean = (a, b) => a !== b,
): Points[] {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  const at = (x: number, y: number): Label | undefined =>
    x >= 0 && y >= 0 && x < width && y < height ? labelAt(x, y) : undefined;
  const found: Points[] = [];
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (x < width && parts(at(x, y - 1), at(x, y))) found.push([x, y, x + 1, y]);
      if (y < height && parts(at(x - 1, y), at(x, y))) found.push([x, y, x, y + 1]);
    }
  }
  return found;
}

/** The lines between all cells, without the border. */
export function ruling(size: Size): Points[] {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return [
    ...Array.from({ length: height - 1 }, (_, y) => [0, y + 1, width, y + 1]),
    ...Array.from({ length: width - 1 }, (_, x) => [x + 1, 0, x + 1, height]),
  ];
}

export function border({ width, height }: Size): Points[] {
  return [rectangle(0, 0, width, height)];
}

/** A phrase, with those of its values that the reader knows. */
export type Saying<Key extends string> = readonly [key: Key, values?: Values];

/** Whether `printed` is this phrase. An owner's wording may leave a value out. */
export function says<Key extends string>(
  text: Phrasebook<Key>,
  printed: string,
  [key, values = {}]: Saying<NoInfer<Key>>,
  replacements?: Replacements,
): boolean {
  const read = text.read(key, printed, replacements);
  const agrees = ([name, value]: [string, unknown]): boolean =>
    (read?.[name] ?? `${value}`) === `${value}`;
  return read !== undefined && Object.entries(values).every(agrees);
}

/** Throws unless `printed` is these phrases, one after the other. */
export function requireWording<Key extends string>(
  text: Phrasebook<Key>,
  printed: string | readonly string[],
  sayings: readonly Saying<NoInfer<Key>>[],
  replacements?: Replacements,
): void {
  const words = [printed].flat().join(" ").split(" ").filter(Boolean);
  const goesOn = (at: number, from: number): boolean => {
    if (at === sayings.length) return from === words.length;
    for (let to = words.length; to >= from; to--) {
      const part = words.slice(from, to).join(" ");
      if (says(text, part, sayings[at], replacements) && goesOn(at + 1, to)) return true;
    }
    return false;
  };
  if (goesOn(0, 0)) return;
  const due = sayings.map(([key, values = {}]) =>
    [`${text.name}.${key}`, ...Object.values(values)].join(" with "),
  );
  const found = words.length > 0 ? `"${words.join(" ")}"` : "nothing";
  throw new Illegible(`it says ${found} in place of ${due.join(", ") || "nothing"}`);
}

/** One sentence of a hint. Spaces are gone from its values. */
export interface Statement<Key extends string> {
  readonly key: Key;
  readonly values: Readonly<Record<string, string>>;
  readonly printed: string;
}

/** A phrase may hold a full stop of its own, as in "St. Louis". */
const MOST_SENTENCES = 3;

/** The sentences of a hint that are phrases whose keys begin with `prefix`. */
export function statementsIn<Key extends string>(
  text: Phrasebook<Key>,
  prefix: string,
  hint: string,
): Statement<Key>[] {
  const keys = (Object.keys(text.files.en) as Key[]).filter(
    (key) => key.startsWith(prefix) && formsOf(text.files.en[key])[0].endsWith("."),
  );
  const sentences = hint.split(/(?<=\.) /);
  const statements: Statement<Key>[] = [];
  for (let from = 0; from < sentences.length; from++) {
    for (let to = from; to < Math.min(sentences.length, from + MOST_SENTENCES); to++) {
      const printed = sentences.slice(from, to + 1).join(" ");
      const readings = keys.flatMap((key) => {
        const values = text.read(key, printed);
        return values ? { key, values, printed } : [];
      });
      if (readings.length === 0) continue;
      statements.push(readings.sort((a, b) => byTightness(a.values, b.values))[0]);
      from = to;
      break;
    }
  }
  return statements;
}
