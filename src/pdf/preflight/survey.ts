/**
 * Measures what a page's content paints. pdf.js is several times slower at this, and reports every
 * colour as RGB, which hides the very thing that a printer asks about.
 */

import { IDENTITY, type Matrix, multiply, scaleOf } from "../readback/outlines.ts";

/** Points from the bottom left of the page, as in PDF, so `top` is the greater. */
export type Extent = Record<"left" | "bottom" | "right" | "top", number>;

export interface Survey {
  /** Of every path, line of text and image. Clipping is ignored. */
  readonly painted: Extent[];
  readonly texts: Extent[];
  leastType: number;
  leastLine: number;
  /** The lightest grey that is not paper, and the most ink on one spot, where 1 is solid. */
  lightestGrey: number;
  mostInk: number;
  missingGlyphs: number;
  /** How often a colour was set that is not a grey. */
  colours: number;
}

interface Surveyor {
  readonly survey: Survey;
  readonly widthsOf: (font: string) => readonly number[];
  readonly saved: Surveyor["state"][];
  state: { readonly matrix: Matrix; readonly lineWidth: number };
  /** The path so far, before the matrix, and its last point. */
  path: Extent;
  x: number;
  y: number;
  /** The last name read, and the width of the strings since the last operator in 1/1000 em. */
  name: string;
  advance: number;
  font: { readonly widths: readonly number[]; readonly size: number };
}

/** How far letters reach above and below the baseline, in ems. */
const LETTERS = { ascent: 0.75, descent: 0.22 };

const [SPACE, MINUS, POINT, SLASH, ZERO, NINE, LESS, OPEN, CLOSE, MOVE, LINE] =
  Buffer.from(" -./09<[]ml");

/** A book of mazes has ten million numbers, so no string or array is made for a straight line. */
export function surveyContent(content: Buffer, widthsOf: Surveyor["widthsOf"]): Survey {
  const surveyor = newSurveyor(widthsOf);
  const operands: number[] = [];
  let count = 0;
  for (let at = 0, end = 0; at < content.length; at = end + 1) {
    const first = content[at];
    end = at;
    if (first <= SPACE || first === OPEN || first === CLOSE) continue;
    if (first >= MINUS && first <= NINE && first !== SLASH) {
      end = readNumber(content, at, operands, count++);
      continue;
    }
    while (end < content.length && content[end] > SPACE && content[end] !== CLOSE) end++;
    if (first === SLASH) surveyor.name = content.toString("latin1", at + 1, end);
    else if (first === LESS) addGlyphs(surveyor, content.toString("latin1", at + 1, end - 1));
    else {
      if (end === at + 1 && (first === MOVE || first === LINE)) goTo(surveyor, operands);
      else OPERATORS.get(content.toString("latin1", at, end))?.(surveyor, operands.slice(0, count));
      count = 0;
    }
  }
  return surveyor.survey;
}

/** Puts the number that starts at `from` in its place among the operands, and gives its end. */
function readNumber(content: Buffer, from: number, operands: number[], place: number): number {
  const isNegative = content[from] === MINUS;
  let digits = 0;
  let scale = 0;
  let at = isNegative ? from + 1 : from;
  for (; at < content.length; at++) {
    const byte = content[at];
    if (byte === POINT) scale = 1;
    else if (byte < ZERO || byte > NINE) break;
    else {
      digits = digits * 10 + byte - ZERO;
      scale *= 10;
    }
  }
  operands[place] = (isNegative ? -digits : digits) / (scale || 1);
  return at;
}

function newSurveyor(widthsOf: Surveyor["widthsOf"]): Surveyor {
  return {
    survey: {
      painted: [],
      texts: [],
      leastType: Infinity,
      leastLine: Infinity,
      lightestGrey: 1,
      mostInk: 0,
      missingGlyphs: 0,
      colours: 0,
    },
    widthsOf,
    saved: [],
    state: { matrix: IDENTITY, lineWidth: 1 },
    path: nowhere(),
    x: 0,
    y: 0,
    name: "",
    advance: 0,
    font: { widths: [], size: 0 },
  };
}

