import type { Pattern } from "../model/pattern.ts";
import { Board } from "./board.ts";
import type { Universe } from "./kernel.ts";
import { Plane } from "./plane.ts";

/** The pattern at generation 0, on its board or on the open plane. */
export function universeOf({ rule, cells, bounds }: Pattern, kernel: WebAssembly.Module): Universe {
  return bounds ? new Board(kernel, rule, bounds, cells) : new Plane(kernel, rule).load(cells);
}
