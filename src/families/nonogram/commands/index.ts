import type { Listing } from "../../../kit/command.ts";

export const commands: readonly Listing[] = [
  {
    usage: "nonogram",
    summary: "Look through the pictures that nonograms hide",
    entries: [
      {
        usage: "pictures",
        summary: "List the bundled pictures, or show those of one size",
        load: () => import("./pictures.ts"),
      },
    ],
  },
];
