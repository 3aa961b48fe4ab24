/**
 * Every picture that a nonogram may hide, at each size where a solver will know it. The choice is
 * model-made: a model looked at contact sheets of the finished puzzles, one size at a time. No picture
 * is printed at a size that it has not seen, so a change to how pictures are drawn needs new sheets.
 */

import { ICON_NAMES } from "../../../art/icon-names.ts";
import { PICTURE_NAMES } from "../../../art/picture-names.ts";
import { PIXEL_ART } from "../../../art/pixel-art.ts";
import type { Rows } from "../../../proof/grid.ts";

/** A subject drawn in one way at one size. `side` counts the cells along its longer side. */
export type Rendition = { readonly name: string; readonly side: number } & (
  | { readonly art: "icon" | "silhouette" }
  | { readonly art: "pixels"; readonly rows: Rows }
);

/** The gallery's pictures whose outlines tell what they are, by the least side at which they do. */
const SILHOUETTES = {
  15: `bone camel chick crab dinosaur duck flamingo giraffe goat horse key llama pawn rooster swan
    t-rex teapot unicorn`,
  20: "cat chipmunk cow dog elephant flying-saucer poodle potted-plant rhino",
  25: `butterfly castle dragon ferris-wheel kangaroo lizard lobster monkey parrot school sled squid
    strawberry sunflower whale wolf yarn`,
};

/**
 * The sizes, each with the subjects whose icons and silhouettes are left out just there: they are not
 * plain to see, or need more than six contradictions, as thin slanting strokes do.
 */
const STRUCK = {
  10: "",
  12: "bell feather horse",
  15: "bone candy chef-hat feather hammer magnifying-glass puzzle-piece saw scissors wrench",
  18: `bat candy dancer donkey excavator feather hammer hot-air-balloon magnifying-glass moped mouse
    pig ring saw scissors ship-wheel sun target tennis watermelon`,
  20: `alarm-clock axe bicycle bow-and-arrow broom candy feather fire-engine hammer kangaroo key
    moon parachute pot saw skier sun telescope tennis wrench`,
  22: `axe bicycle bone bow-and-arrow broom cable-car candy dancer feather fire-engine hammer moon
    panda parachute puzzle-piece rocket saw sun target telescope tennis wrench`,
  25: `bicycle bone broom candy dumbbell feather fire-engine guitar hammer kangaroo moon paintbrush
    paperclip parachute pencil rain ring rocket satellite saw shovel shuttlecock sun target
    telescope tennis wrench yarn`,
  28: `alarm-clock bicycle bone broom candy cow dumbbell feather island kangaroo lighthouse moon
    palm-tree parachute pot rain rocket satellite saw scissors shuttlecock skier sun target
    telescope tennis violin wind-turbine yarn`,
  30: `alarm-clock bicycle bone broom candy dumbbell feather fire-engine kangaroo lifebuoy moon
    parachute rain rocket satellite saw scissors shuttlecock skier sun swords target telescope
    tennis yarn`,
};

const SCALABLE = [
  ...ICON_NAMES.map((icon) => ({ ...icon, art: "icon" as const })),
  ...Object.entries(SILHOUETTES).flatMap(([side, names]) =>
    names.split(/\s+/).map((name) => ({
      name,
      art: "silhouette" as const,
      leastSide: Number(side),
      mostSide: Infinity,
    })),
  ),
];

export const RENDITIONS: readonly Rendition[] = [
  ...PIXEL_ART.map(({ name, rows }) => ({ name, side: rows.length, art: "pixels" as const, rows })),
  ...Object.entries(STRUCK).flatMap(([key, struck]) => {
    const [side, names] = [Number(key), struck.split(/\s+/)];
    return SCALABLE.filter(({ leastSide, mostSide }) => side >= leastSide && side <= mostSide)
      .filter(({ name }) => !names.includes(name))
      .map(({ name, art }) => ({ name, side, art }));
  }),
];

export const SUBJECTS: readonly string[] = [...new Set(RENDITIONS.map(({ name }) => name))].sort();

const GROUP_OF = new Map([...ICON_NAMES, ...PICTURE_NAMES].map(({ name, group }) => [name, group]));

export function subjectsIn(group: string): string[] {
  return SUBJECTS.filter((name) => group === "all" || GROUP_OF.get(name) === group);
}
