/** How dark each role prints, in black or in colour. Read-back sees only that, as a copier would. */

import { CONTRASTS, type Inks, inkOfColour, PLAIN_INKS } from "../../kit/ink.ts";
import type { Look } from "./look.ts";

/** Read-back allows an ink to stray by 0.05. */
const LEAST_DIFFERENCE = 0.08;
/** Paler type is tiring, and type on a band of this role is white. */
const LEAST_TYPE_INK = 0.45;
const TYPE_ROLES = ["text", "muted", "heading", "accent"] as const;
/** Black type is set over these. */
const MOST_GROUND_INK = 0.5;
const GROUND_ROLES = ["tint", "given"] as const;

/** `#rrggbb` from any of the ways to type it. */
export function longColour(typed: string): string {
  const digits = typed.replace("#", "").toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

export function inksOf({ inks, colours }: Look, isInColour: boolean): Inks {
  const coloured = Object.entries(isInColour ? colours : {});
  return {
    ...PLAIN_INKS,
    ...inks,
    ...Object.fromEntries(coloured.map(([role, colour]) => [role, inkOfColour(colour)])),
  };
}

/** Why a reader could not tell some marks of this look apart, if that is so. */
export function findBlend(look: Look, isInColour: boolean): string | undefined {
  const inks = inksOf(look, isInColour);
  const pale = TYPE_ROLES.find((role) => inks[role] < LEAST_TYPE_INK);
  if (pale) return `${pale} is too pale to read. Make it darker.`;
  const dark = GROUND_ROLES.find((role) => inks[role] > MOST_GROUND_INK);
  if (dark) return `${dark} is too dark for the type on it. Make it paler.`;
  for (const roles of CONTRASTS) {
    for (const [at, role] of roles.entries()) {
      const like = roles
        .slice(0, at)
        .find((other) => Math.abs(inks[role] - inks[other]) < LEAST_DIFFERENCE);
      if (!like) continue;
      return `${role} is as dark as ${like}, and a solver must tell them apart. Make one paler or darker.`;
    }
  }
  return undefined;
}
