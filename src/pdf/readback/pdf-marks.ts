/** Opens a PDF with pdf.js and follows each page's operators, as a printer would. */

import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { UserError } from "../../kit/errors.ts";
import { inkOfColour } from "../../kit/ink.ts";
import type { Glyph, GlyphShape, Marks, Painted } from "./marks.ts";
import { IDENTITY, type Matrix, multiply, rectanglePath } from "./outlines.ts";
import { pdfjs } from "./pdfjs.ts";
import {
  clipTo,
  filled,
  newPen,
  type Pen,
  type ShapeOf,
  startLine,
  stroked,
  type TextPiece,
  written,
} from "./pen.ts";

const { getDocument, OPS, VerbosityLevel } = pdfjs;

export interface OpenPdf {
  readonly pageCount: number;
  /** The program that laid the pages out, if the file names one. */
  creator(): Promise<string | undefined>;
  marksOn(page: number): Promise<Marks>;
  close(): Promise<void>;
}

export async function openPdf(bytes: Uint8Array): Promise<OpenPdf> {
  const loading = getDocument({
    // pdf.js takes the buffer for its own.
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    isEvalSupported: false,
    // So that the outlines of glyphs come with the operators.
    disableFontFace: true,
  });
  const unreadable = async ({ message }: Error): Promise<never> => {
    await loading.destroy();
    throw new UserError(`this PDF cannot be read (${message.replace(/\.$/, "")}). Print it again.`);
  };
  const pdf = await loading.promise.catch(unreadable);
  const shapes: KnownShapes = new Map();
  return {
    pageCount: pdf.numPages,
    creator: async () => ((await pdf.getMetadata()).info as { Creator?: string }).Creator,
    marksOn: (page) =>
      pdf
        .getPage(page)
        .then((it) => marksOf(it, shapes))
        .catch(unreadable),
    close: () => loading.destroy(),
  };
}

/** By font, then by character. */
type KnownShapes = Map<string, Map<string, GlyphShape | undefined>>;

function shapesOn({ commonObjs }: PDFPageProxy, known: KnownShapes): ShapeOf {
  const load = (font: string, fontChar: string): GlyphShape | undefined => {
    const id = `${font}_path_${fontChar}`;
    if (!commonObjs.has(id) || !commonObjs.has(font)) return undefined;
    const { name = "", missingFile } = commonObjs.get(font);
    return missingFile ? undefined : { font: name, path: commonObjs.get(id).path };
  };
  return (font, { fontChar, unicode }) => {
    const shapes = known.get(font) ?? new Map<string, GlyphShape | undefined>();
    const key = fontChar + unicode;
    if (!shapes.has(key)) known.set(font, shapes.set(key, load(font, fontChar)));
    return shapes.get(key);
  };
}

async function marksOf(page: PDFPageProxy, shapes: KnownShapes): Promise<Marks> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList({ intent: "print" });
  const press = newPress(newPen(transform, width, height), shapesOn(page, shapes));
  for (const [order, operator] of fnArray.entries()) {
    press.order = order;
    OPERATORS[operator]?.(press, ...((argsArray[order] ?? []) as never[]));
  }
  page.cleanup();
  return { width, height, painted: press.painted, glyphs: press.glyphs };
}

interface Press {
  pen: Pen;
  readonly firstPen: Pen;
  readonly saved: Pen[];
  order: number;
  /** Set between a clipping operator and the path that it takes. */
  isClipping: boolean;
  readonly painted: Painted[];
  readonly glyphs: Glyph[];
  readonly shapeOf: ShapeOf;
}

function newPress(firstPen: Pen, shapeOf: ShapeOf): Press {
  const pen = { ...firstPen };
  return {
    pen,
    firstPen,
    saved: [],
    order: 0,
    isClipping: false,
    painted: [],
    glyphs: [],
    shapeOf,
  };
}

const EVEN_ODD_FILLS = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];
const FILLS = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke, ...EVEN_ODD_FILLS];
const UNSTROKED = [OPS.fill, OPS.eoFill, OPS.endPath];
/** The text rendering modes that paint nothing. */
const HIDDEN_TEXT = [3, 7];
const GRAPHICS_STATE_KEYS: Readonly<Record<string, keyof Pen>> = {
  LW: "lineWidth",
  LC: "lineCap",
  CA: "strokeOpacity",
  ca: "fillOpacity",
};

function set(press: Press, changes: Partial<Pen>): void {
  Object.assign(press.pen, changes);
}

function save(press: Press): void {
  press.saved.push({ ...press.pen });
}

function restore(press: Press): void {
  press.pen = press.saved.pop() ?? press.pen;
}

