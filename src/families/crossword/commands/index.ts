import type { Listing } from "../../../kit/command.ts";

export const commands: readonly Listing[] = [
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
