import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg, type ResvgRenderOptions } from "@resvg/resvg-wasm";
import type { Drawing } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";
import { BUNDLED_FAMILY, bundledTypeface } from "./fonts.ts";
import { type SvgOptions, toSvg } from "./svg.ts";

/** An A2 sheet at 300 dpi has 35 million; the renderer needs about 10 bytes for each. */
const MOST_PIXELS = 100_000_000;

export interface PngOptions extends SvgOptions {
  /** Pixels per inch. Default: 150. */
  readonly dpi?: number;
}

let renderer: Promise<void> | undefined;

/** A thread can load it only once. */
export function loadRenderer(): Promise<void> {
  renderer ??= initWasm(
    readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
  );
  return renderer;
}

export async function toPng(drawing: Drawing, options: PngOptions = {}): Promise<Uint8Array> {
  const { dpi = 150, margin = 0 } = options;
  const [width, height] = [drawing.width, drawing.height].map((points) =>
    Math.max(1, Math.round(((points + 2 * margin) * dpi) / 72)),
  );
  if (width * height > MOST_PIXELS) {
    throw new UserError(
      `a picture of ${width} x ${height} pixels is past the limit of 100 million. Lower the dpi, or use SVG.`,
    );
  }
  const { regular, bold } = bundledTypeface();
  return rasterise(toSvg(drawing, options), {
    fitTo: { mode: "width", value: width },
    font: { fontBuffers: [regular, bold], defaultFontFamily: BUNDLED_FAMILY },
  });
}

/** An SVG on white, as a PNG. */
export async function rasterise(svg: string, options: ResvgRenderOptions): Promise<Uint8Array> {
  await loadRenderer();
  const scene = new Resvg(svg, { background: "#fff", ...options });
  const image = scene.render();
  try {
    return image.asPng();
  } finally {
    // WebAssembly memory is not collected.
    image.free();
    scene.free();
  }
}
