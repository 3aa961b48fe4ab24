import type { Family } from "../../kit/family.ts";

export const nonogram: Family = {
  name: "nonogram",
  checkers: async () => Object.values(await import("./check/index.ts")),
  kinds: async () => (await import("./kinds.ts")).kinds,
  formats: async () => (await import("./formats/index.ts")).formats,
  commands: [
    {
      usage: "nonogram",
      summary: "Look through the pictures that nonograms hide",
      entries: [
        {
          usage: "pictures",
          summary: "List the bundled pictures, or show those of one size",
          load: () => import("./commands/pictures.ts"),
        },
      ],
    },
  ],
};
