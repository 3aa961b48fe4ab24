/** Reads a mask in whatever form it was drawn or saved. */

import { decodeStart, decodeText } from "../../io/text.ts";
import { UserError } from "../../kit/errors.ts";
import type { Mask } from "../../kit/supplies.ts";
import type { Rows } from "../../proof/grid.ts";
import { cropped } from "../silhouette.ts";
import { shapeIn, withoutSpecks } from "./pixels.ts";
import { decodePng, isPng } from "./png.ts";
import { typedShape } from "./text.ts";

/** How GIF, WebP, BMP, PDF, TIFF and HEIC files begin. */
const OTHER_PICTURE = /^(?:GIF8|RIFF|BM.{4}\0|%PDF|II\*\0|MM\0\*|.{4}ftyp)/s;
/** A shape that holds this share of its picture's edge is more likely the background. */
const MOST_OF_EDGE = 0.9;
/** Round a shape that has none, as a share of its longer side. */
const MARGIN = 0.15;

export interface ReadMask {
  readonly mask: Mask;
  /** Why the user may have meant the other part. */
  readonly doubt?: string;
}

export async function readMask(bytes: Buffer, isInverted = false): Promise<ReadMask> {
  const picture = await pictureIn(bytes);
  const drawn = picture ?? typedShape(decodeText(bytes));
  const opposite = (): Rows => (picture ? withoutSpecks(inverted(drawn)) : inverted(drawn));
  const mask = cropped(isInverted ? opposite() : drawn);
  if (!mask) throw new UserError("it holds no shape. Draw one in `#`, with `.` around it.");
  if (isInverted) return { mask };
  if (!mask.rows.some((row) => row.includes("."))) {
    return { mask, doubt: "the shape is a full rectangle" };
  }
  const isBackground = picture && edgeShare(picture) >= MOST_OF_EDGE;
  return { mask, doubt: isBackground ? "the dark background was taken as the shape" : undefined };
}

/** The whole of a picture's shape, with its margins. Undefined for a file that is no picture. */
async function pictureIn(bytes: Buffer): Promise<Rows | undefined> {
  if (isPng(bytes)) return shapeIn(decodePng(bytes));
  const opening = bytes.toString("latin1", 0, 16);
  if (opening.startsWith("\xff\xd8\xff")) {
    return shapeIn((await import("./jpeg.ts")).decodeJpeg(bytes));
  }
  if (OTHER_PICTURE.test(opening)) {
    throw new UserError("a mask must be a PNG, JPEG, SVG or text file. Save this picture as PNG.");
  }
  if (!/^\s*<(?:\?xml|svg|!--|!doctype)/i.test(decodeStart(bytes.subarray(0, 1024))))
    return undefined;
  return shapeIn(await (await import("./svg.ts")).renderSvgMask(decodeText(bytes)));
}

/** A shape that reaches all four sides would leave only corners, so it is given a margin first. */
function inverted(rows: Rows): Rows {
  const width = Math.max(...rows.map((row) => row.length));
  const full = rows.map((row) => row.padEnd(width, "."));
  const own = cropped(full)?.rows;
  const isTight = own?.length === full.length && own[0].length === width;
  const margin =
    isTight && edgeShare(full) < MOST_OF_EDGE
      ? Math.ceil(MARGIN * Math.max(width, full.length))
      : 0;
  const [side, line] = [".".repeat(margin), ".".repeat(width + 2 * margin)];
  const above = new Array<string>(margin).fill(line);
  return [...above, ...full.map((row) => side + row + side), ...above].map((row) =>
    row.replace(/./g, (mark) => (mark === "#" ? "." : "#")),
  );
}

function edgeShare(rows: Rows): number {
  const edge = [rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join("");
  return edge.replaceAll(".", "").length / edge.length;
}
