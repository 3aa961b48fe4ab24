/**
 * The strokes and fills in a figure's room on one page. Outlines of one ink and weight are one pen's.
 * Lines that a reader claims must all be one pen's, and each pen may draw only what was claimed of it.
 */

import type { Ornament, Sign } from "../../../kit/account.ts";
import type { Role } from "../../../kit/ink.ts";
import { type Bounds, boundsOf, boundsOfAll, contains, type Painted } from "../marks.ts";
import { isInk, type PrintedPage } from "../scan.ts";
import { windingAround } from "../surface.ts";
import { type Cover, coverOf, crossing, type Spot, type Strands } from "./cover.ts";
import { encloses, grown, middleOf, overlaps, TOLERANCE, WrongMark } from "./places.ts";

/** In points. A press drops a thinner line. */
const THINNEST = 0.15;
/** As a share of its width. The middle of a star is not quite that of its box. */
const OFF_CENTRE = 0.06;

interface Outline {
  readonly mark: Painted;
  readonly points: readonly number[];
}

interface Pen {
  readonly ink: number;
  readonly type: Painted["style"]["type"];
  /** In points, and 0 for a fill. */
  readonly width: number;
  readonly isDashed: boolean;
  /** Not if it is clipped, or too thin to print. */
  readonly isSound: boolean;
  readonly outlines: Outline[];
  readonly claims: Strands[];
  cover?: Cover;
}

type PlacedSign = Sign & { readonly box: Bounds };

export interface ShapeAccount {
  lines(role: Role, strands: Strands, isDashed?: boolean): void;
  optionalLines(role: Role, strands: Strands): void;
  weight(role: Role, most: number): void;
  /** Unless it `isExact`, neighbouring polygons may have been merged. */
  fills(role: Role, strands: Strands, isExact?: boolean): void;
  sign(sign: PlacedSign): void;
  ornament(box: Bounds, paints: Ornament): void;
  /** Where a line shows within a box. */
  lineThrough(box: Bounds): Spot | undefined;
  /** Throws for the first outline that nothing has claimed. */
  settle(): void;
}

export function shapeAccount(page: PrintedPage, rooms: readonly Bounds[]): ShapeAccount {
  const pens = pensIn(page, rooms);
  const signs: PlacedSign[] = [];
  const lastDrawers = new Map<Role, Pen[]>();
  const ornaments: { box: Bounds; paints: Ornament }[] = [];
  const pensOf = (type: Pen["type"], role: Role, isDashed = false): Pen[] =>
    pens.filter(
      (pen) =>
        pen.type === type &&
        pen.isDashed === isDashed &&
        pen.isSound &&
        isInk(pen.ink, page.inks[role]),
    );
  const isOrnament = ({ mark, points }: Outline): boolean =>
    ornaments.some(
      ({ box, paints }) =>
        paints[`${mark.style.type}s`]?.some((role) => isInk(mark.ink, page.inks[role])) &&
        encloses(grown(box, TOLERANCE), boundsOf(points)),
    );

  return {
    lines(role, strands, isDashed) {
      lastDrawers.delete(role);
      if (strands.lines.length === 0) return;
      const own = pensOf("stroke", role, isDashed);
      const drawers = own.filter((pen) => !gapIn(strands, coverBy(pen)));
      for (const pen of drawers) pen.claims.push(strands);
      if (drawers.length === 0) throw lineFault(role, strands, own, page.number);
      lastDrawers.set(role, drawers);
    },
    optionalLines(role, strands) {
      for (const pen of lastDrawers.get(role) ?? pensOf("stroke", role)) pen.claims.push(strands);
    },
    weight(role, most) {
      const heavy = lastDrawers.get(role)?.find(({ width }) => width > most);
      if (heavy) throw weightFault(role, heavy.outlines[0].points, page.number);
    },
    fills(role, strands, isExact) {
      const own = pensOf("fill", role);
      const isFilled = (polygon: readonly number[]): boolean =>
        own.some(
          (pen) =>
            !coverBy(pen)(polygon, strands.reach) ||
            (!isExact && isWithin(pen, middleOf(boundsOf(polygon)))),
        );
      const bare = strands.lines.find((polygon) => !isFilled(polygon));
      if (bare)
        throw new WrongMark(`lacks a fill (${role})`, page.number, middleOf(boundsOf(bare)));
      for (const pen of own) pen.claims.push(strands);
    },
    sign: (sign) => void signs.push(sign),
    ornament: (box, paints) => void ornaments.push({ box, paints }),
    lineThrough(box) {
      for (const { type, ink, outlines } of pens) {
        for (const { points } of type === "stroke" && !isInk(ink, 0) ? outlines : []) {
          const spot = crossing(points, box);
          if (spot && page.surface(...spot)?.style.type === "stroke") return spot;
        }
      }
      return undefined;
    },
    settle() {
      const left = new Map(pens.flatMap(unclaimedOf).filter(([it]) => !isOrnament(it)));
      const weights = new Map<Role, string>();
      for (const sign of signs) {
        const reach = grown(sign.box, 2 * TOLERANCE);
        const candidates = (type: Pen["type"], role: Role): Outline[] =>
          pensOf(type, role).flatMap(({ outlines }) =>
            outlines.filter(({ points }) => contains(reach, points[0], points[1])),
          );
        for (const outline of outlinesOfSign(sign, candidates, left, page.number)) {
          left.delete(outline);
          if (!sign.stroke || outline.mark.style.type !== "stroke") continue;
          const weight = widthOf(outline.mark).toFixed(2);
          if (weight !== (weights.get(sign.stroke) ?? weight)) {
            throw weightFault(sign.stroke, outline.points, page.number);
          }
          weights.set(sign.stroke, weight);
        }
      }
      for (const [outline, spot] of left) {
        if (isBarePaper(outline, pens, page)) continue;
        const what = outline.mark.style.type === "fill" ? "fill" : "line";
        throw new WrongMark(`has a stray ${what}`, page.number, spot);
      }
    },
  };
}

