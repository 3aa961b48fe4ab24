import type { Listing } from "../../terminal/command.ts";

export const printEntries: readonly Listing[] = [
  {
    usage: "print <records>",
    summary: "Check stored records, then typeset them as a book",
    load: () => import("./print.ts"),
  },
];
