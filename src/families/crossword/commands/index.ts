import type { Listing } from "../../../terminal/command.ts";

export const crosswordEntries: readonly Listing[] = [
  {
    usage: "crossword",
    summary: "Fill or compose a crossword",
    entries: [
      {
        usage: "fill <grid>",
        summary: "Fill a diagram from a word list",
        load: () => import("./fill.ts"),
      },
      {
        usage: "compose",
        summary: "Build a crossword in dialogue at the terminal",
        load: () => import("./compose.ts"),
      },
    ],
  },
];
