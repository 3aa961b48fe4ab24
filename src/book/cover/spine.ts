/** The spine: the title and author along it, and the volume's number at its foot. */

import { CAP_HEIGHT } from "../../kit/compose.ts";
import type { Text } from "../../kit/drawing.ts";
import { abridged } from "../pages/prose.ts";
import { LEAST_TYPE, type Specification } from "../specification.ts";
import { customsOf } from "../text/index.ts";
import { INCH, parseLength } from "../trim.ts";
import { DISPLAY } from "./heading.ts";
import type { Panel } from "./layout.ts";
import { around, block, group, inked, type Layer, ORIGIN } from "./scene.ts";

/** From the top of an accent to the foot of a descender, in ems. */
const LINE_HEIGHT = 1.15;

/** In points. The edition's own figure comes before the printer's formula. */
export function spineWidth({ edition, house }: Specification, pages: number): number {
  const given = edition.spine === undefined ? undefined : parseLength(edition.spine);
  return given ?? (house?.spine?.(pages, edition.paper ?? "white") ?? 0) * INCH;
}

/**
 * The width that type may take, which is 0 where the house or its least size allows none.
 * Large print takes smaller type here, since a blank spine is lost on a shelf.
 */
export function spineRoom(spec: Specification, pages: number): number {
  const rule = spec.house?.spineText;
  if (!rule || pages < rule.leastPages) return 0;
  const room = spineWidth(spec, pages) - 2 * rule.clearance * INCH;
  return room / LINE_HEIGHT >= LEAST_TYPE.usual ? room : 0;
}

/** Around the middle of the spine. The plate under the type shows only over a picture. */
export function spineOf(room: number, { copy, scheme, design, safe, unit }: Panel): Layer[] {
  if (room === 0) return [];
  const { body, spec } = design;
  const largest = Math.min(room / LINE_HEIGHT, Math.max(body.leastType, 6 * unit));
  const least = Math.min(body.leastType, largest);
  const degrees = customsOf(spec.book.language).spineReadsUpwards ? -90 : 90;
  const emsOf = (text: string): number => body.measure(text, { size: 1, ...DISPLAY });
  const line = (text: string, size: number, middle: number): Text => {
    return { type: "text", text, x: 0, y: size * middle, size, align: "centre", ...DISPLAY };
  };

  const number = copy.volume.match(/\d+$/)?.[0] ?? copy.volume;
  const isUpright = emsOf(number) * largest <= 0.9 * room;
  const tag = number ? largest * (isUpright ? 1.5 : emsOf(number) + 0.8) : 0;
  const volume = group({ y: (safe.height - tag) / 2 }, [
    block(scheme.accent, around(ORIGIN, room, tag), largest / 6),
    group({ degrees: isUpright ? 0 : degrees }, [
      inked(scheme.onAccent, [line(number, largest, CAP_HEIGHT / 2 + 0.02)]),
    ]),
  ]);

  const length = safe.height - (tag && tag + largest);
  const isOwn = spec.cover?.choice.spineText !== undefined;
  const fits = length / emsOf(copy.spineText) >= least;
  const whole = fits || isOwn ? copy.spineText : copy.title;
  const size = Math.max(least, Math.min(largest, length / emsOf(whole) - 0.01));
  const text = abridged(whole, length, { size, ...DISPLAY }, body);
  const words = group({ y: (length - safe.height) / 2, degrees }, [
    block(scheme.ground, around(ORIGIN, size * (emsOf(text) + 1), room)),
    // Descenders make the middle of a line lie below the middle of its capitals.
    inked(scheme.type, [line(text, size, CAP_HEIGHT / 2 - 0.06)]),
  ]);
  return [...(text ? [words] : []), ...(number ? [volume] : [])];
}
