import type { Listing } from "../../../kit/command.ts";

export const commands: readonly Listing[] = [
  {
    usage: "life",
    summary: "Run, identify and search Game of Life patterns",
    entries: [
      {
        usage: "run <file>",
        summary: "Run a pattern, and print it, play it or save pictures of it",
        load: () => import("./run.ts"),
      },
      {
        usage: "identify <file>",
        summary: "Tell what a pattern is, or what becomes of it",
        load: () => import("./identify.ts"),
      },
      { usage: "soup", summary: "Print a random board", load: () => import("./soup.ts") },
      {
        usage: "census",
        summary: "Count the objects that random soups settle into",
        load: () => import("./census.ts"),
      },
    ],
  },
];
