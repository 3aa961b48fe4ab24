/** Plays a pattern in the terminal, two cells to a character. It zooms out as the pattern grows. */

import { setTimeout as sleep } from "node:timers/promises";
import { stopSignal } from "../../../terminal/signals.ts";
import {
  boxAround,
  boxOf,
  type Cells,
  extentOf,
  type Pattern,
  populationOf,
} from "../model/pattern.ts";
import { framesOf, type Pace, pixelsIn, raster, type View, zoomToFit } from "./frames.ts";

const CSI = "\x1b[";
const SCREEN = {
  begin: `${CSI}?25l${CSI}2J`,
  home: `${CSI}H`,
  clearLine: `${CSI}K`,
  clearRest: `${CSI}J`,
  end: `${CSI}?25h\n`,
};
/** By the upper pixel plus twice the lower. */
const HALF_BLOCKS = " ▀▄█";

export async function play(
  pattern: Pattern,
  kernel: WebAssembly.Module,
  pace: Pace,
): Promise<void> {
  const stop = stopSignal();
  let view: View = { ...extentOf(pattern), zoom: 1 };
  process.stdout.write(SCREEN.begin);
  try {
    for (const { generation, cells } of framesOf(pattern, kernel, pace)) {
      view = viewOf(cells, view, pattern.bounds !== undefined);
      const scale = view.zoom < 1 ? `, scale 1:${1 / view.zoom}` : "";
      const status = `Generation ${generation}, ${populationOf(cells)} cells${scale}. Ctrl-C stops.`;
      const lines = [...linesOf(cells, view), status.slice(0, screenSize().width - 1)];
      const text = lines.join(`${SCREEN.clearLine}\n`);
      process.stdout.write(SCREEN.home + text + SCREEN.clearRest);
      await sleep(1000 / pace.fps);
      if (stop.aborted) break;
    }
  } finally {
    process.stdout.write(SCREEN.end);
  }
}

/** In pixels, less the last column, where a terminal wraps, and two lines for status and prompt. */
function screenSize(): { width: number; height: number } {
  const [columns, rows] = [process.stdout.columns || 80, process.stdout.rows || 24];
  return { width: Math.max(2, columns - 1), height: 2 * Math.max(1, rows - 2) };
}

/** The view stays put for as long as it holds the cells, so that the picture does not jitter. */
function viewOf(cells: Cells, last: View, isBounded: boolean): View {
  const screen = screenSize();
  if (isBounded) return { ...last, zoom: zoomToFit(last, screen, 1) };
  const box = boxOf(cells);
  const [both, shown] = [boxAround(box, last), pixelsIn(last)];
  const isHeld = both.width === last.width && both.height === last.height;
  if (isHeld && shown.width === screen.width && shown.height === screen.height) return last;
  const zoom = zoomToFit({ width: box.width * 1.2, height: box.height * 1.2 }, screen, 1);
  const [width, height] = [screen.width / zoom, screen.height / zoom];
  const x = box.x - Math.floor((width - box.width) / 2);
  return { x, y: box.y - Math.floor((height - box.height) / 2), width, height, zoom };
}

function linesOf(cells: Cells, view: View): string[] {
  const { width, height } = pixelsIn(view);
  const pixels = raster(cells, view);
  return Array.from({ length: Math.ceil(height / 2) }, (_, line) => {
    let text = "";
    for (let at = 2 * line * width; text.length < width; at++) {
      text += HALF_BLOCKS[pixels[at] + 2 * (pixels[at + width] ?? 0)];
    }
    return text.trimEnd();
  });
}
