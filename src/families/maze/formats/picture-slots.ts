/**
 * A slot is the stretch of a line between two neighbouring corners, where one wall may stand. It is
 * a wall if it is inked from end to end and a passage if it is bare. Anything else is not clear.
 */

import type { Ink } from "./picture-pieces.ts";
import { type Axis, lineAt, type Rulings } from "./picture-ruling.ts";

/** It lies on `line` of its axis, and beside cell `cell` of the other. */
export interface Slot {
  readonly axis: Axis;
  readonly line: number;
  readonly cell: number;
}

export interface RuledInk {
  readonly ink: Ink;
  readonly rulings: Rulings;
}

/** The strength of a usual passage and of a usual wall. */
export interface Levels {
  readonly bare: number;
  readonly wall: number;
  /** How much stronger than usual a passage may be by chance, as in a JPEG. */
  readonly noise: number;
}

/** As shares of the way from a passage's strength to a wall's. Between them, ink is faint. */
const MOST_BARE = 0.28;
const LEAST_WALL = 0.55;
/** Noise cancels out along a passage, so a lower mean than that already shows a pale line. */
const MOST_MEAN_BARE = { clean: 0.06, noisy: 0.14 };
/** Some programs round one weight of line now to one pixel and now to two. So one counts for more. */
const LONE_PIXEL = 1.3;
/** A mark that is this dark merges with a wall that runs under it. */
const LEAST_HIDING = 0.8;
/** A heavy outer wall or a round corner reaches this share of the way into a passage. */
const PASSAGE_END = 0.24;
const WALL_END = 0.06;

/** The first and the last pixel whose middles lie in a span, or else the one at its middle. */
export function pixelsIn(from: number, to: number): [first: number, last: number] {
  const [first, last] = [Math.ceil(from - 0.5), Math.floor(to - 0.5)];
  const middle = Math.floor((from + to) / 2);
  return first <= last ? [first, last] : [middle, middle];
}

/** How far from its line a wall's ink may lie. */
export function reachOf({ pitch, weight }: Rulings[Axis]): number {
  const corridor = pitch - weight;
  return weight / 2 + Math.min(0.3 * corridor, Math.max(1.5, 0.12 * corridor));
}

/** `at` is measured along the axis. Beyond the picture lies white. */
function inkAt({ ink, width, height }: Ink, axis: Axis, at: number, along: number): number {
  const x = axis ? along : at;
  const y = axis ? at : along;
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : ink[y * width + x];
}

/** The pixels along a slot, less a share of the corridor at each end. */
function lengthOf({ rulings }: RuledInk, { axis, cell }: Slot, end: number): [number, number] {
  const ruling = rulings[1 - axis];
  const corridor = ruling.pitch - ruling.weight;
  const inset = ruling.weight / 2 + Math.max(end * corridor, Math.min(1, corridor / 4));
  return pixelsIn(lineAt(ruling, cell) + inset, lineAt(ruling, cell + 1) - inset);
}

function breadthOf({ rulings }: RuledInk, { axis, line }: Slot): [number, number] {
  const [middle, reach] = [lineAt(rulings[axis], line), reachOf(rulings[axis])];
  return pixelsIn(middle - reach, middle + reach);
}

export function strengthOf(pixel: number, neighbour: number): number {
  return Math.max(pixel + neighbour, LONE_PIXEL * Math.max(pixel, neighbour));
}

/** The darkest two pixels side by side, since a hairline may be shared between two. */
function strengthAt(ink: Ink, axis: Axis, [first, last]: [number, number], along: number): number {
  let before = inkAt(ink, axis, first, along);
  let most = first === last ? 2 * before : 0;
  for (let at = first + 1; at <= last; at++) {
    const here = inkAt(ink, axis, at, along);
    most = Math.max(most, strengthOf(before, here));
    before = here;
  }
  return most;
}

function isInkedAt(ink: Ink, axis: Axis, [first, last]: [number, number], along: number): boolean {
  for (let at = first; at <= last; at++) {
    if (inkAt(ink, axis, at, along) >= ink.threshold) return true;
  }
  return false;
}

/** Whether ink runs unbroken from the middle of a slot to its first corner (0) or its last (1). */
export function reachesCorner(ruled: RuledInk, slot: Slot, corner: number): boolean {
  const [ruling, breadth] = [ruled.rulings[1 - slot.axis], breadthOf(ruled, slot)];
  const from = slot.cell + corner / 2;
  const [first, last] = pixelsIn(lineAt(ruling, from), lineAt(ruling, from + 0.5));
  for (let along = first; along <= last; along++) {
    if (!isInkedAt(ruled.ink, slot.axis, breadth, along)) return false;
  }
  return true;
}

/** How much stronger a wall would be if the edge of the picture did not cut it lengthwise. */
function gainOf({ ink, rulings }: RuledInk, { axis, line }: Slot): number {
  const [middle, { weight }] = [lineAt(rulings[axis], line), rulings[axis]];
  const shown =
    weight / 2 + Math.max(0, Math.min(middle, (axis ? ink.height : ink.width) - middle));
  return Math.max(1, Math.min(2, weight) / shown);
}

