/** What every maze made for a slot must be. */

import type { Supplies } from "../../../kit/supplies.ts";
import type { Demands } from "../../../proof/demands.ts";
import type { MazeSettings } from "./settings.ts";
import { cellCountOf, shapeWithin } from "./shape.ts";

export function mazeDemands(settings: MazeSettings, supplies: Supplies): Demands {
  const { grid, width, height, mask, picture } = settings;
  // A mask takes cells out but never crops the rows.
  const cells = mask
    ? shapeWithin(settings, supplies.mask(mask), "mask").cellCount
    : cellCountOf(settings);
  return {
    claim: "unique",
    traits: { grid, width, height, cells, enclosed: false, picture: Boolean(picture) },
  };
}
