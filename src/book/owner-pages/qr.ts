/** A QR code as squares of ink. */

import { encode } from "uqr";
import type { Drawing, Points } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";

/** Such a code has 85 modules a side, which a pocket book's page can still hold. */
const MOST_BYTES = 500;
/** In modules: the paper that the standard wants on every side. */
const QUIET_ZONE = 4;
/** In points: a phone reads a module of 0.5 mm, and a code of 3 cm at arm's length. */
const LEAST = { module: 1.5, side: 85 };

export function qrDrawing(content: string): Drawing {
  if (content === "" || Buffer.byteLength(content) > MOST_BYTES) {
    throw new UserError(
      `a QR code holds 1 to ${MOST_BYTES} bytes, as in ![Our books](qr:https://example.com).`,
    );
  }
  const { data, size } = encode(content, { ecc: "M", border: 0 });
  // A multiple of half a point is rounded nowhere, so no hairline opens between rows.
  const pitch = Math.ceil(2 * Math.max(LEAST.module, LEAST.side / size)) / 2;
  const at = (module: number): number => (module + QUIET_ZONE) * pitch;
  const polygons = data.flatMap((row, y) =>
    Array.from(row.map(Number).join("").matchAll(/1+/g), ({ index, 0: run }): Points => {
      const [left, right, top, bottom] = [index, index + run.length, y, y + 1].map(at);
      return [left, top, right, top, right, bottom, left, bottom];
    }),
  );
  const side = at(size + QUIET_ZONE);
  return { width: side, height: side, shapes: [{ type: "polygons", polygons, fill: "text" }] };
}
