import { Resvg } from "@resvg/resvg-wasm";
import { MEGABYTE } from "../../io/files.ts";
import { BUNDLED_FAMILY, bundledTypeface } from "../../io/fonts.ts";
import { loadRenderer } from "../../io/png.ts";
import { UserError } from "../../kit/errors.ts";
import { KEPT_SIDE, type Pixels } from "./pixels.ts";

/** Detailed clip art has a few hundred kilobytes. */
const MOST_SVG_BYTES = 4 * MEGABYTE;

export async function renderSvgMask(typed: string): Promise<Pixels> {
  if (typed.length <= MOST_SVG_BYTES) return renderSvg(withNamespace(typed), KEPT_SIDE);
  throw new UserError(
    `an SVG mask may have at most ${MOST_SVG_BYTES / MEGABYTE} MB. Save it as PNG.`,
  );
}

/** What is copied out of a web page has none. */
export function withNamespace(typed: string): string {
  const svg = typed.trimStart();
  return /\sxmlns\s*=/.test(svg)
    ? svg
    : svg.replace(/<svg\b/, '<svg xmlns="http://www.w3.org/2000/svg"');
}

/** `side` is the longer one, in pixels. The renderer runs no scripts, and opens no other file or address. */
export async function renderSvg(svg: string, side: number): Promise<Pixels> {
  await loadRenderer();
  const { regular, bold } = bundledTypeface();
  const font = { fontBuffers: [regular, bold], defaultFontFamily: BUNDLED_FAMILY };
  // WebAssembly memory is not collected.
  const held: { free(): void }[] = [];
  try {
    const natural = new Resvg(svg, { font });
    held.push(natural);
    const mode = natural.width >= natural.height ? "width" : "height";
    const scene = new Resvg(svg, { font, fitTo: { mode, value: side } });
    held.push(scene);
    const image = scene.render();
    held.push(image);
    return { width: image.width, height: image.height, data: straight(image.pixels) };
  } catch {
    throw new UserError("this SVG cannot be drawn. Save it again, or as PNG.");
  } finally {
    for (const object of held) object.free();
  }
}

/** The renderer multiplies colours by their opacity, which would give white a grey edge. */
function straight(data: Uint8Array): Uint8Array {
  for (let at = 0; at < data.length; at += 4) {
    const opacity = data[at + 3];
    if (opacity === 0 || opacity === 255) continue;
    for (let part = at; part < at + 3; part++) data[part] = (255 * data[part]) / opacity;
  }
  return data;
}
