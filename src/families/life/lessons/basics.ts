/** Life from nothing: the opening that every lesson shares, so that each section stands alone. */

import { compose } from "../../../kit/compose.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { arrange, type Panel } from "../draw/panels.ts";
import { nextGeneration } from "../model/grid.ts";
import { EDGES, type Edges } from "../schema.ts";

/** A passage that any kind's lesson may hold. */
export type Prose = Exclude<Passage, { type: "example" }>;

/** In points. Pictures are read, not written in, so they shrink to whatever room there is. */
const PICTURE_CELL = { smallest: 1, largest: 18 };

const CASES: readonly Rows[] = [
  ["o..", "..o", ".o."],
  ["..o", "oo.", "..."],
  ["...", ".o.", "..o"],
  ["oo.", ".oo", "o.."],
];
const ROW_OF_THREE = [".....", ".....", ".ooo.", ".....", "....."];
const AT_THE_EDGE = [".....", "o....", "o....", "o....", "....."];

const en = {
  world:
    "John Conway's Game of Life is played on a grid of cells. Each cell is either live, shown by " +
    "a large disc, or dead, shown by a small dot. Its neighbours are the eight cells that touch " +
    "it at a side or a corner. From one generation to the next, all cells change at the same time:",
  rules: [
    "A dead cell with exactly 3 live neighbours is born: it becomes live.",
    "A live cell with 2 or 3 live neighbours survives.",
    "Every other cell dies, or stays dead.",
  ],
  cases: ["3: born", "2: survives", "1: dies", "4: dies"],
  casesCaption: "The number of live neighbours decides what becomes of the middle cell.",
  blinker:
    "In a row of three, the ends have one neighbour each and die, the middle survives, and " +
    "the cells above and below it have three and are born. Then the same happens on its side.",
  edges: {
    dead: "Where a grid has a solid border, the cells outside it are dead and never come to life.",
    torus:
      "Where a grid has a dashed border, its edges wrap: the left column touches the right " +
      "column, and the top row touches the bottom row. Even the four corners are neighbours.",
  },
  wrapped: "The cell that is born to the left of this column appears at the right edge.",
};

const de: typeof en = {
  world:
    "John Conways Spiel des Lebens, kurz Life, läuft auf einem Gitter ab. Jede Zelle ist entweder " +
    "lebendig (großer Kreis) oder tot (kleiner Punkt). Ihre Nachbarn sind die acht Zellen, die " +
    "sie an einer Seite oder Ecke berühren. Von einer Generation zur nächsten ändern sich alle " +
    "Zellen gleichzeitig:",
  rules: [
    "Eine tote Zelle mit genau 3 lebenden Nachbarn wird geboren.",
    "Eine lebende Zelle mit 2 oder 3 lebenden Nachbarn überlebt.",
    "Jede andere Zelle stirbt oder bleibt tot.",
  ],
  cases: ["3: geboren", "2: überlebt", "1: stirbt", "4: stirbt"],
  casesCaption: "Die Zahl der lebenden Nachbarn entscheidet, was aus der mittleren Zelle wird.",
  blinker:
    "In einer Dreierreihe haben die Enden je einen Nachbarn und sterben, die Mitte überlebt, und " +
    "die Zellen darüber und darunter haben drei und werden geboren. Danach geschieht dasselbe quer.",
  edges: {
    dead: "Hat ein Gitter einen durchgezogenen Rand, so sind und bleiben alle Zellen außerhalb tot.",
    torus:
      "Hat ein Gitter einen gestrichelten Rand, so sind seine Ränder verbunden: Die linke Spalte " +
      "grenzt an die rechte, die oberste Zeile an die unterste. Auch die vier Ecken sind Nachbarn.",
  },
  wrapped: "Die Zelle, die links von dieser Spalte geboren wird, erscheint am rechten Rand.",
};

const WORDS = { en, de };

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

export function rulesOfLife(language: Language): Prose[] {
  const words = WORDS[language];
  const cases = CASES.map(
    (rows, at): Panel => ({
      rows,
      label: words.cases[at].replace(" ", "\u00a0"),
      framed: [[1, 1]],
    }),
  );
  return [
    { type: "paragraph", text: words.world },
    { type: "list", items: words.rules },
    picture(cases, words.casesCaption),
    picture(history(ROW_OF_THREE, "dead", 2), words.blinker),
  ];
}

/** The edge rules that these puzzles use. */
export function rulesOfEdges(
  puzzles: readonly { readonly edges: Edges }[],
  language: Language,
): Prose[] {
  const words = WORDS[language];
  const used = EDGES.filter((edges) => puzzles.some((puzzle) => puzzle.edges === edges));
  return [
    ...used.map((edges): Prose => ({ type: "paragraph", text: words.edges[edges] })),
    ...(used.includes("torus") ? [picture(history(AT_THE_EDGE, "torus", 1), words.wrapped)] : []),
  ];
}

function history(start: Rows, edges: Edges, generations: number): Panel[] {
  const panels = [{ rows: start, edges, label: "Start" }];
  for (let generation = 1; generation <= generations; generation++) {
    const rows = nextGeneration(panels[generation - 1].rows, edges);
    panels.push({ rows, edges, label: `Generation ${generation}` });
  }
  return panels;
}
