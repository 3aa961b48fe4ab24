/** The words of a badge. Its shape is the layout's. */

import { UserError } from "../../kit/errors.ts";
import type { Colour } from "./colours.ts";
import type { Panel } from "./layout.ts";
import type { Layer } from "./scene.ts";
import { fitted, type Setting, stack, typeTier } from "./type.ts";

/** The room for words in a round badge, as shares of its diameter. */
const ROOM = { width: 0.72, height: 0.6 };

/** A number before or after a word, as in "120 puzzles" and "Volume 2", gets a large line. */
function settingsOf(text: string, side: number, { design }: Panel): Setting[] {
  const parts = text
    .match(/^(\d[\d.,]*\+?) (\D+)$|^(\D+) (\d+)$/)
    ?.slice(1)
    .filter(Boolean);
  return (parts ?? [text]).map((part) => {
    const isNumber = parts !== undefined && /^\d/.test(part);
    const [size, height] = isNumber ? [0.42, 0.42] : parts ? [0.16, 0.26] : [0.24, ROOM.height];
    // One word lies along the diameter, where the circle is widest.
    const width = ROOM.width * (parts ? 0.92 : /\s/.test(text) ? 1 : 1.12);
    const room = { width: side * width, height: side * height };
    const style = { size: side * size, bold: true };
    return fitted(part, style, room, design.body, isNumber ? 0.95 : 1.05);
  });
}

/** The least side from `wish` up at which every one of the texts fits a round badge, unbroken. */
export function badgeSide(texts: readonly string[], wish: number, panel: Panel): number {
  const fits = (text: string, side: number): boolean => {
    const settings = settingsOf(text, side, panel);
    const words = settings.flatMap(({ lines }) => lines.join(" ").split(" "));
    const height = settings.reduce((sum, setting) => sum + setting.height, 0);
    return words.length === text.split(/\s+/).length && height <= side * (ROOM.height + 0.08);
  };
  for (let side = wish; ; side *= 1.04) {
    const misfit = texts.find((text) => !fits(text, side));
    if (misfit === undefined) return side;
    if (side > panel.trim.width / 2) {
      throw new UserError(`"${misfit}" is too long for a badge on this cover. Shorten it.`);
    }
  }
}

/** Around the origin. */
export function badgeWords(text: string, side: number, colour: Colour, panel: Panel): Layer[] {
  const column = { x: -side / 2, width: side, align: "centre" } as const;
  const words = stack(
    settingsOf(text, side, panel).map((setting) => typeTier(setting, colour, column)),
    0,
  );
  return words.at(-words.height / 2);
}
