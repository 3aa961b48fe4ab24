import type { Listing } from "../../../kit/command.ts";

export const commands: readonly Listing[] = [
  {
    usage: "tetris",
    summary: "Build games from 3-PARTITION, and solve fields",
    entries: [
      {
        usage: "reduce <numbers..>",
        summary: "Print the game for these numbers, with the claim that holds for it",
        load: () => import("./reduce.ts"),
      },
      {
        usage: "solve <field>",
        summary: "Find or count perfect clears, or find the best play",
        load: () => import("./solve.ts"),
      },
    ],
  },
];
