/** The first page of the book. */

import { UserError } from "../../kit/errors.ts";
import type { Design } from "../design.ts";
import { fixedBlock, heightOf, type Part } from "./flow.ts";
import { ornament } from "./ornament.ts";
import { fittedSize, lineBlocks, ruleAt } from "./prose.ts";

export function titlePart(title: string, tagline: string, design: Design): Part {
  const { body, type, spec } = design;
  const { subtitle = "", author = "", publisher = "" } = spec.book;
  const size = fittedSize(title, { size: type.display * 1.7, bold: true }, body, 3);
  const gap = type.display;
  const heading = [
    ...lineBlocks(title, { size, bold: true }, body, { gap, leading: 1.1 }),
    ...lineBlocks(subtitle, { size: Math.min(size, type.heading * 1.2) }, body, { leading: 1.25 }),
    fixedBlock(gap * 0.7, [ruleAt(0, gap * 0.5, gap * 1.5, gap / 10)]),
    ...lineBlocks(tagline, { size: type.heading, ink: "muted" }, body),
  ];
  const foot = [
    ...lineBlocks(author, { size: type.heading, bold: true }, body),
    ...lineBlocks(publisher, { size: type.text }, body, { gap: 0 }),
  ];
  const spare = body.height - heightOf(heading) - heightOf(foot) - 2 * gap;
  if (spare < 0) {
    throw new UserError("the title, subtitle and author do not fit the title page. Shorten them.");
  }
  const tile = body.width / 13;
  const room = { width: body.width, height: Math.min(spare, body.height * 0.52) };
  const art = room.height > 2 * tile ? [ornament(title, room, tile)] : [];
  const top = [
    ...art.map((drawing) => fixedBlock(drawing.height, [{ drawing, x: 0, y: 0 }])),
    ...heading,
  ];
  const space = body.height - heightOf([...top, ...foot]);
  return { blocks: [...top, fixedBlock(Math.max(0, space), []), ...foot] };
}
