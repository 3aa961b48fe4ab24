/** Judges a maze with an outline from its pixels alone, with none of the reader's geometry. */

import { PNG } from "pngjs";
import { toPng } from "../../../src/io/png.ts";
import type { Drawing, Shape } from "../../../src/kit/drawing.ts";

const PIXELS_PER_CELL = 24;

/** Labels the pixels that are joined to `from` and are as light as it, and gives their box's side. */
function flood(isLight: Uint8Array, seen: Uint8Array, width: number, from: number) {
  const waiting = [from];
  const box = [width, 0, isLight.length, 0];
  seen[from] = 1;
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const [x, y] = [at % width, Math.floor(at / width)];
    box.splice(
      0,
      4,
      Math.min(box[0], x),
      Math.max(box[1], x),
      Math.min(box[2], y),
      Math.max(box[3], y),
    );
    for (const next of [at - 1, at + 1, at - width, at + width]) {
      if (seen[next] !== 0 || isLight[next] !== isLight[from]) continue;
      seen[next] = 1;
      waiting.push(next);
    }
  }
  return Math.max(box[1] - box[0], box[3] - box[2]);
}

/**
 * With its gates shut, the floor round the start must not reach the paper outside, and must have no
 * island as large as a cell: a pencil could go round that in two ways.
 */
export async function faultsInInk(drawing: Drawing): Promise<string[]> {
  const isGap = (shape: Shape) => shape.type === "lines" && shape.stroke.ink === "paper";
  const isMark = (shape: Shape) => "fill" in shape && /^(start|goal)$/.test(shape.fill ?? "");
  const shapes = drawing.shapes.filter((shape) => !isGap(shape) && !isMark(shape));
  const cell = Math.min(...(drawing.regions?.[0].unit ?? []));
  const zoom = PIXELS_PER_CELL / cell;
  const png = await toPng({ ...drawing, shapes }, { dpi: 72 * zoom, margin: 0 });
  const { width, data } = PNG.sync.read(Buffer.from(png));
  const isLight = new Uint8Array(data.length / 4).map((_, at) => Number(data[4 * at] > 150));
  const start = drawing.shapes.find((shape) => shape.type === "circle");
  if (!start) return ["no start"];
  const onFloor = new Uint8Array(isLight.length);
  flood(isLight, onFloor, width, Math.round(start.y * zoom) * width + Math.round(start.x * zoom));
  if (onFloor[0]) return ["leak"];
  const seen = new Uint8Array(onFloor.length);
  flood(onFloor, seen, width, 0);
  const faults: string[] = [];
  for (let at = 0; at < seen.length; at++) {
    if (seen[at] || onFloor[at]) continue;
    const side = flood(onFloor, seen, width, at) / PIXELS_PER_CELL;
    if (side > 1)
      faults.push(`island of ${side.toFixed(1)} at ${at % width}, ${Math.floor(at / width)}`);
  }
  return faults;
}
