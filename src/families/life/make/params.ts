/** What the three puzzle kinds share in their params. */

import type { z } from "zod";
import type { Fitted, Size } from "../../../kit/drawing.ts";
import { choice, wholeNumber } from "../../../kit/params.ts";
import { EDGES } from "../schema.ts";

const SMALLEST_SIDE = 5;
const LARGEST_SIDE = 15;

function sideParam(what: string): z.ZodOptional<z.ZodType<number>> {
  return wholeNumber(SMALLEST_SIDE, LARGEST_SIDE)
    .optional()
    .describe(`${what}, ${SMALLEST_SIDE} to ${LARGEST_SIDE}; left out, it follows grade and page`);
}

export const sizeParams = { width: sideParam("Cells across"), height: sideParam("Cells down") };

export const edgesParam = choice(EDGES)
  .default("dead")
  .describe("dead: nothing lives outside the board; torus: opposite edges are joined");

/** The size asked for. One side alone gives a square, and none the largest up to `usual` that fits. */
export function plannedSize(
  { width, height }: Partial<Size>,
  usual: number,
  draw: (size: Size) => Fitted,
): Size {
  const asked = width ?? height;
  if (asked !== undefined) return { width: width ?? asked, height: height ?? asked };
  let side = Math.max(SMALLEST_SIDE, Math.min(LARGEST_SIDE, usual));
  while (side > SMALLEST_SIDE && misfitOf(draw({ width: side, height: side }))) side--;
  return { width: side, height: side };
}

export function misfitOf(fitted: Fitted): string | undefined {
  return fitted.status === "too-large" ? fitted.reason : undefined;
}
