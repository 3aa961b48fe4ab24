/** Life from nothing: the opening that every lesson shares, so that each section stands alone. */

import { compose } from "../../../kit/compose.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { Rows } from "../../../proof/grid.ts";
import { arrange, type Panel } from "../draw/panels.ts";
import { historyOf } from "../model/grid.ts";
import type { Edges } from "../schema.ts";
import { type LifeKey, type SayLife, TEXT } from "../text/index.ts";

/** A passage that any kind's lesson may hold. */
export type Prose = Exclude<Passage, { type: "example" }>;

/** In points. Pictures are read, not written in, so they shrink to whatever room there is. */
const PICTURE_CELL = { smallest: 1, largest: 18 };

const CASES: readonly (readonly [label: LifeKey, rows: Rows])[] = [
  ["rules.cases.born", ["o..", "..o", ".o."]],
  ["rules.cases.survives", ["..o", "oo.", "..."]],
  ["rules.cases.too-few", ["...", ".o.", "..o"]],
  ["rules.cases.too-many", ["oo.", ".oo", "o.."]],
];
const ROW_OF_THREE = [".....", ".....", ".ooo.", ".....", "....."];
const AT_THE_EDGE = [".....", "o....", "o....", "o....", "....."];

export function picture(panels: readonly Panel[], caption: string): Prose {
  const { smallest, largest } = PICTURE_CELL;
  return {
    type: "picture",
    caption,
    draw: (frame) =>
      arrange(panels, frame, smallest, Math.max(largest, frame.leastType * 1.3))?.drawing ??
      compose([]),
  };
}

export function rulesOfLife(locale: Locale): Prose[] {
  const say = TEXT.in(locale);
  return [
    { type: "paragraph", text: say("rules.introduction") },
    { type: "list", items: [say("rules.birth"), say("rules.survival"), say("rules.death")] },
  ];
}

/** For a lesson with no worked example to show the rules at work. */
export function picturesOfLife(locale: Locale): Prose[] {
  const say = TEXT.in(locale);
  const cases = CASES.map(
    ([label, rows]): Panel => ({
      rows,
      label: say(label).replace(" ", "\u00a0"),
      framed: [[1, 1]],
    }),
  );
  return [
    picture(cases, say("rules.cases.caption")),
    picture(history(ROW_OF_THREE, "dead", 2, say), say("rules.blinker.caption")),
  ];
}

/** The reader's task under its heading, as one paragraph of the sentences that apply. */
export function task(say: SayLife, keys: readonly (LifeKey | false)[]): Prose[] {
  return [
    { type: "heading", text: say("lesson.task.heading") },
    { type: "paragraph", text: keys.flatMap((key) => (key ? say(key) : [])).join(" ") },
  ];
}

/** Dead edges need no more than the sentence under each puzzle. */
export function rulesOfEdges(
  puzzles: readonly { readonly edges: Edges }[],
  locale: Locale,
): Prose[] {
  const say = TEXT.in(locale);
  if (puzzles.every(({ edges }) => edges === "dead")) return [];
  return [
    { type: "paragraph", text: say("rules.edges.torus") },
    picture(history(AT_THE_EDGE, "torus", 1, say), say("rules.edges.torus.caption")),
  ];
}

function history(start: Rows, edges: Edges, generations: number, say: SayLife): Panel[] {
  return historyOf(start, edges, generations).map((rows, number) => {
    const label = number === 0 ? say("label.start") : say("label.generation", { number });
    return { rows, edges, label };
  });
}
