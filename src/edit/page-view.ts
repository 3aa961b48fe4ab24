/** A planned page as SVG. Its letters are the outlines that the PDF embeds, so it needs no font. */

import type { Glyph } from "fontkit";
import { glyphsOf } from "../book/cover/glyphs.ts";
import { inset, leavesOf } from "../book/cover/scene.ts";
import { imageElement, layerElements } from "../book/cover/svg.ts";
import type { Cover } from "../book/cover/wrap.ts";
import type { Design } from "../book/design.ts";
import { restyled } from "../book/designs/restyle.ts";
import { type Item, isRightHand } from "../book/pages/flow.ts";
import { itemsOf, type Volume } from "../book/pages/volume.ts";
import { COVER_SAFETY } from "../book/printers.ts";
import type { Lettering, Specification } from "../book/specification.ts";
import { INCH } from "../book/trim.ts";
import { element, shapeElement } from "../io/svg.ts";
import type { Box, Drawing, Shape, Size } from "../kit/drawing.ts";
import type { Role } from "../kit/ink.ts";
import { coloured } from "../pdf/paint.ts";
import { type Sheet, sheetsOf } from "../pdf/sheets.ts";
import type { PageView } from "./protocol.ts";

type Palette = (role: Role) => string;

/** A booklet is shown as it is read, and not as it lies on its sheets. */
export function sheetOf(spec: Specification, index: number): Sheet {
  return sheetsOf(2, { ...spec, sheet: undefined })[index % 2];
}

export function pageView(volume: Volume, index: number): PageView {
  const { design } = volume;
  const { width, height, pages } = sheetOf(design.spec, index);
  const trim = pages[0].box;
  const items = itemsOf(volume, index, trim);
  return {
    width,
    height,
    svg: itemsSvg(items, { width, height }, design),
    text: textIn(items.flatMap(({ drawing }) => drawing.shapes)),
    guides: [
      { ...trim, type: "trim" },
      { ...withinMargins(trim, index, design), type: "margin" },
    ],
    figures: figuresOf(items),
  };
}

export function coverView(cover: Cover): PageView {
  const { sheet, back, spine, front, layers, lettering } = cover;
  const pen = newPen(lettering);
  return {
    width: sheet.width,
    height: sheet.height,
    svg: pen.svg(sheet, layerElements(layers, pen.draw)),
    text: textIn(
      leavesOf(layers).flatMap((layer) => (layer.type === "shapes" ? layer.shapes : [])),
    ),
    guides: [
      ...[back, spine, front].map((box) => ({ ...box, type: "trim" as const })),
      ...[back, front].map((box) => ({
        ...inset(box, COVER_SAFETY * INCH),
        type: "margin" as const,
      })),
    ],
    figures: [],
  };
}

export function drawingSvg(drawing: Drawing, design: Design): string {
  const margin = 2;
  const size = { width: drawing.width + 2 * margin, height: drawing.height + 2 * margin };
  return itemsSvg([{ drawing, x: margin, y: margin }], size, design);
}

function itemsSvg(items: readonly Item[], size: Size, design: Design): string {
  const pen = newPen(design.spec.lettering);
  const operandsOf = coloured(design.inks, design.colours);
  const palette: Palette = (role) => {
    const [red, green = red, blue = red] = operandsOf(role).map((part) => Math.round(255 * part));
    return `rgb(${red},${green},${blue})`;
  };
  const groups = items.map(({ drawing, x, y, image }) => {
    const shapes = restyled(drawing, design).shapes.map((shape) => pen.draw(shape, palette));
    const picture = image ? imageElement(image, { ...drawing, x: 0, y: 0 }) : "";
    return element("g", { transform: `translate(${x} ${y})` }, shapes.join("") + picture);
  });
  return pen.svg(size, groups.join(""));
}

interface Pen {
  draw(shape: Shape, palette: Palette): string;
  /** The whole file, with the outline of each glyph that was drawn. */
  svg(size: Size, content: string): string;
}

function newPen(lettering: Lettering): Pen {
  const ids = new Map<Glyph, string>();
  return {
    draw(shape, palette) {
      if (shape.type !== "text") return shapeElement(shape, palette);
      const uses = glyphsOf(shape, lettering).map(({ glyph, x, y, scale }) => {
        if (!ids.has(glyph)) ids.set(glyph, `g${ids.size}`);
        const size = scale.toPrecision(5);
        const transform = `matrix(${size} 0 0 -${size} ${x.toFixed(2)} ${y.toFixed(2)})`;
        return element("use", { href: `#${ids.get(glyph)}`, transform });
      });
      return element("g", { fill: palette(shape.ink ?? "text") }, uses.join(""));
    },
    svg({ width, height }, content) {
      const outlines = [...ids].map(([glyph, id]) =>
        element("path", { id, d: glyph.path.toSVG() }),
      );
      const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}` };
      return element("svg", root, element("defs", {}, outlines.join("")) + content);
    },
  };
}

/** The single letters and numbers of a grid would only be noise. */
function textIn(shapes: readonly Shape[]): string {
  return shapes
    .flatMap((shape) => (shape.type === "text" && /\p{L}{2}/u.test(shape.text) ? shape.text : []))
    .join(" ");
}

function withinMargins(trim: Box, index: number, { margins }: Design): Box {
  const { top, bottom, inside, outside } = margins;
  return {
    x: trim.x + (isRightHand(index) ? inside : outside),
    y: trim.y + top,
    width: trim.width - inside - outside,
    height: trim.height - top - bottom,
  };
}

/** Each puzzle or answer, in the box that holds all from its label to its drawing. */
function figuresOf(items: readonly Item[]): PageView["figures"] {
  return items.flatMap(({ figure }, last) => {
    if (!figure || figure.isLabel) return [];
    const { role, number } = figure;
    const label = items.findIndex((it) => it.figure?.role === role && it.figure.number === number);
    const own = items.slice(label, last + 1);
    const [x, y] = [Math.min(...own.map((it) => it.x)), Math.min(...own.map((it) => it.y))];
    const width = Math.max(...own.map((it) => it.x + it.drawing.width)) - x;
    const height = Math.max(...own.map((it) => it.y + it.drawing.height)) - y;
    return { role, number, x, y, width, height };
  });
}
