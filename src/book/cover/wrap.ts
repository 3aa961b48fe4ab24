/** The whole cover: back, spine and front on one sheet, with bleed all round. */

import type { Box, Size } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Design } from "../design.ts";
import { BLEED } from "../printers.ts";
import type { Lettering, Specification } from "../specification.ts";
import { INCH } from "../trim.ts";
import { Crowded } from "./arrangement.ts";
import { backOf, backOverPicture } from "./back.ts";
import { barcode, barcodeBox } from "./barcode.ts";
import { NAMED_COLOURS, schemeOf, WHITE } from "./colours.ts";
import { type Contents, type Copy, copyOf } from "./copy.ts";
import type { Panel } from "./layout.ts";
import { frontOverPicture } from "./layouts/over-picture.ts";
import type { CoverSpecification } from "./load.ts";
import { chooseSamples, numberedSample } from "./samples.ts";
import { block, group, inset, type Layer, leavesOf, middleOf, ORIGIN } from "./scene.ts";
import { spineOf, spineRoom, spineWidth } from "./spine.ts";

const LEAST_DPI = 300;

/** In points from the top left of the sheet. */
export type Geometry = Readonly<Record<"sheet" | "trim" | "back" | "spine" | "front", Box>>;

export interface Sheet extends Geometry {
  readonly layers: readonly Layer[];
  readonly lettering: Lettering;
}

export interface Cover extends Sheet {
  /** Those that show on the front. */
  readonly frontLayers: readonly Layer[];
  /** What the owner should know of it. */
  readonly notes: readonly string[];
}

export function geometryOf(spec: Specification, pages: number): Geometry {
  const { width, height } = spec.trim;
  const [bleed, spine] = [BLEED * INCH, spineWidth(spec, pages)];
  const part = (x: number, width: number): Box => ({ x: bleed + x, y: bleed, width, height });
  const trim = part(0, 2 * width + spine);
  return {
    sheet: { ...inset(trim, -bleed), ...ORIGIN },
    trim,
    back: part(0, width),
    spine: part(width, spine),
    front: part(width + spine, width),
  };
}

/** Throws a `UserError` where a text does not fit or a picture is too coarse. */
export function composeCover(
  contents: Contents,
  cover: CoverSpecification,
  inside: Design,
  pages: number,
): Cover {
  const { layout, wrap, lettering } = cover;
  const spec = { ...inside.spec, lettering };
  const design = { ...inside, spec, body: { ...inside.body, measure: lettering.measure } };
  const geometry = geometryOf(spec, pages);
  const { sheet, back, spine, front } = geometry;
  const panel = frontPanel(contents, cover, design);
  const backPanel = { ...panel, whole: { ...panel.whole, x: -BLEED * INCH } };
  const room = spineRoom(spec, pages);
  const frontLayers: Layer[] = [
    wrap ? { type: "image", image: wrap, box: sheet } : block(panel.scheme.ground, sheet),
    group({ x: front.x, y: front.y }, frontOf(cover, panel)),
  ];
  const layers = [
    ...frontLayers,
    group({ x: back.x, y: back.y }, [
      ...(wrap ? backOverPicture : backOf)(layout, backPanel),
      ...barcodeArea(cover, spec),
    ]),
    group(middleOf(spine), spineOf(room, panel)),
  ];
  for (const layer of leavesOf(layers)) {
    if (layer.type === "image") requireResolution(layer.image, layer.box);
  }
  return {
    ...geometry,
    layers,
    frontLayers,
    lettering,
    notes: notesOn(panel.copy, cover, spec, room),
  };
}

