/**
 * One SQLite file, behind the few calls that we need. Only this module knows the driver, whose API
 * is that of `node:sqlite`.
 *
 * The driver cannot finalise a statement, and a connection that has any stays open until they are
 * collected, with its locks and its `-wal` file. So the file is attached, as `ledger`, to a database
 * in memory: detaching it closes it at once. A `CREATE` must therefore name `ledger`.
 */

import { resolve } from "node:path";
import { DatabaseSync, type StatementSyncInstance } from "@photostructure/sqlite";

export class Database {
  readonly #connection;
  readonly #statements = new Map<string, StatementSyncInstance>();
  /** The driver's iterator does not hold its statement, and would read freed memory without this. */
  readonly #walks = new Map<Iterator<unknown>, StatementSyncInstance>();

  /** Makes the file if there is none. `waitMs` is how long to wait for another's transaction. */
  constructor(
    readonly file: string,
    waitMs = 0,
  ) {
    this.#connection = new DatabaseSync(":memory:", { timeout: waitMs });
    try {
      // In full, or a name that starts with `file:` would be read as a URL.
      this.run("ATTACH ? AS ledger", resolve(file));
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    for (const walk of this.#walks.keys()) walk.return?.();
    this.#rollBack();
    this.exec("DETACH ledger");
    this.#connection.close();
  }

  exec(statements: string): void {
    this.#connection.exec(statements);
  }

  /** Reads or sets one of the file's pragmas, and gives its first value. */
  pragma(text: string): unknown {
    const [row] = this.#connection.prepare(`PRAGMA ledger.${text}`).all();
    return row && Object.values(row)[0];
  }

  run(sql: string, ...values: readonly unknown[]): void {
    this.#prepared(sql).run(...bound(values));
  }

  get<Row>(sql: string, ...values: readonly unknown[]): Row | undefined {
    return this.#prepared(sql).get(...bound(values));
  }

  all<Row>(sql: string, ...values: readonly unknown[]): Row[] {
    return this.#prepared(sql).all(...bound(values));
  }

  /** Rows one at a time. Each walk has its own statement, so that two can overlap. */
  *walk<Row>(sql: string, ...values: readonly unknown[]): Generator<Row> {
    const statement = this.#connection.prepare(sql);
    const rows = statement.iterate(...bound(values));
    this.#walks.set(rows, statement);
    try {
      yield* rows;
    } finally {
      this.#walks.delete(rows);
    }
  }

  /** Others see all of `work` or none of it, and cannot write while it lasts. An inner one joins it. */
  transaction<Result>(work: () => Result): Result {
    if (this.#connection.isTransaction) return work();
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      this.#rollBack();
    }
  }

  #rollBack(): void {
    if (this.#connection.isTransaction) this.exec("ROLLBACK");
  }

  #prepared(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function bound(values: readonly unknown[]): unknown[] {
  return values.map((value) => value ?? null);
}

/** SQLite's result codes, with its words for each, which are all that some of the driver's errors have. */
const FAULTS = {
  busy: [5, "database is locked"],
  readOnly: [8, "attempt to write a readonly database"],
  io: [10, "disk I/O error"],
  corrupt: [11, "database disk image is malformed"],
  full: [13, "database or disk is full"],
  cannotOpen: [14, "unable to open database"],
  notDatabase: [26, "file is not a database"],
} as const;

export type Fault = keyof typeof FAULTS;

/** What went wrong with the file, where an error is not a bug. */
export function faultOf(error: unknown): Fault | undefined {
  const { code, errcode = 0, message } = error as Error & { code?: string; errcode?: number };
  if (code !== "ERR_SQLITE_ERROR") return undefined;
  return (Object.keys(FAULTS) as Fault[]).find((fault) => {
    const [number, words] = FAULTS[fault];
    // The higher bits only refine the code.
    return (errcode & 0xff) === number || message.startsWith(words);
  });
}
