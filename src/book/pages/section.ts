/** The pages of one section: its opener, and its puzzles from wherever that ends. */

import type { Design } from "../design.ts";
import type { BookPuzzle, Chapter } from "../manuscript.ts";
import { type Block, fixedBlock, heightOf, type Part, pagesOf } from "./flow.ts";
import { countOf, type Slots } from "./grid.ts";
import { chapterAnchor, type Warn } from "./lessons.ts";
import { filledHeight, inlineBlocks, openerOf, openerPart, withTailpiece } from "./openers.ts";
import { arrangePuzzles, type Pageful, pagefulsOf, puzzleParts, puzzleSlots } from "./puzzles.ts";
import { drawnIn, unadorned } from "./slot.ts";

/** The opener's own pages, and the puzzles that share a page with the rest of it. */
interface Opening {
  readonly parts: readonly Part[];
  readonly first?: Pageful;
}

export function sectionParts(
  chapter: Chapter,
  mostPerPage: number,
  whole: Design,
  warn: Warn,
): Part[] {
  const { title, entries } = chapter;
  const { perPage, singleSided } = whole.spec.edition;
  const design = roomyEnough(chapter, whole, warn);
  const arranged = arrangePuzzles(entries, mostPerPage, design);
  const count = countOf(arranged.slots);
  if (count < (perPage ?? 0)) {
    warn(`"${title}" does not fit ${perPage} to a page, and has ${count}.`);
  }
  const { parts, first } = openingOf(chapter, arranged.slots, design, warn);
  const taken = first?.entries.length ?? 0;
  const rest = pagefulsOf(entries.slice(taken), {
    ...arranged,
    heights: arranged.heights.slice(taken),
  });
  const pagefuls = first ? [first, ...rest] : rest;
  if (parts.length === 0 && !first) {
    const anchors = [{ name: chapterAnchor(chapter), bookmark: title }];
    pagefuls[0] = { ...pagefuls[0], above: [fixedBlock(0, [], { anchors })] };
  }
  const puzzles = puzzleParts(pagefuls, { head: title }, design);
  const alone = (part: Part): Part => ({ side: "right", ...part, hasBareBack: true });
  return [...parts, ...(singleSided ? puzzles.map(alone) : puzzles)];
}

/** A design's frames and headings give way where they would cost a puzzle its page. */
function roomyEnough({ title, entries }: Chapter, design: Design, warn: Warn): Design {
  const { frame, headings } = design.look;
  if (frame === "none" && headings === "line") return design;
  const pagesIn = (tried: Design, entry: BookPuzzle): number => {
    const fitted = drawnIn(entry, puzzleSlots(1, tried)[0], tried);
    return fitted.status === "drawn" ? fitted.drawings.length : Infinity;
  };
  const bare = unadorned(design);
  const suffers = (tried: Design): boolean =>
    entries.some((entry) => {
      const pages = pagesIn(tried, entry);
      return pages > 1 && pages > pagesIn(bare, entry);
    });
  if (!suffers(design)) return design;
  const unframed: Design = { ...design, look: { ...design.look, frame: "none" } };
  const isEnough = frame !== "none" && !suffers(unframed);
  warn(`"${title}" needs its whole page, so it has ${isEnough ? "no frames" : "plain headings"}.`);
  return isEnough ? unframed : bare;
}

function openingOf(chapter: Chapter, slots: Slots, design: Design, warn: Warn): Opening {
  const { body, spec } = design;
  const opener = openerOf(chapter, design);
  if (opener === "none") return { parts: [] };
  if (opener === "inline") {
    const first = pagefulUnder(inlineBlocks(chapter, design), chapter, slots, false, design);
    if (first) return { parts: [], first };
    warn(`The rules of "${chapter.title}" leave no room for its first puzzle, and have a page.`);
  }
  const part = openerPart(chapter, design, warn);
  const pages = pagesOf(part, body.height);
  const last = pages[pages.length - 1];
  // Puzzles fill the page that a lesson has run over on to.
  const runsOver = pages.length > 1 && filledHeight(last) < body.height * 0.6;
  const tail = last.blocks.map(({ block }, at) => (at === 0 ? { ...block, gap: 0 } : block));
  const above = [...tail, fixedBlock(design.type.display, [])];
  const first =
    runsOver && !spec.edition.singleSided
      ? pagefulUnder(above, chapter, slots, true, design)
      : undefined;
  if (!first) return { parts: [withTailpiece(part, design)] };
  return { parts: [{ ...part, blocks: part.blocks.slice(0, -tail.length) }], first };
}

/** As many of the section's rows as have room under `above`. */
function pagefulUnder(
  above: readonly Block[],
  { entries }: Chapter,
  usual: Slots,
  mustBeRoomy: boolean,
  design: Design,
): Pageful | undefined {
  const [page] = puzzleSlots(1, design);
  const room = page.height - heightOf(above);
  if (room < page.height / 4) return undefined;
  const { columns, gap } = usual;
  const choices = Array.from({ length: usual.rows }, (_, fewer): Slots => {
    const rows = usual.rows - fewer;
    return { ...usual, rows, height: (room - (rows - 1) * gap) / rows };
  });
  for (const slots of choices) {
    const first = entries.slice(0, slots.rows * columns);
    const mayBeTight = !mustBeRoomy && slots.rows === 1;
    const heights = first.flatMap((entry) => {
      const fitted = drawnIn(entry, slots, design);
      const suits = fitted.status === "drawn" && (fitted.isRoomy || mayBeTight);
      return suits && fitted.drawings.length === 1 ? [[fitted.drawings[0].height]] : [];
    });
    if (heights.length === first.length) return { above, slots, entries: first, heights };
  }
  return undefined;
}
