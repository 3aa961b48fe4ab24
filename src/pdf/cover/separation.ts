/**
 * A screen colour as the four inks. The plain formula prints blues purple and dark colours muddy, so
 * this searches a model of the press (Neugebauer's) for the nearest mix under the limit of ink.
 */

import type { Colour } from "../../book/cover/colours.ts";
import { MOST_INK } from "../../book/cover/image.ts";
import { channelsOf } from "../../kit/ink.ts";

/** How solid SWOP inks look, by the bits 1 for cyan, 2 for magenta and 4 for yellow. */
const OVERPRINTS = "#ffffff #00aeef #ec008c #2e3192 #fff200 #00a651 #ed1c24 #363639"
  .split(" ")
  .map(channelsOf);
const BLACK_INK = channelsOf("#231f20");
/** Of two mixes that look alike, the one with less ink wins. */
const INK_COST = 0.0005;
/** Every way to change each ink by a step up, a step down or not at all. */
const MOVES = Array.from({ length: 81 }, (_, move) =>
  [1, 3, 9, 27].map((digit) => (Math.floor(move / digit) % 3) - 1),
);

const known = new Map<Colour, readonly number[]>();

/** Cyan, magenta, yellow and black, from 0 to 1. A grey takes black alone, so fine lines stay sharp. */
export function inksOf(colour: Colour): readonly number[] {
  const wanted = channelsOf(colour);
  if (new Set(wanted).size === 1) return [0, 0, 0, 1 - wanted[0]];
  const inks = known.get(colour) ?? nearestMix(wanted);
  known.set(colour, inks);
  return inks;
}

function nearestMix(wanted: readonly number[]): number[] {
  const cost = (inks: readonly number[]): number => {
    const total = inks.reduce((sum, ink) => sum + ink);
    if (total > MOST_INK || inks.some((ink) => ink < 0 || ink > 1)) return Infinity;
    return wanted.reduce((sum, part, at) => sum + (part - look(inks, at)) ** 2, INK_COST * total);
  };
  let best = [0, 0, 0, 0];
  for (let step = 1 / 4; step > 1 / 200; ) {
    const from = best;
    for (const move of MOVES) {
      const inks = from.map((ink, at) => ink + step * move[at]);
      if (cost(inks) < cost(best)) best = inks;
    }
    if (best === from) step /= 2;
  }
  return best;
}

function look(inks: readonly number[], channel: number): number {
  let light = 0;
  for (const [bits, overprint] of OVERPRINTS.entries()) {
    const covered = (ink: number): number => ((bits >> ink) & 1 ? inks[ink] : 1 - inks[ink]);
    light += covered(0) * covered(1) * covered(2) * overprint[channel];
  }
  return light * (1 - inks[3] * (1 - BLACK_INK[channel]));
}
