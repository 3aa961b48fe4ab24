/** What every maze made for a slot must be. */

import type { Demands } from "../../../kit/kind.ts";
import { LEAST_CELLS } from "./effort.ts";
import type { MazeSettings } from "./settings.ts";
import { cellCountOf } from "./shape.ts";

export function mazeDemands(settings: MazeSettings): Demands {
  const { grid, width, height, grade, mask, picture } = settings;
  const most = cellCountOf(settings);
  // A mask takes cells out but never crops the rows. The settings only name it, so all that is
  // known of its cells is that planning found enough of them for the grade.
  const least = grade && grade !== "easy" ? LEAST_CELLS[grade] : 1;
  const cells = mask ? { least, most } : most;
  return {
    claim: "unique",
    traits: { grid, width, height, cells, enclosed: false, picture: Boolean(picture) },
  };
}
