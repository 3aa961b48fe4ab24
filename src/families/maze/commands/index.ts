import type { Listing } from "../../../kit/command.ts";

export const commands: readonly Listing[] = [
  {
    usage: "maze",
    summary: "Work with one maze",
    entries: [
      {
        usage: "solve <file>",
        summary: "Show the way through a maze, or watch the search for it",
        load: () => import("./solve.ts"),
      },
    ],
  },
];
