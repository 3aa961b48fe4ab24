import type { Rows } from "../../../proof/grid.ts";
import { nextGeneration } from "./grid.ts";
import { boxOf, type Cells, cellsOf, gridOf, shifted } from "./pattern.ts";

/** Cells of box, over all phases. It takes about a second, and only others' records come near it. */
const MOST_WORK = 2_000_000;

/** Up to `count` generations on the open plane, for drawings and ids, which have no kernel. */
export function phasesOf(rows: Rows, count: number): Cells[] {
  const phases = [cellsOf(rows)];
  for (let work = 0; phases.length < count; ) {
    const cells = phases[phases.length - 1];
    const { x, y, width, height } = boxOf(cells);
    const room = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    work += room.width * room.height;
    if (work > MOST_WORK) break;
    phases.push(shifted(cellsOf(nextGeneration(gridOf(cells, room), "dead")), room.x, room.y));
  }
  return phases;
}