function transform(press: Press, matrix: Matrix | null): void {
  set(press, { matrix: multiply(press.pen.matrix, matrix ?? IDENTITY) });
}

function paintPath(press: Press, how: number, [path]: [Float32Array | null]): void {
  const { pen, order, painted } = press;
  if (path) {
    if (FILLS.includes(how)) painted.push(filled(pen, path, order, EVEN_ODD_FILLS.includes(how)));
    if (!UNSTROKED.includes(how)) painted.push(stroked(pen, path, order));
  }
  if (press.isClipping) clipTo(pen, path ?? []);
  press.isClipping = false;
}

/** An image fills the unit square. It hides what is under it, and we cannot tell with what. */
function paintImage({ pen, order, painted }: Press): void {
  painted.push({ ...filled(pen, rectanglePath([0, 0, 1, 1]), order), ink: Number.NaN });
}

function paintShading({ pen, order, painted }: Press): void {
  const { left, top, right, bottom } = pen.clip;
  const area = filled(
    { ...pen, matrix: IDENTITY },
    rectanglePath([left, top, right, bottom]),
    order,
  );
  painted.push({ ...area, ink: Number.NaN });
}

function clipNextPath(press: Press): void {
  press.isClipping = true;
}

const OPERATORS: Readonly<Record<number, (press: Press, ...operands: never[]) => void>> = {
  [OPS.save]: save,
  [OPS.restore]: restore,
  [OPS.transform]: (press, ...matrix: number[]) => transform(press, matrix),
  [OPS.clip]: clipNextPath,
  [OPS.eoClip]: clipNextPath,
  [OPS.constructPath]: paintPath,
  [OPS.setLineWidth]: (press, lineWidth: number) => set(press, { lineWidth }),
  [OPS.setLineCap]: (press, lineCap: number) => set(press, { lineCap }),
  [OPS.setDash]: (press, dash: number[]) => set(press, { dash }),
  [OPS.setFillRGBColor]: (press, colour: string) => set(press, { fillInk: inkOfColour(colour) }),
  [OPS.setStrokeRGBColor]: (press, colour: string) =>
    set(press, { strokeInk: inkOfColour(colour) }),
  [OPS.setFillColorN]: (press) => set(press, { fillInk: Number.NaN }),
  [OPS.setStrokeColorN]: (press) => set(press, { strokeInk: Number.NaN }),
  [OPS.setGState]: (press, entries: [string, number][]) => {
    for (const [key, value] of entries) {
      if (key in GRAPHICS_STATE_KEYS) set(press, { [GRAPHICS_STATE_KEYS[key]]: value });
    }
  },

  [OPS.paintFormXObjectBegin]: (press, matrix: Matrix | null, box: Float32Array | null) => {
    save(press);
    transform(press, matrix);
    if (box) clipTo(press.pen, rectanglePath([...box]));
  },
  [OPS.paintFormXObjectEnd]: restore,
  [OPS.beginAnnotation]: (press, _id: string, _box: number[], outer: Matrix, inner: Matrix) => {
    press.pen = { ...press.firstPen };
    transform(press, multiply(outer, inner));
  },
  [OPS.paintImageXObject]: paintImage,
  [OPS.paintInlineImageXObject]: paintImage,
  [OPS.paintImageMaskXObject]: paintImage,
  [OPS.paintSolidColorImageMask]: paintImage,
  [OPS.shadingFill]: paintShading,

  [OPS.beginText]: (press) => set(press, { textMatrix: IDENTITY, lineMatrix: IDENTITY }),
  [OPS.setFont]: (press, font: string, fontSize: number) => set(press, { font, fontSize }),
  [OPS.setTextMatrix]: (press, matrix: Matrix) =>
    set(press, { textMatrix: matrix, lineMatrix: matrix }),
  [OPS.setLeading]: (press, leading: number) => set(press, { leading }),
  [OPS.setCharSpacing]: (press, letterSpacing: number) => set(press, { letterSpacing }),
  [OPS.setWordSpacing]: (press, wordSpacing: number) => set(press, { wordSpacing }),
  [OPS.setTextRenderingMode]: (press, mode: number) =>
    set(press, { isTextHidden: HIDDEN_TEXT.includes(mode) }),
  [OPS.moveText]: ({ pen }, x: number, y: number) => startLine(pen, x, y),
  [OPS.nextLine]: ({ pen }) => startLine(pen, 0, -pen.leading),
  [OPS.setLeadingMoveText]: ({ pen }, x: number, y: number) => {
    pen.leading = -y;
    startLine(pen, x, y);
  },
  [OPS.showText]: ({ pen, order, glyphs, shapeOf }, pieces: TextPiece[]) => {
    for (const glyph of written(pen, pieces, order, shapeOf)) glyphs.push(glyph);
  },
};