/** A first look, at two places clear of the middle, where a route may cross. */
export function glanceAt(ruled: RuledInk, slot: Slot): { isInked: boolean; strength: number } {
  const { ink } = ruled;
  const breadth = breadthOf(ruled, slot);
  const [one, other] = lengthOf(ruled, slot, PASSAGE_END);
  return {
    isInked: isInkedAt(ink, slot.axis, breadth, one) && isInkedAt(ink, slot.axis, breadth, other),
    strength: Math.min(
      strengthAt(ink, slot.axis, breadth, one),
      strengthAt(ink, slot.axis, breadth, other),
    ),
  };
}

/** From the first inked pixel to the last across a slot, at the narrowest of three places. */
export function thicknessOf(ruled: RuledInk, slot: Slot): number {
  const { ink } = ruled;
  const [one, other] = lengthOf(ruled, slot, PASSAGE_END);
  const thicknesses = [one, (one + other) >> 1, other].map((along) => {
    let [first, last] = breadthOf(ruled, slot);
    while (first <= last && inkAt(ink, slot.axis, first, along) < ink.threshold) first++;
    while (first < last && inkAt(ink, slot.axis, last, along) < ink.threshold) last--;
    return last - first + 1;
  });
  return Math.min(...thicknesses);
}

/** A `tinted` place lies under a mark that is paler than a wall, and a `hidden` one under a dark mark. */
type Sample = "wall" | "bare" | "faint" | "tinted" | "hidden";

export interface Surroundings {
  /** The ways, -1 and 1 along the axis, in which a cell of the maze lies. */
  readonly ways: readonly number[];
  /** Whether a cell beside it holds a mark, such as an arrow or a route, which may cross it. */
  readonly isByMark: boolean;
}

export const DOUBTS = {
  partial: "a wall is only partly there",
  faint: "a line is too faint to be a wall and too dark to be a passage",
  hidden: "a mark covers the place of a wall",
} as const;

export function readSlot(
  ruled: RuledInk,
  slot: Slot,
  { bare, wall, noise }: Levels,
  { ways, isByMark }: Surroundings,
): "wall" | "passage" | keyof typeof DOUBTS {
  const breadth = breadthOf(ruled, slot);
  const shareOf = (strength: number): number => (strength - bare) / (wall - bare);
  const [first, last] = lengthOf(ruled, slot, WALL_END);
  const [from, to] = lengthOf(ruled, slot, PASSAGE_END);
  const gain = gainOf(ruled, slot);
  const samples: Sample[] = [];
  let sum = 0;
  for (let along = first; along <= last; along++) {
    const share = shareOf(gain * strengthAt(ruled.ink, slot.axis, breadth, along));
    const beside = isByMark ? shareOf(strengthBeside(ruled, slot, ways, along)) : 0;
    const sample = sampleOf(share, beside);
    // A tint may have been painted over a wall, unless paper shows on the line itself.
    const isBare = sample === "tinted" && shareOf(palestOn(ruled, slot, along)) <= MOST_BARE;
    samples.push(isBare ? "bare" : sample);
    if (along >= from && along <= to) sum += share;
  }
  if (samples.includes("wall") && samples.every((it) => it === "wall" || it === "hidden")) {
    return "wall";
  }

  const middle = samples.slice(Math.max(0, from - first), to - first + 1);
  if (isByMark) {
    const third = Math.ceil(samples.length / 3);
    const isPassable = [samples.slice(0, third), samples.slice(-third)].every((end) =>
      end.includes("bare"),
    );
    if (isPassable) return "passage";
  } else if (middle.every((it) => it === "bare")) {
    const most = Math.min(MOST_MEAN_BARE.clean + shareOf(bare + noise), MOST_MEAN_BARE.noisy);
    return sum / middle.length <= most ? "passage" : "faint";
  }
  if (samples.includes("hidden") || samples.includes("tinted")) return "hidden";
  return middle.includes("wall") ? "partial" : "faint";
}

/** Ink that runs on into a cell, no darker on the line than beside it, is a mark and not a wall. */
function sampleOf(share: number, beside: number): Sample {
  if (share <= MOST_BARE) return "bare";
  if (beside > MOST_BARE && share - beside < MOST_BARE) {
    return beside < LEAST_HIDING ? "tinted" : "hidden";
  }
  return share >= LEAST_WALL ? "wall" : "faint";
}

/** The least strength within the width of a wall. */
function palestOn({ ink, rulings }: RuledInk, { axis, line }: Slot, along: number): number {
  const [middle, { weight }] = [lineAt(rulings[axis], line), rulings[axis]];
  const [first, last] = pixelsIn(middle - weight / 2, middle + weight / 2);
  let least = 255;
  for (let at = first; at <= last; at++) least = Math.min(least, inkAt(ink, axis, at, along));
  return 2 * least;
}

/** The strength of whatever reaches unbroken from the slot to the middle of a cell beside it. */
function strengthBeside(
  ruled: RuledInk,
  slot: Slot,
  ways: readonly number[],
  along: number,
): number {
  const ruling = ruled.rulings[slot.axis];
  const [first, last] = breadthOf(ruled, slot);
  const palest = ways.map((way) => {
    const centre = Math.floor(lineAt(ruling, slot.line + way / 2));
    let least = inkAt(ruled.ink, slot.axis, centre, along);
    for (let at = way < 0 ? first - 1 : last + 1; way * at < way * centre; at += way) {
      least = Math.min(least, inkAt(ruled.ink, slot.axis, at, along));
    }
    return least;
  });
  return 2 * Math.max(...palest);
}
