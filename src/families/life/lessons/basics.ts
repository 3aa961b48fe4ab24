/** Life from nothing: the opening that every lesson shares, so that each section stands alone. */

import { compose } from "../../../kit/compose.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { arrange, type Panel } from "../draw/panels.ts";
import { nextGeneration } from "../model/grid.ts";
import { EDGES, type Edges } from "../schema.ts";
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

/** As the text names them: B1 is the second cell of the top row. */
export function cellsNamed(...names: readonly string[]): Cell[] {
  return names.map((name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1]);
}

export function rulesOfLife(locale: Locale): Prose[] {
  const say = TEXT.in(locale);
  const cases = CASES.map(
    ([label, rows]): Panel => ({
      rows,
      label: say(label).replace(" ", "\u00a0"),
      framed: [[1, 1]],
    }),
  );
  return [
    { type: "paragraph", text: say("rules.introduction") },
    { type: "list", items: [say("rules.birth"), say("rules.survival"), say("rules.death")] },
    picture(cases, say("rules.cases.caption")),
    picture(history(ROW_OF_THREE, "dead", 2, say), say("rules.blinker.caption")),
  ];
}

/** The edge rules that these puzzles use. */
export function rulesOfEdges(
  puzzles: readonly { readonly edges: Edges }[],
  locale: Locale,
): Prose[] {
  const say = TEXT.in(locale);
  const used = EDGES.filter((edges) => puzzles.some((puzzle) => puzzle.edges === edges));
  return [
    ...used.map((edges): Prose => ({ type: "paragraph", text: say(`rules.edges.${edges}`) })),
    ...(used.includes("torus")
      ? [picture(history(AT_THE_EDGE, "torus", 1, say), say("rules.edges.torus.caption"))]
      : []),
  ];
}

function history(start: Rows, edges: Edges, generations: number, say: SayLife): Panel[] {
  const panels = [{ rows: start, edges, label: say("label.start") }];
  for (let generation = 1; generation <= generations; generation++) {
    const rows = nextGeneration(panels[generation - 1].rows, edges);
    panels.push({ rows, edges, label: say("label.generation", { number: generation }) });
  }
  return panels;
}