function nowhere(): Extent {
  return { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
}

function include(extent: Extent, x: number, y: number): void {
  if (x < extent.left) extent.left = x;
  if (x > extent.right) extent.right = x;
  if (y < extent.bottom) extent.bottom = y;
  if (y > extent.top) extent.top = y;
}

function onPage({ left, bottom, right, top }: Extent, matrix: Matrix, reach = 0): Extent {
  const extent = nowhere();
  for (const x of [left - reach, right + reach]) {
    for (const y of [bottom - reach, top + reach]) {
      const across = matrix[0] * x + matrix[2] * y + matrix[4];
      include(extent, across, matrix[1] * x + matrix[3] * y + matrix[5]);
    }
  }
  return extent;
}

type Operator = (surveyor: Surveyor, operands: readonly number[]) => void;

const goTo: Operator = (surveyor, operands) => {
  surveyor.x = operands[0];
  surveyor.y = operands[1];
  include(surveyor.path, surveyor.x, surveyor.y);
};

/** Samples the curve, whose control points may lie well outside it. */
const curveTo: Operator = (surveyor, [x1, y1, x2, y2, x3, y3]) => {
  for (const t of [0.25, 0.5, 0.75]) {
    const along = (a: number, b: number, c: number, d: number): number =>
      (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d;
    include(surveyor.path, along(surveyor.x, x1, x2, x3), along(surveyor.y, y1, y2, y3));
  }
  goTo(surveyor, [x3, y3]);
};

const rectangle: Operator = ({ path }, [x, y, width, height]) => {
  include(path, x, y);
  include(path, x + width, y + height);
};

function endPath(surveyor: Surveyor, reach?: number): void {
  const { survey, path, state } = surveyor;
  if (reach !== undefined) survey.painted.push(onPage(path, state.matrix, reach));
  surveyor.path = nowhere();
}

const fill: Operator = (surveyor) => endPath(surveyor, 0);

const stroke: Operator = (surveyor) => {
  const { survey, state } = surveyor;
  survey.leastLine = Math.min(survey.leastLine, state.lineWidth * scaleOf(state.matrix));
  endPath(surveyor, state.lineWidth / 2);
};

const setColour: Operator = ({ survey }, operands) => {
  const ink = operands.length === 4 ? operands.reduce((sum, part) => sum + part) : 1 - operands[0];
  survey.mostInk = Math.max(survey.mostInk, ink);
  if (operands.length !== 1) survey.colours++;
  else if (ink > 0) survey.lightestGrey = Math.min(survey.lightestGrey, ink);
};

function addGlyphs(surveyor: Surveyor, hex: string): void {
  for (let at = 0; at < hex.length; at += 4) {
    const glyph = Number.parseInt(hex.slice(at, at + 4), 16);
    if (glyph === 0) surveyor.survey.missingGlyphs++;
    surveyor.advance += surveyor.font.widths[glyph] ?? 0;
  }
}

const setFont: Operator = (surveyor, [size]) => {
  surveyor.font = { widths: surveyor.widthsOf(surveyor.name), size };
};

const showText: Operator = (surveyor, kerns) => {
  const { survey, state, x, y } = surveyor;
  const { size } = surveyor.font;
  const width = (size * kerns.reduce((sum, kern) => sum - kern, surveyor.advance)) / 1000;
  const [bottom, top] = [y - size * LETTERS.descent, y + size * LETTERS.ascent];
  const extent = onPage({ left: x, right: x + width, bottom, top }, state.matrix);
  survey.texts.push(extent);
  survey.painted.push(extent);
  survey.leastType = Math.min(survey.leastType, size * scaleOf(state.matrix));
  Object.assign(surveyor, { x: x + width, advance: 0 });
};

function change(surveyor: Surveyor, changes: Partial<Surveyor["state"]> | undefined): void {
  surveyor.state = { ...surveyor.state, ...changes };
}

const UNIT_SQUARE: Extent = { left: 0, bottom: 0, right: 1, top: 1 };

const OPERATORS = new Map<string, Operator>([
  ["q", ({ saved, state }) => saved.push(state)],
  ["Q", (surveyor) => change(surveyor, surveyor.saved.pop())],
  ["cm", (surveyor, by) => change(surveyor, { matrix: multiply(surveyor.state.matrix, by) })],
  ["w", (surveyor, [lineWidth]) => change(surveyor, { lineWidth })],
  ["c", curveTo],
  ["re", rectangle],
  ["n", (surveyor) => endPath(surveyor)],
  ...["f", "f*"].map((name) => [name, fill] as const),
  ...["S", "B", "B*"].map((name) => [name, stroke] as const),
  ...["g", "G", "k", "K", "rg", "RG", "scn", "SCN"].map((name) => [name, setColour] as const),
  ["Tm", (surveyor, matrix) => Object.assign(surveyor, { x: matrix[4], y: matrix[5] })],
  ["Tf", setFont],
  ["TJ", showText],
  ["Do", ({ survey, state }) => survey.painted.push(onPage(UNIT_SQUARE, state.matrix))],
]);