function pensIn({ marks }: PrintedPage, rooms: readonly Bounds[]): Pen[] {
  const pens = new Map<string, Pen>();
  for (const mark of marks.painted) {
    const { ink, style, clip } = mark;
    const box = boxOf(mark);
    if (!rooms.some((room) => overlaps(room, box))) continue;
    const isWhollyIn = rooms.some((room) => encloses(room, box));
    const outlines = mark.outlines
      .map((points) => ({
        mark,
        points: style.type === "fill" ? [...points, points[0], points[1]] : points,
      }))
      .filter(({ points }) => isWhollyIn || rooms.some((room) => crossing(points, room)))
      .filter(({ points }) => !isBlank(points, style));
    if (outlines.length === 0) continue;
    const isSound =
      encloses(grown(clip, TOLERANCE), box) && (style.type === "fill" || style.width >= THINNEST);
    const isDashed = style.type === "stroke" && style.dash.length > 0;
    const width = widthOf(mark);
    const key = `${ink} ${isSound} ${isDashed} ${style.type} ${width.toFixed(2)}`;
    const pen = pens.get(key) ?? {
      ink,
      type: style.type,
      width,
      isDashed,
      isSound,
      outlines: [],
      claims: [],
    };
    pens.set(key, pen);
    for (const outline of outlines) pen.outlines.push(outline);
  }
  return [...pens.values()];
}

function widthOf({ style }: Painted): number {
  return style.type === "stroke" ? style.width : 0;
}

/** Each figure of a page asks for the box of every mark on it. */
const boxes = new WeakMap<Painted, Bounds>();

function boxOf(mark: Painted): Bounds {
  const box = boxes.get(mark) ?? boundsOfAll(mark.outlines);
  boxes.set(mark, box);
  return box;
}

/** A line of no length, with nothing added at its ends. */
function isBlank(points: readonly number[], style: Painted["style"]): boolean {
  const isCut = style.type === "fill" || style.cap === "butt";
  return isCut && points.every((value, at) => value === points[at % 2]);
}

function coverBy(pen: Pen): Cover {
  pen.cover ??= coverOf([{ lines: pen.outlines.map(({ points }) => points), reach: 0 }]);
  return pen.cover;
}

function gapIn({ lines, reach }: Strands, cover: Cover): Spot | undefined {
  for (const line of lines) {
    const gap = cover(line, reach);
    if (gap) return gap;
  }
  return undefined;
}

