/** The pages of anyone's PDF, redrawn in grey as SVG from the marks that read-back follows. */

import { escapeMarkup } from "../io/markup.ts";
import type { Size } from "../kit/drawing.ts";
import { UserError } from "../kit/errors.ts";
import { CREATOR } from "../pdf/creator.ts";
import {
  type Bounds,
  boundsOf,
  type Glyph,
  type Marks,
  type Painted,
} from "../pdf/readback/marks.ts";
import { openPdf } from "../pdf/readback/pdf-marks.ts";

export interface SvgPage extends Size {
  readonly page: number;
  readonly hasImage: boolean;
  /** Its strokes and fills, if it has any. Text is left out, as we lack its fonts. */
  readonly lines?: string;
  /** With its text in a plain face, for a person to know the page by. */
  readonly whole: string;
}

/** No print house binds as many. */
const MOST_PAGES = 2000;
/** In points. A press prints no line thinner, and a width of 0 asks for the thinnest. */
const HAIRLINE = 0.3;
/** An image is blacked out, so that nothing is read through it. A page's backdrop must let lines show. */
const IMAGE_INK = { inset: 1, backdrop: 0.2 };

export async function isOwnBook(bytes: Uint8Array): Promise<boolean> {
  const pdf = await openPdf(bytes);
  return (await pdf.creator().finally(pdf.close)) === CREATOR;
}

export async function* pagesAsSvg(bytes: Uint8Array): AsyncGenerator<SvgPage> {
  const pdf = await openPdf(bytes);
  try {
    if (pdf.pageCount > MOST_PAGES) {
      throw new UserError(
        `it has over ${MOST_PAGES.toLocaleString("en")} pages, which is the limit. Split it into several files.`,
      );
    }
    for (let page = 1; page <= pdf.pageCount; page++) {
      const marks = await pdf.marksOn(page);
      const { width, height, painted, glyphs } = marks;
      const paths = pathsOf(painted.map((mark) => withInk(mark, marks)));
      yield {
        page,
        width,
        height,
        hasImage: painted.some(({ ink }) => Number.isNaN(ink)),
        lines: painted.length > 0 ? pageOf(marks, paths) : undefined,
        whole: pageOf(marks, paths + glyphs.map(textOf).join("")),
      };
    }
  } finally {
    await pdf.close();
  }
}

function withInk(mark: Painted, { width, height }: Size): Painted {
  if (!Number.isNaN(mark.ink)) return mark;
  const { left, top, right, bottom } = boundsOf(mark.outlines.flat());
  const isBackdrop = (right - left) * (bottom - top) > (width * height) / 2;
  return { ...mark, ink: isBackdrop ? IMAGE_INK.backdrop : IMAGE_INK.inset };
}

function pageOf({ width, height }: Marks, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif">${content}</svg>`;
}

/** Paths that follow each other under one clip share a group, since each clip is slow to render. */
function pathsOf(painted: readonly Painted[]): string {
  const groups: { box: string; paths: string[] }[] = [];
  for (const mark of painted) {
    const box = rectangleOf(mark.clip);
    if (groups.at(-1)?.box !== box) groups.push({ box, paths: [] });
    groups[groups.length - 1].paths.push(pathOf(mark));
  }
  return groups
    .map(
      ({ box, paths }, at) =>
        `<clipPath id="c${at}">${box}</clipPath><g clip-path="url(#c${at})">${paths.join("")}</g>`,
    )
    .join("");
}

function rectangleOf({ left, top, right, bottom }: Bounds): string {
  const [width, height] = [right - left, bottom - top].map((side) => Math.max(0, side));
  return `<rect x="${left}" y="${top}" width="${width}" height="${height}"/>`;
}

function pathOf({ outlines, ink, style }: Painted): string {
  const path = outlines.map((points) => {
    const isClosed = points.length > 4 && `${points.slice(0, 2)}` === `${points.slice(-2)}`;
    return `M${points.map(rounded).join(" ")}${isClosed ? "Z" : ""}`;
  });
  const paint =
    style.type === "fill"
      ? `fill="${greyOf(ink)}" fill-rule="${style.isEvenOdd ? "evenodd" : "nonzero"}"`
      : `fill="none" stroke="${greyOf(ink)}" stroke-width="${Math.max(HAIRLINE, rounded(style.width))}" stroke-linecap="${style.cap}" stroke-dasharray="${style.dash.join(" ") || "none"}"`;
  return `<path d="${path.join("")}" ${paint}/>`;
}

function textOf({ text, left, baseline, size, ink }: Glyph): string {
  return `<text x="${rounded(left)}" y="${rounded(baseline)}" font-size="${rounded(size)}" fill="${greyOf(ink)}">${escapeMarkup(text)}</text>`;
}

function greyOf(ink: number): string {
  const light = Math.round(255 * (1 - (Number.isNaN(ink) ? IMAGE_INK.inset : ink)));
  return `rgb(${light},${light},${light})`;
}

function rounded(points: number): number {
  return Math.round(100 * points) / 100;
}
