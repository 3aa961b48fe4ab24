/** The ISBN's EAN-13 barcode, in black ink alone on white. */

import JsBarcode from "jsbarcode";
import { type Box, POINTS_PER_MM, type Shape, type Size, type Text } from "../../kit/drawing.ts";
import { BARCODE } from "../printers.ts";
import type { Lettering } from "../specification.ts";
import { INCH } from "../trim.ts";
import { BLACK } from "./colours.ts";
import { outlined } from "./glyphs.ts";
import { eanOf } from "./isbn.ts";
import { inked, type Layer, middleOf } from "./scene.ts";

/** The narrowest bar of a symbol at its nominal size. */
const MODULE = 0.33 * POINTS_PER_MM;
const MODULES = 95;
const DIGIT_MODULES = 7;
/** Where the bars that reach down between the digits lie. */
const GUARDS = [0, 2, 46, 48, 92, 94];
const TYPE_SIZE = 9;

/** On the back, from the top left of its trim. */
export function barcodeBox(trim: Size): Box {
  const [width, height, inset] = [BARCODE.width, BARCODE.height, BARCODE.inset].map(
    (length) => length * INCH,
  );
  return { x: trim.width - inset - width, y: trim.height - inset - height, width, height };
}

export function barcode(isbn: string, box: Box, lettering: Lettering): Layer {
  const ean = eanOf(isbn);
  const middle = middleOf(box).x;
  const left = middle - (MODULES / 2 - 2) * MODULE;
  const [top, foot] = [box.y + 2 * TYPE_SIZE, box.y + box.height - 0.7 * TYPE_SIZE];
  const bars = Array.from(modulesOf(ean).matchAll(/1+/g), ({ 0: run, index }): Shape => {
    const bottom = foot - TYPE_SIZE * (GUARDS.includes(index) ? 0.3 : 0.9);
    const [x, width] = [left + index * MODULE, run.length * MODULE];
    return { type: "rect", x, y: top, width, height: bottom - top, fill: "mark" };
  });
  const line = (text: string, x: number, y: number, size = TYPE_SIZE): Text => {
    return { type: "text", text, x, y, size, align: "centre" };
  };
  const digits = [...ean].map((digit, at) => {
    const start = at === 0 ? -8 : (at > 6 ? 8 : 3) + (at - 1) * DIGIT_MODULES;
    return line(digit, left + (start + DIGIT_MODULES / 2) * MODULE, foot);
  });
  const typed = isbn.replace(/[\s\p{Pd}]+/gu, "-");
  const label = `ISBN ${typed.replaceAll("-", "") === ean ? typed : ean}`;
  const words = [line(label, middle, top - 4, TYPE_SIZE - 1), ...digits];
  return inked(BLACK, [...bars, ...words.map((text) => outlined(text, lettering))]);
}

/** `1` for each dark module and `0` for each light one. */
function modulesOf(ean: string): string {
  const target: { encodings?: { data: string }[] } = {};
  JsBarcode(target, ean, { format: "EAN13", flat: true });
  return (target.encodings ?? []).map(({ data }) => data).join("");
}
