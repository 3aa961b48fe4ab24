import type { Listing } from "../../kit/command.ts";

const ledgerCommands: readonly Listing[] = [
  {
    usage: "runs <ledger>",
    summary: "List the runs of a series",
    load: () => import("./ledger/runs.ts"),
  },
  {
    usage: "stats <ledger>",
    summary: "Check the file, and count its puzzles and its stock by kind and grade",
    load: () => import("./ledger/stats.ts"),
  },
  {
    usage: "find <ledger> <id>",
    summary: "Say where a puzzle was printed, and print its record",
    load: () => import("./ledger/find.ts"),
  },
  {
    usage: "import <ledger> <records..>",
    summary: "Add earlier volumes, so that their puzzles never come again",
    load: () => import("./ledger/import.ts"),
  },
  {
    usage: "export <ledger>",
    summary: "Print its records, one a line",
    load: () => import("./ledger/export.ts"),
  },
  {
    usage: "backup <ledger> <file>",
    summary: "Copy it safely, even while jobs run",
    load: () => import("./ledger/backup.ts"),
  },
];

export const jobCommands: readonly Listing[] = [
  {
    usage: "run <config>",
    summary: "Make, prove and print the book that a config describes",
    load: () => import("./run.ts"),
  },
  {
    usage: "make <kind>",
    summary: "The same for one kind of puzzle, with no config",
    load: () => import("./make.ts"),
  },
  {
    usage: "init [dir]",
    summary: "Write a starter config and word list",
    load: () => import("./init.ts"),
  },
  {
    usage: "kinds [kind]",
    summary: "List the kinds of puzzle, with their params and defaults",
    load: () => import("./kinds.ts"),
  },
  {
    usage: "text",
    summary: "List the book's own words, with the keys that replace them",
    load: () => import("./text.ts"),
  },
  {
    usage: "schema",
    summary: "Print the JSON Schema of a config, for editors",
    load: () => import("./schema.ts"),
  },
  {
    usage: "edit <folder>",
    summary: "Leaf through a finished book in the browser, and change it there",
    load: () => import("./edit.ts"),
  },
  {
    usage: "replace <folder> <puzzles..>",
    summary: "Swap puzzles of a finished job for fresh ones",
    load: () => import("./replace.ts"),
  },
  {
    usage: "sheet <folder>",
    summary: "Write a book's titles, captions and clues to edits.csv, for editing",
    load: () => import("./sheet.ts"),
  },
  { usage: "ledger", summary: "Look into the memory of a series", entries: ledgerCommands },
  { usage: "worker", summary: "Serve jobs from a queue", load: () => import("./worker.ts") },
];
