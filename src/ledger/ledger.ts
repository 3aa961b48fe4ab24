import { crc32 } from "node:zlib";
import type { Grade, KindName } from "../proof/record.ts";
import type { Database } from "./database.ts";
import { damaged, ledgerError, openDatabase } from "./file.ts";

/** A proved puzzle as the ledger takes it. */
export interface ProvedPuzzle {
  /** The canonical id, which copies of a puzzle share. */
  readonly id: string;
  readonly kind: KindName;
  readonly grade?: Grade;
  /** Its line of `puzzles.jsonl`. */
  readonly record: string;
}

/** A place in the book of a run. Sections and slots count from 0. */
export interface Position {
  readonly run: number;
  readonly section: number;
  readonly slot: number;
}

export interface RunDetails {
  /** Equal for jobs that give the same puzzles. */
  readonly fingerprint: string;
  /** Equal for jobs of one title, seed and list of sections, in any version. */
  readonly volume?: string;
  readonly name: string;
  readonly title?: string;
  readonly series?: string;
  readonly seed?: string;
  readonly date?: string;
  readonly folder?: string;
  readonly fillsStock?: boolean;
}

interface StoredRow {
  readonly record: string;
  readonly checksum: number;
}

/** Opens a ledger for as long as `use` takes, which must not wait for anything. */
export function usingLedger<Result>(file: string, use: (ledger: Ledger) => Result): Result {
  const ledger = new Ledger(file);
  try {
    return use(ledger);
  } finally {
    ledger.close();
  }
}

/** The accepted puzzles of a job or of a whole series. No id is in it twice. */
export class Ledger {
  readonly #database: Database;

  constructor(readonly file: string) {
    this.#database = openDatabase(file);
  }

  close(): void {
    this.#database.close();
  }

  /** Other runs see all of `work` or none of it, and cannot write while it lasts. */
  transaction<Result>(work: () => Result): Result {
    return this.#guarded(() => this.#database.transaction(work));
  }

  /** The run with this fingerprint and the folder it was last made in, if there is one. */
  findRun(fingerprint: string): { run: number; folder: string | null } | undefined {
    return this.get("SELECT run, folder FROM runs WHERE fingerprint = ?", fingerprint);
  }

  /** The number of this job's run, which is an earlier one's if the job has been run before. */
  beginRun(details: RunDetails): number {
    const { fingerprint, volume, name, title, series, seed, date, folder, fillsStock } = details;
    const sql = `INSERT INTO runs
      (fingerprint, volume, name, title, series, seed, date, folder, fills_stock, started)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (fingerprint) DO UPDATE SET folder = excluded.folder, volume = excluded.volume
      RETURNING run`;
    const values = [fingerprint, volume, name, title, series, seed, date, folder];
    const started = new Date().toISOString();
    return this.transaction(
      () => this.get(sql, ...values, fillsStock ? 1 : 0, started) as { run: number },
    ).run;
  }

  /** Makes a run that of another job, which so has its puzzles. */
  renameRun(run: number, details: Pick<RunDetails, "fingerprint" | "volume" | "title">): void {
    const sql = "UPDATE runs SET fingerprint = ?, volume = ?, title = ? WHERE run = ?";
    this.change(sql, details.fingerprint, details.volume, details.title, run);
  }

  /** Once this returns, the run's puzzles would survive a power cut. */
  finishRun(run: number): void {
    this.#database.pragma("synchronous = FULL");
    this.change("UPDATE runs SET finished = ? WHERE run = ?", new Date().toISOString(), run);
    this.#database.pragma("synchronous = NORMAL");
  }

  /** Those of these ids that are not new, as a book or the stock has them. */
  knownAmong(ids: readonly string[]): Set<string> {
    // One query for all, since calling the driver costs more than a look in an index.
    const sql = `SELECT value AS id FROM json_each(?) AS asked
      WHERE EXISTS (SELECT 1 FROM puzzles WHERE puzzles.id = asked.value)
      OR EXISTS (SELECT 1 FROM stock WHERE stock.id = asked.value)`;
    const rows = ids.length > 0 ? this.all<{ id: string }>(sql, JSON.stringify(ids)) : [];
    return new Set(rows.map(({ id }) => id));
  }

  /** Whether it is in a book, or was until it was replaced. */
  isUsed(id: string): boolean {
    return this.get("SELECT 1 FROM puzzles WHERE id = ?", id) !== undefined;
  }