/** The place is that of the gap, or else of the first stretch that the usual pen has not drawn. */
function lineFault(role: Role, strands: Strands, pens: readonly Pen[], page: number): WrongMark {
  const lines = pens.flatMap(({ outlines }) => outlines.map(({ points }) => points));
  const gap = gapIn(strands, coverOf([{ lines, reach: 0 }]));
  if (gap) return new WrongMark(`has a gap in a line (${role})`, page, gap);
  const missed = pens.map((pen) => strands.lines.filter((it) => coverBy(pen)(it, strands.reach)));
  const [[odd]] = missed.sort((a, b) => a.length - b.length);
  return weightFault(role, odd, page);
}

function weightFault(role: Role, line: readonly number[], page: number): WrongMark {
  return new WrongMark(`has a line (${role}) of another weight`, page, middleOf(boundsOf(line)));
}

function isWithin({ outlines }: Pen, [x, y]: Spot): boolean {
  const windings = new Map<Painted, number>();
  for (const { mark, points } of outlines) {
    const winding = windingAround(points, x, y);
    if (winding) windings.set(mark, (windings.get(mark) ?? 0) + winding);
  }
  return [...windings].some(
    ([{ style }, winding]) =>
      (style.type === "fill" && style.isEvenOdd ? winding % 2 : winding) !== 0,
  );
}

/** Each outline that leaves the claims, with a place where it does. */
function unclaimedOf({ outlines, claims }: Pen): [Outline, Spot][] {
  const cover = coverOf(claims);
  const unclaimed: [Outline, Spot][] = [];
  for (const outline of outlines) {
    const spot = cover(outline.points);
    if (spot) unclaimed.push([outline, spot]);
  }
  return unclaimed;
}

/** For each of a sign's paints, the outline nearest to its middle. Those still `left` come first. */
function outlinesOfSign(
  sign: PlacedSign,
  candidates: (type: Pen["type"], role: Role) => Outline[],
  left: ReadonlyMap<Outline, unknown>,
  page: number,
): Outline[] {
  const [x, y] = middleOf(sign.box);
  const distance = ({ points }: Outline): number => {
    const middle = middleOf(boundsOf(points));
    return Math.hypot(middle[0] - x, middle[1] - y);
  };
  let box = sign.box;
  return (["fill", "stroke"] as const).flatMap((type) => {
    const role = sign[type];
    if (!role) return [];
    const [found] = candidates(type, role)
      .filter(({ points }) => encloses(grown(box, TOLERANCE), boundsOf(points)))
      .sort((a, b) => +left.has(b) - +left.has(a) || distance(a) - distance(b));
    if (!found) throw new WrongMark(`lacks a sign (${role})`, page, [x, y]);
    box = boundsOf(found.points);
    const isOffCentre = distance(found) > TOLERANCE + OFF_CENTRE * (box.right - box.left);
    if ((sign.isCentred && isOffCentre) || (sign.through && !passes(found, sign.through))) {
      throw new WrongMark(`has a sign (${role}) out of place`, page, middleOf(box));
    }
    return [found];
  });
}

function passes({ points }: Outline, [x, y]: Spot): boolean {
  return crossing(points, grown({ left: x, top: y, right: x, bottom: y }, TOLERANCE)) !== undefined;
}

/** Paper that is painted over nothing cannot be seen. */
function isBarePaper({ mark, points }: Outline, pens: readonly Pen[], page: PrintedPage): boolean {
  if (mark.style.type !== "fill" || mark.ink !== 0) return false;
  const box = grown(boundsOf(points), -TOLERANCE);
  const isUnder = (other: Outline): boolean =>
    other.mark.order < mark.order &&
    (other.mark.style.type === "fill"
      ? overlaps(box, boundsOf(other.points))
      : crossing(other.points, box) !== undefined);
  return (
    !pens.some(({ ink, outlines }) => ink !== 0 && outlines.some(isUnder)) &&
    !page.marks.glyphs.some(
      ({ order, left, right, baseline, size }) =>
        order < mark.order &&
        overlaps(box, { left, right, top: baseline - size / 2, bottom: baseline }),
    )
  );
}
