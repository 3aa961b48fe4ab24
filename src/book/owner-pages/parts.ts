/** Places each of the owner's pages: a short one like a dedication, a long one like a chapter. */

import type { Design } from "../design.ts";
import { type Block, fixedBlock, heightOf, type Part } from "../pages/flow.ts";
import type { Warn } from "../pages/lessons.ts";
import { partTitle } from "../pages/prose.ts";
import { matterBlocks } from "./blocks.ts";
import type { Matter, OwnerPage } from "./load.ts";
import { plainText } from "./rich-text.ts";

/** Centred text is hard to read in longer paragraphs, or on a fuller page. */
const CENTRED = { paragraph: 280, item: 80, page: 700 };
/** The share of the spare height above a centred page. The true middle looks too low. */
const SINK = 0.33;

export function ownerParts(end: "front" | "back", design: Design, warn: Warn): Part[] {
  return (design.spec.ownerPages?.[end] ?? []).map(
    (page) => centredPart(page, design, warn) ?? runningPart(page, design, warn),
  );
}

function centredPart({ matter }: OwnerPage, design: Design, warn: Warn): Part | undefined {
  const length = matter.reduce((sum, each) => sum + lengthOf(each), 0);
  if (length > CENTRED.page || !matter.every(mayBeCentred)) return undefined;
  const [first, ...rest] = matter.flatMap((each) => matterBlocks(each, "centred", design, warn));
  const blocks: Block[] = [{ ...first, gap: 0 }, ...rest];
  const spare = design.body.height - heightOf(blocks);
  return spare < 0 ? undefined : { blocks: [fixedBlock(spare * SINK, []), ...blocks] };
}

function lengthOf(matter: Matter): number {
  return "spans" in matter ? plainText(matter.spans).length : 0;
}

/** A plain list of short items, such as of other books, is centred without its bullets. */
function mayBeCentred(matter: Matter): boolean {
  if (matter.type !== "paragraph") return true;
  if (matter.depth > 1 || typeof matter.marker === "number") return false;
  return lengthOf(matter) <= (matter.marker ? CENTRED.item : CENTRED.paragraph);
}

/** A heading at its top is set as the design sets a part's title. */
function runningPart({ key, matter }: OwnerPage, design: Design, warn: Warn): Part {
  const [first] = matter;
  const head = first.type === "heading" ? plainText(first.spans).replaceAll("\n", " ") : "";
  const title = head ? partTitle(head, design, { name: key, bookmark: head }) : [];
  const rest = matter.slice(head ? 1 : 0);
  const blocks = rest.flatMap((each) => matterBlocks(each, "running", design, warn));
  return { head, blocks: [...title, ...blocks], isTitled: true };
}
