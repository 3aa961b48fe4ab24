import type { Listing } from "../../kit/command.ts";

export const certifyCommands: readonly Listing[] = [
  {
    usage: "verify [files..]",
    summary: "Check records, other tools' puzzle files or a finished PDF",
    load: () => import("./verify.ts"),
  },
  {
    usage: "recheck [files..]",
    summary: "Check stored .cnf and .drup proofs against their records, with no solver",
    load: () => import("./recheck.ts"),
  },
  {
    usage: "grade [files..]",
    summary: "Say how hard anyone's puzzles are, with a grade and a score",
    load: () => import("./grade.ts"),
  },
  {
    usage: "import [files..]",
    summary: "Turn other tools' puzzle files into records",
    load: () => import("./import.ts"),
  },
  {
    usage: "export [files..]",
    summary: "Write each puzzle as a picture, a formula or another tool's file",
    load: () => import("./export.ts"),
  },
  {
    usage: "repair [files..]",
    summary: "Make an ambiguous puzzle unique, with the fewest givens or changes found",
    load: () => import("./repair.ts"),
  },
];
