/** Straight drops from open air, which need no search: a piece stops on the first column that it meets. */

import type { Field, Landing } from "./field.ts";
import { MODELS } from "./pieces.ts";

/** Where the piece can be dropped with no square above the field's rows. */
export function dropsInto(field: Field, piece: string, width: number): Landing[] {
  const tops: number[] = [];
  for (let x = 0; x < width; x++) {
    let top = field.length;
    while (top > 0 && !((field[top - 1] >> x) & 1)) top--;
    tops.push(top);
  }
  const drops: Landing[] = [];
  const states = MODELS.drop.states[piece];
  for (let state = 0; state < states.length && states[state].twin === state; state++) {
    const shape = states[state];
    for (let x = 0; x + shape.width <= width; x++) {
      let y = 0;
      for (const cell of shape.cells) y = Math.max(y, tops[x + cell[0]] - cell[1]);
      if (y + shape.masks.length <= field.length) drops.push({ shape, x, y });
    }
  }
  return drops;
}
