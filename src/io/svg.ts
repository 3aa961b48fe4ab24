import type { Arc, Drawing, Frame, Paint, Points, Shape, Stroke, Text } from "../kit/drawing.ts";
import type { Role } from "../kit/ink.ts";
import { PLAIN_INKS } from "../kit/ink.ts";
import { BUNDLED_FAMILY, measureBundled } from "./fonts.ts";
import { escapeMarkup } from "./markup.ts";

export interface SvgOptions {
  /** White space on every side, in points. Default: 0. */
  readonly margin?: number;
  /** Marks laid over the drawing in translucent red, where black would be lost among its lines. */
  readonly highlights?: readonly Shape[];
  /** Gives the width that each text is held to. Default: its width in the bundled font. */
  readonly measure?: Frame["measure"];
}

const HIGHLIGHT = "#e0301e";

type Palette = (ink: Role) => string;
type Attributes = Readonly<Record<string, string | number | undefined>>;

/** One `<svg>` element, which is a whole file and can also stand inside HTML. */
export function toSvg(
  drawing: Drawing,
  { margin = 0, highlights, measure }: SvgOptions = {},
): string {
  const [width, height] = [drawing.width + 2 * margin, drawing.height + 2 * margin];
  const marks = highlights?.map((shape) => shapeElement(shape, () => HIGHLIGHT));
  const content = [
    element("rect", { x: -margin, y: -margin, width, height, fill: "#fff" }),
    ...drawing.shapes.map((shape) => shapeElement(shape, grey, measure)),
    ...(marks ? [element("g", { opacity: 0.55 }, marks.join(""))] : []),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width: `${round(width)}pt`,
    height: `${round(height)}pt`,
    viewBox: [-margin, -margin, width, height].map(round).join(" "),
    "font-family": `'${BUNDLED_FAMILY}', 'Source Sans Pro', sans-serif`,
  };
  return `${element("svg", attributes, `\n${content.join("\n")}\n`)}\n`;
}

export function shapeElement(shape: Shape, palette: Palette, measure = measureBundled): string {
  if (shape.type === "text") return textElement(shape, palette, measure);
  const paint = paintAttributes(shape, palette);
  switch (shape.type) {
    case "lines":
      return element("path", { d: shape.lines.map(polyline).join(""), ...paint });
    case "polygons": {
      const d = shape.polygons.map((points) => `${polyline(points)}Z`).join("");
      return element("path", { d, "fill-rule": shape.rule ?? "evenodd", ...paint });
    }
    case "rect": {
      const { x, y, width, height, radius } = shape;
      return element("rect", { x, y, width, height, rx: radius, ...paint });
    }
    case "circle":
      return element("circle", { cx: shape.x, cy: shape.y, r: shape.radius, ...paint });
    case "arcs": {
      const d = shape.arcs.map((arc) => arcPath(shape.x, shape.y, arc)).join("");
      return element("path", { d, ...paint });
    }
  }
}

function textElement(
  { x, y, text, size, bold, align, ink }: Text,
  palette: Palette,
  measure: Frame["measure"],
): string {
  const attributes = {
    x,
    y,
    "font-size": size,
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": { left: undefined, centre: "middle", right: "end" }[align ?? "left"],
    fill: palette(ink ?? "text"),
    // A viewer without our font takes another, which must not outgrow the room that was measured.
    ...(text.length > 2 && {
      textLength: measure(text, { size, bold }),
      lengthAdjust: "spacingAndGlyphs",
    }),
  };
  return element("text", attributes, escapeMarkup(text));
}

function paintAttributes({ fill, stroke }: Paint, palette: Palette): Attributes {
  return {
    fill: fill === undefined ? "none" : palette(fill),
    ...(stroke && strokeAttributes(stroke, palette)),
  };
}

function strokeAttributes({ width, ink, cap, dash }: Stroke, palette: Palette): Attributes {
  return {
    stroke: palette(ink ?? "line"),
    "stroke-width": width,
    "stroke-linecap": cap ?? "square",
    "stroke-linejoin": cap === "round" ? "round" : undefined,
    "stroke-dasharray": dash?.map(round).join(" "),
  };
}

function polyline(points: Points): string {
  return `M${points.map(round).join(" ")}`;
}

/** In two halves, since one SVG arc cannot close a circle. */
function arcPath(x: number, y: number, { radius, from, to }: Arc): string {
  const at = (angle: number): string =>
    `${round(x + radius * Math.sin(angle))} ${round(y - radius * Math.cos(angle))}`;
  const turn = `A${round(radius)} ${round(radius)} 0 0 ${to > from ? 1 : 0} `;
  return `M${at(from)}${turn}${at((from + to) / 2)}${turn}${at(to)}`;
}

export function element(name: string, attributes: Attributes, content?: string): string {
  const list = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`)
    .join("");
  return content === undefined ? `<${name}${list}/>` : `<${name}${list}>${content}</${name}>`;
}

function grey(ink: Role): string {
  const level = Math.round(255 * (1 - PLAIN_INKS[ink]));
  return `#${level.toString(16).padStart(2, "0").repeat(3)}`;
}

function round(length: number): number {
  return Math.round(length * 100) / 100;
}
