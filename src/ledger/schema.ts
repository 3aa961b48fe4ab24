import type { Database } from "./database.ts";

/** "PzLg", which tells a ledger from any other SQLite file. */
export const APPLICATION_ID = 0x507a4c67;

/**
 * Step `n` takes a ledger from version `n` to `n + 1`, and a new ledger takes every step.
 * A released step never changes: add another.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE ledger.runs (
     run INTEGER PRIMARY KEY,
     fingerprint TEXT NOT NULL UNIQUE,
     name TEXT NOT NULL,
     title TEXT,
     series TEXT,
     seed TEXT,
     folder TEXT,
     started TEXT NOT NULL,
     finished TEXT
   ) STRICT;

   -- A section's next slot, and what was dropped on the way to it.
   CREATE TABLE ledger.cursors (
     run INTEGER NOT NULL REFERENCES runs,
     section INTEGER NOT NULL,
     slot INTEGER NOT NULL,
     tally TEXT NOT NULL,
     PRIMARY KEY (run, section)
   ) STRICT;

   -- A replaced puzzle stays, since proof copies of it exist.
   CREATE TABLE ledger.puzzles (
     id TEXT NOT NULL UNIQUE,
     run INTEGER NOT NULL REFERENCES runs,
     section INTEGER NOT NULL,
     slot INTEGER NOT NULL,
     kind TEXT NOT NULL,
     grade TEXT,
     replaced INTEGER NOT NULL DEFAULT 0,
     checksum INTEGER NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE UNIQUE INDEX ledger.book_order ON puzzles (run, section, slot) WHERE NOT replaced;

   -- The ids of imported records that came under another name than their canonical one.
   CREATE TABLE ledger.aliases (
     alias TEXT NOT NULL,
     id TEXT NOT NULL REFERENCES puzzles (id),
     PRIMARY KEY (alias, id)
   ) STRICT, WITHOUT ROWID;`,

  `-- What a job is, whichever version made it. An older run gets it when its job is next run.
  ALTER TABLE runs ADD COLUMN volume TEXT;
  -- What {date} stood for. An older run has none.
  ALTER TABLE runs ADD COLUMN date TEXT;
  ALTER TABLE runs ADD COLUMN fills_stock INTEGER NOT NULL DEFAULT 0;

  -- Lists the kinds that a ledger holds without reading its records.
  CREATE INDEX ledger.by_kind ON puzzles (kind);

  -- A puzzle that a book has taken stays, so that the run that made it keeps its list.
  CREATE TABLE ledger.stock (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    run INTEGER NOT NULL REFERENCES runs,
    section INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    kind TEXT NOT NULL,
    grade TEXT,
    taken INTEGER NOT NULL DEFAULT 0,
    params TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (run, section, slot)
  ) STRICT;
  CREATE INDEX ledger.stock_left ON stock (kind) WHERE NOT taken;
  CREATE TRIGGER ledger.take_from_stock AFTER INSERT ON puzzles BEGIN
    UPDATE stock SET taken = 1 WHERE id = NEW.id;
  END;`,
];

export function versionOf(database: Database): number {
  return database.pragma("user_version") as number;
}

/** Takes the steps that a ledger lacks: all of them or, if one fails, none. */
export function migrate(database: Database, steps: readonly string[]): void {
  if (versionOf(database) === steps.length) return;
  database.transaction(() => {
    // Asked again under the lock, as another run may have got here first.
    for (const step of steps.slice(versionOf(database))) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  });
}
