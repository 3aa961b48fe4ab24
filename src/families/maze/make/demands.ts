/** What every maze made for a slot must be. */

import type { Supplies } from "../../../kit/supplies.ts";
import type { Demands } from "../../../proof/demands.ts";
import { cellsOf, type MazeSettings } from "./settings.ts";

export function mazeDemands(settings: MazeSettings, supplies: Supplies): Demands {
  const { grid, width, height, picture } = settings;
  // A mask takes cells out but never crops the rows.
  const cells = cellsOf(settings, supplies);
  return {
    claim: "unique",
    traits: { grid, width, height, cells, enclosed: false, picture: Boolean(picture) },
  };
}
