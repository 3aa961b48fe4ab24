import type { Listing } from "../../kit/command.ts";

export const printCommands: readonly Listing[] = [
  {
    usage: "print <records>",
    summary: "Check stored records, then typeset them as a book",
    load: () => import("./print.ts"),
  },
  {
    usage: "pictures",
    summary: "List the bundled pictures",
    load: () => import("./pictures.ts"),
  },
];
