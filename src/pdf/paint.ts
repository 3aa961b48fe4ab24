/** Drawings as PDF content. Paths are written as raw operators, several times faster than pdfkit's. */

import { type FontRun, fontRuns } from "../book/faces.ts";
import { emsOf, shaperOf } from "../book/shaping.ts";
import {
  type Drawing,
  type Paint,
  SHARE_LEFT,
  type Shape,
  type Stroke,
  type Text,
} from "../kit/drawing.ts";
import { channelsOf, type Inks, PLAIN_INKS, type Role } from "../kit/ink.ts";
import { selectFont, typefaceOf } from "./document.ts";
import { polylines } from "./polylines.ts";

/** The operands of a role's colour: one for grey, three for RGB, four for CMYK. */
export type Palette = (role: Role) => readonly number[];

export function greys(inks: Inks): Palette {
  return (role) => [1 - inks[role]];
}

/** Roles without a colour keep their grey. */
export function coloured(inks: Inks, colours: Partial<Record<Role, string>>): Palette {
  const grey = greys(inks);
  return (role) => (colours[role] ? channelsOf(colours[role]) : grey(role));
}

const COLOUR_OPERATORS: Readonly<Record<number, string>> = { 1: "g", 3: "rg", 4: "k" };
const CAP_AND_JOIN = { butt: "0 J 0 j", round: "1 J 1 j", square: "2 J 0 j" } as const;
const QUARTER_TURN = Math.PI / 2;

/** Paints a drawing with its top left at `x`, `y` on the current page of an `openDocument`. */
export function paint(
  doc: PDFKit.PDFDocument,
  drawing: Drawing,
  x: number,
  y: number,
  palette: Palette = greys(PLAIN_INKS),
): void {
  let content = `q 1 0 0 1 ${rounded(x)} ${rounded(y)} cm\n`;
  for (const shape of drawing.shapes) {
    if (shape.type !== "text") {
      content += painted(shape, palette);
      continue;
    }
    addContent(doc, content + colour(palette(shape.ink ?? "text")));
    content = "";
    write(doc, shape);
  }
  addContent(doc, `${content}Q`);
}

/** pdfkit would turn a string into bytes one character at a time. */
function addContent(doc: PDFKit.PDFDocument, content: string): void {
  doc.addContent(Buffer.from(`${content}\n`, "latin1"));
}

function write(doc: PDFKit.PDFDocument, shape: Text): void {
  const { text, x, y, size, align = "left" } = shape;
  const runs = fontRuns(text, shape, typefaceOf(doc));
  const widthOf = (run: FontRun): number => rounded(size) * emsOf(run.text, shaperOf(run.file));
  const share = SHARE_LEFT[align];
  let left = share === 0 ? x : x - share * runs.reduce((sum, run) => sum + widthOf(run), 0);
  const placed = runs.map((run) => {
    const start = left;
    if (runs.length > 1) left += widthOf(run);
    return { run, start };
  });
  for (const { run, start } of placed.sort((a, b) => (a.run.turn ?? 0) - (b.run.turn ?? 0))) {
    selectFont(doc, run.file).fontSize(rounded(size));
    doc.text(run.text, rounded(start), rounded(y), { lineBreak: false, baseline: "alphabetic" });
  }
}

function painted(shape: Exclude<Shape, Text>, palette: Palette): string {
  const { fill, stroke } = shape as Paint;
  const path = pathOf(shape);
  if (path === "" || (fill === undefined && stroke === undefined)) return "";
  const filling = fill === undefined ? "" : `${colour(palette(fill))} `;
  const rule = "rule" in shape && shape.rule ? "" : "*";
  if (stroke === undefined) return `${filling}${path}f${rule}\n`;
  return `${filling}${pen(stroke, palette)} ${path}${fill === undefined ? "S" : `B${rule}`}\n`;
}

function colour(operands: readonly number[]): string {
  return `${operands.map(rounded).join(" ")} ${COLOUR_OPERATORS[operands.length]}`;
}

function pen({ width, ink = "line", cap = "square", dash }: Stroke, palette: Palette): string {
  const dashes = `[${dash?.map(rounded).join(" ") ?? ""}] 0 d`;
  return `${colour(palette(ink)).toUpperCase()} ${rounded(width)} w ${CAP_AND_JOIN[cap]} ${dashes}`;
}

function pathOf(shape: Exclude<Shape, Text>): string {
  switch (shape.type) {
    case "lines":
      return polylines(shape.lines, false);
    case "polygons":
      return polylines(shape.polygons, true);
    case "rect":
      return rectangle(shape);
    case "circle":
      return `${arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI, "m")}h\n`;
    case "arcs":
      return shape.arcs
        .map(({ radius, from, to }) => arc(shape.x, shape.y, radius, from, to, "m"))
        .join("");
  }
}

function rectangle({ x, y, width, height, radius = 0 }: Shape & { type: "rect" }): string {
  if (radius <= 0) return `${[x, y, width, height].map(rounded).join(" ")} re\n`;
  const inset = Math.min(radius, width / 2, height / 2);
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  const corners = [
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ].map(([cx, cy], turn) =>
    arc(cx, cy, inset, turn * QUARTER_TURN, (turn + 1) * QUARTER_TURN, turn === 0 ? "m" : "l"),
  );
  return `${corners.join("")}h\n`;
}

/** One Bézier curve to each quarter turn or less, which strays by under 0.03% of the radius. */
function arc(x: number, y: number, radius: number, from: number, to: number, lead: string): string {
  const curves = Math.max(1, Math.ceil(Math.abs(to - from) / QUARTER_TURN - 1e-9));
  const step = (to - from) / curves;
  const handle = (4 / 3) * Math.tan(step / 4) * radius;
  const point = (angle: number, along: number): string => {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return `${rounded(x + radius * sin + along * cos)} ${rounded(y - radius * cos + along * sin)}`;
  };
  let path = `${point(from, 0)} ${lead}\n`;
  for (let curve = 0; curve < curves; curve++) {
    const [start, end] = [from + curve * step, from + (curve + 1) * step];
    path += `${point(start, handle)} ${point(end, -handle)} ${point(end, 0)} c\n`;
  }
  return path;
}

/** To a hundredth of a point, which is a tenth of a dot at 600 dpi. */
function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