  add({ run, section, slot }: Position, { id, kind, grade, record }: ProvedPuzzle): void {
    const sql = `INSERT INTO puzzles (id, run, section, slot, kind, grade, checksum, record)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
    this.change(sql, id, run, section, slot, kind, grade, crc32(record), record);
  }

  /** Changes the record of a puzzle, whose id stays. */
  rewrite(id: string, record: string): void {
    this.change(
      "UPDATE puzzles SET checksum = ?, record = ? WHERE id = ?",
      crc32(record),
      record,
      id,
    );
  }

  addAlias(alias: string, id: string): void {
    this.change("INSERT OR IGNORE INTO aliases VALUES (?, ?)", alias, id);
  }

  /** Frees a puzzle's place in its book. Its id stays taken. */
  retire(id: string): void {
    this.change("UPDATE puzzles SET replaced = 1 WHERE id = ?", id);
  }

  /** Gives a replaced puzzle its place again, and retires the one that has it now. */
  reinstate(id: string): void {
    const place = "(run, section, slot) = (SELECT run, section, slot FROM puzzles WHERE id = ?)";
    this.transaction(() => {
      this.change(`UPDATE puzzles SET replaced = 1 WHERE ${place}`, id);
      this.change("UPDATE puzzles SET replaced = 0 WHERE id = ?", id);
    });
  }

  cursor(run: number, section: number): { slot: number; tally: string } | undefined {
    return this.get("SELECT slot, tally FROM cursors WHERE run = ? AND section = ?", run, section);
  }

  moveCursor({ run, section, slot }: Position, tally: string): void {
    this.change("REPLACE INTO cursors VALUES (?, ?, ?, ?)", run, section, slot, tally);
  }

  /** The puzzle at a place. Its record is left out if it is longer than `mostBytes`. */
  puzzleAt(
    { run, section, slot }: Position,
    mostBytes = Number.MAX_SAFE_INTEGER,
  ): { id: string; grade?: Grade; record?: string } {
    const sql = `SELECT id, grade, checksum, iif(octet_length(record) <= ?, record, '') AS record
      FROM ${this.#puzzlesOf(run)} AND section = ? AND slot = ?`;
    const row = this.get<StoredRow & { id: string; grade: Grade | null }>(
      sql,
      mostBytes,
      run,
      section,
      slot,
    );
    if (!row) throw damaged(this.file);
    return {
      id: row.id,
      grade: row.grade ?? undefined,
      record: row.record ? this.intact(row) : undefined,
    };
  }

  /** A run's records in book order. */
  records(run: number): Generator<string> {
    return this.recordsFrom(`${this.#puzzlesOf(run)} ORDER BY section, slot`, run);
  }

  /** The records of one kind in a run, in book order. */
  recordsOfKind(run: number, kind: string): Generator<string> {
    return this.recordsFrom(
      "puzzles WHERE run = ? AND kind = ? AND NOT replaced ORDER BY section, slot",
      run,
      kind,
    );
  }

  /** The records of one kind in all other runs, the oldest first. */
  recordsElsewhere(run: number, kind: string): Generator<string> {
    return this.recordsFrom(
      "puzzles WHERE run <> ? AND kind = ? ORDER BY run, section, slot",
      run,
      kind,
    );
  }

  /** The last so many of those. */
  latestElsewhere(run: number, kind: string, most: number): string[] {
    const rows = "puzzles WHERE run <> ? AND kind = ? ORDER BY run DESC, section DESC, slot DESC";
    return [...this.recordsFrom(`${rows} LIMIT ?`, run, kind, most)].reverse();
  }

  /** Where a run has puzzles of one kind, in book order. */
  placesOfKind(run: number, kind: string): { id: string; section: number; slot: number }[] {
    const rows = `${this.#puzzlesOf(run)} AND kind = ? ORDER BY section, slot`;
    return this.all(`SELECT id, section, slot FROM ${rows}`, run, kind);
  }

  /** The table and the condition that give a run's puzzles. They take the run's number. */
  #puzzlesOf(run: number): string {
    const fillsStock = this.get("SELECT 1 FROM runs WHERE run = ? AND fills_stock", run);
    return fillsStock ? "stock WHERE run = ?" : "puzzles WHERE run = ? AND NOT replaced";
  }

  /** The records in the rows that follow `FROM` in a query. */
  *recordsFrom(rows: string, ...values: readonly unknown[]): Generator<string> {
    const sql = `SELECT record, checksum FROM ${rows}`;
    try {
      for (const row of this.#database.walk<StoredRow>(sql, ...values)) {
        yield this.intact(row);
      }
    } catch (error) {
      throw ledgerError(error, this.file);
    }
  }

  /** SQLite notices damage to its own structure, but not to the text that it holds. */
  intact({ record, checksum }: StoredRow): string {
    if (crc32(record) !== checksum) throw damaged(this.file);
    return record;
  }

  get<Row>(sql: string, ...values: readonly unknown[]): Row | undefined {
    return this.#guarded(() => this.#database.get<Row>(sql, ...values));
  }

  all<Row>(sql: string, ...values: readonly unknown[]): Row[] {
    return this.#guarded(() => this.#database.all<Row>(sql, ...values));
  }

  change(sql: string, ...values: readonly unknown[]): void {
    this.#guarded(() => this.#database.run(sql, ...values));
  }

  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw ledgerError(error, this.file);
    }
  }
}