/** On a crowded front the type shrinks, and then what the owner did not ask for gives way. */
function frontOf({ front, wrap, layout, choice }: CoverSpecification, panel: Panel): Layer[] {
  if (front) return [{ type: "image", image: front, box: panel.whole }];
  const draw = (changes: Partial<Panel>): Layer[] =>
    wrap
      ? frontOverPicture(layout, { ...panel, ...changes })
      : layout.front({ ...panel, ...changes });
  const pictures = choice.pictures ? panel.pictures : [];
  for (const changes of [
    {},
    { typeScale: 0.8 },
    { typeScale: 0.8, pictures },
    { typeScale: 0.6, pictures },
  ]) {
    try {
      return draw(changes);
    } catch (error) {
      if (!(error instanceof Crowded)) throw error;
    }
  }
  return draw({ typeScale: 0.6, pictures, shown: choice.samples ? panel.shown : 0 });
}

function frontPanel(contents: Contents, cover: CoverSpecification, design: Design): Panel {
  const { choice, layout, pictures, image } = cover;
  const { trim } = design.spec;
  const bleed = BLEED * INCH;
  const unit = Math.min(trim.width, 0.78 * trim.height) / 100;
  const [colour, accent] = [choice.colour, choice.accent].map(
    (typed) => typed && (NAMED_COLOURS[typed] ?? typed),
  );
  return {
    design,
    trim,
    unit,
    typeScale: 1,
    whole: { x: 0, y: -bleed, width: trim.width + bleed, height: trim.height + 2 * bleed },
    safe: inset({ ...ORIGIN, ...trim }, Math.max(0.42 * INCH, 7 * unit)),
    scheme: schemeOf({ colour, accent }, layout),
    copy: copyOf(contents, choice, design),
    ...samplesOf(contents, cover, design),
    pictures,
    image,
  };
}

function samplesOf(
  { entries }: Contents,
  { choice, wrap }: CoverSpecification,
  design: Design,
): Pick<Panel, "samples" | "shown"> {
  const numbers = choice.samples ?? (wrap ? false : []);
  if (numbers === false || entries.length === 0) return { samples: [], shown: 0 };
  const named = numbers.map((number) => numberedSample(number, entries, design));
  const others = entries.filter(({ number }) => !numbers.includes(number));
  return { samples: [...named, ...chooseSamples(others, design)], shown: named.length || 1 };
}

/** The area stays white for a house that adds the barcode itself. */
function barcodeArea({ choice }: CoverSpecification, spec: Specification): Layer[] {
  if (choice.barcode === false) return [];
  const { isbn } = spec.edition;
  const box = barcodeBox(spec.trim);
  const isOurs = isbn !== undefined && (choice.barcode ?? !spec.house?.addsBarcode);
  return [block(WHITE, box), ...(isOurs ? [barcode(isbn, box, spec.lettering)] : [])];
}

/** A picture is cropped to fill its place, so its tighter side decides. */
function requireResolution(image: Size, box: Size): void {
  const { width, height } = pixelsFor(box);
  if (image.width >= width && image.height >= height) return;
  throw new UserError(
    `the cover's picture has ${image.width} x ${image.height} pixels, and ${LEAST_DPI} dpi takes ` +
      `at least ${width} x ${height}. Use a larger one.`,
  );
}

export function pixelsFor({ width, height }: Size): Size {
  const pixels = (side: number): number => Math.floor((side / INCH) * LEAST_DPI + 1e-6);
  return { width: pixels(width), height: pixels(height) };
}

function notesOn(
  copy: Copy,
  { choice }: CoverSpecification,
  spec: Specification,
  spineRoom: number,
): string[] {
  const { book, edition, house } = spec;
  const lacksAuthor = !book.author && choice.author === undefined;
  const lacksBarcode = !edition.isbn && !house?.addsBarcode && choice.barcode !== false;
  const wantsSpine = spineRoom === 0 && Boolean(choice.spineText || copy.volume);
  return [
    lacksAuthor && "The cover names no author, and stores ask for one. Set `author`.",
    lacksBarcode &&
      `The cover has no barcode, which ${house?.label} needs to sell it in shops. Set \`isbn\`.`,
    wantsSpine && "The spine is too thin for type, so it is blank.",
  ].filter((note) => typeof note === "string");
}
