/** A cover, or its guide, as a PDF of one page in CMYK. */

import type { Layer } from "../../book/cover/scene.ts";
import type { Sheet } from "../../book/cover/wrap.ts";
import type { Specification } from "../../book/specification.ts";
import { drain } from "../document.ts";
import { addSheet, openEdition } from "../identification.ts";
import { paint } from "../paint.ts";
import { inksOf } from "./separation.ts";

export function coverPdf(cover: Sheet, spec: Specification, title: string): Buffer {
  const doc = openEdition({ ...spec, lettering: cover.lettering }, title);
  addSheet(doc, cover.sheet, cover.trim);
  for (const layer of cover.layers) paintLayer(doc, layer);
  doc.end();
  return drain(doc);
}

function paintLayer(doc: PDFKit.PDFDocument, layer: Layer): void {
  if (layer.type === "shapes") {
    const drawing = { width: 0, height: 0, shapes: layer.shapes };
    paint(doc, drawing, 0, 0, (role) => inksOf(layer.colourOf(role)));
    return;
  }
  doc.save();
  if (layer.type === "image") {
    const { x, y, width, height } = layer.box;
    doc.rect(x, y, width, height).clip();
    doc.image(layer.image.open(), x, y, {
      cover: [width, height],
      align: "center",
      valign: "center",
    });
  } else {
    const { x, y, degrees, scale, clip, layers } = layer;
    doc.translate(x, y).rotate(degrees).scale(scale);
    if (clip) doc.rect(clip.x, clip.y, clip.width, clip.height).clip();
    for (const inner of layers) paintLayer(doc, inner);
  }
  doc.restore();
}
