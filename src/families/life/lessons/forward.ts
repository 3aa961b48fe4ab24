import type { Passage } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import { neighbourCounts } from "../model/grid.ts";
import type { ForwardPuzzle } from "../schema.ts";
import { picture, rulesOfEdges, rulesOfLife } from "./basics.ts";
import { METHOD } from "./method.ts";

const EXAMPLE = {
  puzzle: { edges: "dead", rows: ["..o..", "...o.", ".ooo.", ".....", "....."], generations: 1 },
  solution: { rows: [".....", ".o.o.", "..oo.", "..o..", "....."] },
} as const;

const en = {
  task:
    "Draw the generations that follow the start, one to a grid. The last grid is your answer. " +
    "Always count in the grid before, never in the one that you are drawing.",
  counts: "Neighbours",
  caption:
    "Count each cell's live neighbours. Every 3 is live in the next generation. A 2 is live only " +
    "if it was live already, and all other cells are dead.",
};

const de: typeof en = {
  task:
    "Zeichnen Sie die Generationen, die auf den Start folgen, jede in ihr eigenes Gitter. Das " +
    "letzte ist Ihre Lösung. Zählen Sie immer im vorigen Gitter, nie in dem, das Sie gerade füllen.",
  counts: "Nachbarn",
  caption:
    "Zählen Sie die lebenden Nachbarn jeder Zelle. Jede 3 lebt in der nächsten Generation, eine 2 " +
    "nur dann, wenn sie schon lebte. Alle anderen Zellen sind tot.",
};

export function forwardLesson(
  puzzles: readonly ForwardPuzzle[],
  language: Language,
): Passage<"life-forward">[] {
  const [words, method] = [{ en, de }[language], METHOD[language]];
  const { rows, edges } = EXAMPLE.puzzle;
  const worked = [
    { rows, label: "Start" },
    { rows: neighbourCounts(rows, edges), label: words.counts, isPlain: true },
    { rows: EXAMPLE.solution.rows, label: "Generation 1" },
  ];
  return [
    ...rulesOfLife(language),
    { type: "heading", text: method.task },
    { type: "paragraph", text: words.task },
    ...rulesOfEdges(puzzles, language),
    { type: "example", ...EXAMPLE },
    { type: "heading", text: method.firstSteps },
    picture(worked, words.caption),
  ];
}
