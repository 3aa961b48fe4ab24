/** The first page of the book, in each design's layout. */

import type { Frame } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import { type Block, fixedBlock, heightOf, type Item, type Part, stacked } from "./flow.ts";
import { frameAt, panelAt } from "./marks.ts";
import { patternOf } from "./patterns.ts";
import { fittedSize, lineBlocks, type Style, underline } from "./prose.ts";

/** The words of the page, set in a column. */
interface Matter {
  readonly title: readonly Block[];
  /** The subtitle, the volume and the tagline. */
  readonly details: readonly Block[];
  readonly foot: readonly Block[];
  /** The height that they leave. */
  readonly spare: number;
}

interface Setting {
  readonly inset: number;
  readonly isCentred?: boolean;
  readonly title?: Partial<Style>;
  /** For the subtitle and the tagline. */
  readonly italic?: boolean;
  readonly hasUnderline?: boolean;
}

type Layout = (set: (setting: Setting) => Matter, seed: string, design: Design) => Item[];

const LAYOUTS: Readonly<Record<Look["titlePage"], Layout>> = { field, framed, block, parade };

export function titlePart(title: string, tagline: string, design: Design): Part {
  const set = (setting: Setting): Matter => matterOf(title, tagline, setting, design);
  const items = LAYOUTS[design.look.titlePage](set, title, design);
  return { blocks: [fixedBlock(design.body.height, items)] };
}

function matterOf(title: string, tagline: string, setting: Setting, design: Design): Matter {
  const { body, type, spec, say } = design;
  const { subtitle = "", author = "", publisher = "", volume } = spec.book;
  const { inset, isCentred, hasUnderline = true } = setting;
  const italic = setting.italic && !spec.edition.largePrint;
  const column: Frame = { ...body, width: body.width - 2 * inset };
  const lines = (text: string, style: Style, gap?: number, leading?: number): Block[] =>
    lineBlocks(text, style, column, { gap, leading, isCentred, isBalanced: true });
  const style: Style = {
    size: type.display * 1.7,
    face: "display",
    ink: "heading",
    ...setting.title,
  };
  const size = fittedSize(title, style, column, 3);
  const numbered = volume === undefined ? "" : say("cover.volume", { number: volume });
  const matter = {
    title: lines(title, { ...style, size }, 0, 1.12),
    details: [
      ...lines(subtitle, { size: Math.min(size, type.heading * 1.2), italic }, undefined, 1.25),
      ...(hasUnderline ? [{ ...underline(column, isCentred, design), gap: type.text / 2 }] : []),
      ...lines(numbered, { size: type.heading * 1.2, bold: true, ink: "accent" }),
      ...lines(tagline, { size: type.heading, italic, ink: "muted" }),
    ],
    foot: [
      ...lines(author, { size: type.heading, bold: true }),
      ...lines(publisher, { size: type.text }, 0),
    ],
  };
  const spare = body.height - heightOf(Object.values(matter).flat()) - 2 * inset - type.display;
  if (spare >= 0) return { ...matter, spare };
  throw new UserError("the title, subtitle and author do not fit the title page. Shorten them.");
}

function footItems({ foot }: Matter, inset: number, { body }: Design): Item[] {
  return stacked(foot, inset, body.height - inset - heightOf(foot));
}

/** Nothing where the room is too low for it. */
function patternAt(seed: string, x: number, y: number, height: number, design: Design): Item[] {
  const { width } = design.body;
  const tile = width / (design.look.ornament === "tiles" ? 8 : 13);
  if (height < tile) return [];
  return [{ drawing: patternOf(seed, { width: width - 2 * x, height }, tile, design), x, y }];
}

/** A field of ornament, and the title flush left under it. */
function field(set: Parameters<Layout>[0], seed: string, design: Design): Item[] {
  const { body, type } = design;
  const matter = set({ inset: 0 });
  const room = Math.min(matter.spare - type.display, body.height * 0.52);
  const art = patternAt(seed, 0, 0, room, design);
  const top = art.length > 0 ? art[0].drawing.height + type.display : 0;
  const heading = stacked([...matter.title, ...matter.details], 0, top);
  return [...art, ...heading, ...footItems(matter, 0, design)];
}

/** Centred inside a frame, between two borders of ornament. */
function bordered(
  matter: Matter,
  { seed, inset, share }: { seed: string; inset: number; share: number },
  design: Design,
): Item[] {
  const { body, type } = design;
  const room = Math.min(matter.spare / 2 - type.text, body.height * share);
  const edge = inset * 0.6;
  const [head, tail] = [seed, `${seed} again`].map((it) => patternAt(it, edge, edge, room, design));
  const border = edge + (head[0]?.drawing.height ?? 0);
  const heading = [...matter.title, ...matter.details];
  const footTop = body.height - Math.max(inset, border + type.text) - heightOf(matter.foot);
  return [
    ...head,
    ...tail.map((item) => ({ ...item, y: body.height - border })),
    ...stacked(heading, inset, border + (footTop - border - heightOf(heading)) * 0.45),
    ...stacked(matter.foot, inset, footTop),
  ];
}

function framed(set: Parameters<Layout>[0], seed: string, design: Design): Item[] {
  const inset = design.body.width * 0.07;
  const title = { size: design.type.display * 1.5 };
  const matter = set({ inset, isCentred: true, italic: true, title });
  return [
    frameAt({ ...design.body, x: 0, y: 0 }, "double", 1.4),
    ...bordered(matter, { seed, inset, share: 0.12 }, design),
  ];
}

function parade(set: Parameters<Layout>[0], seed: string, design: Design): Item[] {
  const inset = design.body.width * 0.06;
  const matter = set({ inset, isCentred: true, title: { size: design.type.display * 1.9 } });
  return [
    frameAt({ ...design.body, x: 0, y: 0 }, "dashed", 2),
    ...bordered(matter, { seed, inset, share: 0.25 }, design),
  ];
}

/** The title in white on a solid block, which hangs from a field of ornament. */
function block(set: Parameters<Layout>[0], seed: string, design: Design): Item[] {
  const { body, type } = design;
  const inset = body.width * 0.05;
  const matter = set({
    inset,
    hasUnderline: false,
    title: { ink: "paper", size: type.display * 1.6 },
  });
  const room = Math.min(matter.spare - 2 * inset, body.height * 0.4);
  const art = patternAt(seed, 0, 0, room, design);
  const y = art[0]?.drawing.height ?? 0;
  const pad = Math.min(inset * 1.4, inset / 2 + (matter.spare - y) / 2);
  const height = heightOf(matter.title) + 2 * pad;
  return [
    ...art,
    panelAt({ x: 0, y, width: body.width, height }, { fill: "accent" }),
    ...stacked(matter.title, inset, y + pad),
    ...stacked(matter.details, inset, y + height + inset),
    ...footItems(matter, inset, design),
  ];
}
