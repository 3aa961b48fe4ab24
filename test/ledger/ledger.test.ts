import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { identify } from "../../src/kit/identity.ts";
import { backUp } from "../../src/ledger/backup.ts";
import { Database } from "../../src/ledger/database.ts";
import { createLedger, openDatabase } from "../../src/ledger/file.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { isLocked, tryLock } from "../../src/ledger/lock.ts";
import { checkWhole, countByKind, findPuzzles, listRuns } from "../../src/ledger/queries.ts";
import { MIGRATIONS, versionOf } from "../../src/ledger/schema.ts";
import { snapshot } from "../run/jobs.ts";
import { kindNamed } from "../support/catalogue.ts";
import { fixture, ROOT, scratch } from "../support/cli.ts";

const COUNT = 200;

function filled() {
  const file = join(scratch(), "series.sqlite");
  expect([createLedger(file), createLedger(file)]).toEqual([true, false]);
  const ledger = new Ledger(file);
  const run = ledger.beginRun({ fingerprint: "f", name: "book" });
  ledger.transaction(() => {
    for (let slot = 0; slot < COUNT; slot++) {
      ledger.add(
        { run, section: 0, slot },
        { id: `maze-${slot}`, kind: "maze", record: `record ${slot} `.repeat(20) },
      );
    }
  });
  ledger.close();
  return file;
}

function alter(file: string, sql: string) {
  const database = new Database(file);
  database.exec(sql);
  database.close();
}

describe("migration", () => {
  const addShelf = "ALTER TABLE puzzles ADD shelf TEXT; UPDATE puzzles SET shelf = kind";

  test("an older ledger takes the steps that it lacks, once, and keeps its puzzles", () => {
    const file = filled();
    openDatabase(file, [...MIGRATIONS, addShelf]).close();
    const database = openDatabase(file, [...MIGRATIONS, addShelf]);
    expect(versionOf(database)).toBe(MIGRATIONS.length + 1);
    expect(database.all("SELECT 1 FROM puzzles WHERE shelf = 'maze'")).toHaveLength(COUNT);
    database.close();
  });

  test.each(["0.1.sqlite", "0.1-jobs/series.sqlite"])(
    "killed half way, %s is as it was, and is migrated next time",
    (name) => {
      const file = join(scratch(), "old.sqlite");
      copyFileSync(fixture(`released/${name}`), file);
      const contents = () => {
        const database = new Database(file);
        const found = [versionOf(database), database.all("SELECT * FROM puzzles")];
        database.close();
        return found;
      };
      const [version, puzzles] = contents();
      // With so small a cache, part of the step is in the log when the kill comes.
      const killed = `
      import { Database } from "./dist/ledger/database.js";
      import { Ledger } from "./dist/ledger/ledger.js";
      const { exec } = Database.prototype;
      Database.prototype.exec = function (sql) {
        if (!sql.includes("CREATE TABLE")) return exec.call(this, sql);
        this.pragma("cache_size = 1");
        exec.call(this, sql.slice(0, sql.indexOf("CREATE TRIGGER")));
        process.kill(process.pid, "SIGKILL");
      };
      new Ledger(process.argv[1]);`;
      const { signal } = spawnSync(process.execPath, ["--input-type=module", "-e", killed, file], {
        cwd: ROOT,
      });
      expect([version, signal]).toEqual([1, "SIGKILL"]);
      expect(contents()).toEqual([1, puzzles]);

      const ledger = new Ledger(file);
      checkWhole(ledger);
      ledger.close();
      expect(contents()).toEqual([2, puzzles]);
    },
  );

  test("a step that fails undoes those before it", () => {
    const file = filled();
    const before = snapshot(dirname(file));
    expect(() => openDatabase(file, [...MIGRATIONS, addShelf, "DROP TABLE nothing"])).toThrow(
      /nothing/,
    );
    expect(snapshot(dirname(file))).toEqual(before);
  });
});

test("the ledger and records that version 0.1 wrote open whole, verify and keep their ids", () => {
  const file = join(scratch(), "old.sqlite");
  copyFileSync(fixture("released/0.1.sqlite"), file);
  const ledger = new Ledger(file);
  const lines = listRuns(ledger).flatMap(({ run }) => [...ledger.records(run)]);
  expect(`${lines.join("\n")}\n`).toBe(readFileSync(fixture("released/0.1.jsonl"), "utf8"));
  expect(countByKind(ledger)).toHaveLength(10);
  for (const record of lines.map((line) => JSON.parse(line))) {
    expect(checkRecord(record).status).toBe("verified");
    // A canonical form that changed would let a series repeat its older puzzles.
    expect(findPuzzles(ledger, identify(record, kindNamed(record.kind)))).toMatchObject([
      { id: record.id },
    ]);
  }
  ledger.close();
});

describe("a ledger is refused untouched if it is", () => {
  const rewrite = (change: (bytes: Buffer) => Uint8Array | string) => (file: string) =>
    writeFileSync(file, change(readFileSync(file)));
  test.each([
    [
      "newer",
      (file: string) => alter(file, "PRAGMA ledger.user_version = 99"),
      /version 99.*Upgrade/,
    ],
    [
      "another program's",
      (file: string) => alter(file, "PRAGMA ledger.application_id = 0"),
      /not a Puzzlepress ledger/,
    ],
    ["not a database", rewrite(() => "some text\n".repeat(100)), /not a Puzzlepress ledger/],
    ["empty", rewrite(() => ""), /damaged/],
    ["cut short", rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
    ["without its last 100 bytes", rewrite((bytes) => bytes.subarray(0, -100)), /damaged/],
    ["without its last byte", rewrite((bytes) => bytes.subarray(0, -1)), /damaged/],
    [
      "overwritten in the middle",
      rewrite((bytes) => bytes.fill(0xff, 12 * 4096, 13 * 4096)),
      /damaged/,
    ],
  ])("%s", (_, damage, message) => {
    const file = filled();
    damage(file);
    const before = snapshot(dirname(file));
    expect(() => new Ledger(file)).toThrow(message);
    expect(snapshot(dirname(file))).toEqual(before);
  });
});

test("a changed byte inside a record, which SQLite cannot see, is noticed when it is read", () => {
  const file = filled();
  writeFileSync(
    file,
    readFileSync(file, "latin1").replaceAll("record 150", "record 15O"),
    "latin1",
  );
  const ledger = new Ledger(file);
  expect(() => [...ledger.records(1)]).toThrow(/damaged/);
  expect(() => checkWhole(ledger)).toThrow(/damaged/);
  expect(() => backUp(ledger, `${file}.copy`)).toThrow(/damaged/);
  ledger.close();
});

test("a ledger of over 64 MB opens unscanned, and a whole check finds its damage", () => {
  const file = filled();
  writeFileSync(file, readFileSync(file).fill(0xff, 12 * 4096, 13 * 4096));
  truncateSync(file, 65 * 1024 * 1024);
  const ledger = new Ledger(file);
  expect(() => checkWhole(ledger)).toThrow(/damaged/);
  ledger.close();
});

test("a backup holds what was committed, even while another run is in a transaction", () => {
  const file = filled();
  const [writer, reader] = [new Ledger(file), new Ledger(file)];
  writer.retire("maze-0");
  writer.transaction(() => {
    writer.retire("maze-1");
    backUp(reader, `${file}.copy`);
  });
  expect(() => backUp(reader, file)).toThrow(/in use/);
  for (const ledger of [writer, reader]) ledger.close();
  expect(readdirSync(dirname(file))).toEqual(["series.sqlite", "series.sqlite.copy"]);
  const copy = new Ledger(`${file}.copy`);
  expect(countByKind(copy)).toMatchObject([{ puzzles: COUNT, replaced: 1 }]);
  expect(copy.get("PRAGMA ledger.journal_mode")).toEqual({ journal_mode: "wal" });
  copy.close();
});

test("damage that a walk over the records comes upon is named, in a ledger that is open", () => {
  const file = filled();
  const ledger = new Ledger(file);
  ledger.all("PRAGMA shrink_memory");
  writeFileSync(file, readFileSync(file).fill(0xff, 4096));
  expect(() => [...ledger.records(1)]).toThrow(/series.sqlite: the ledger is damaged/);
  ledger.close();
});

test("a walk over the records outlasts a garbage collection", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const ledger = new Ledger(filled());
  const records = ledger.records(1);
  records.next();
  collect();
  await nextTurn();
  expect([...records]).toHaveLength(COUNT - 1);
  ledger.close();
});

test("a closed ledger is one file that holds everything, even if a walk was left half done", () => {
  const file = filled();
  const ledger = new Ledger(file);
  ledger.retire("maze-0");
  ledger.records(1).next();
  ledger.close();
  expect(readdirSync(dirname(file))).toEqual(["series.sqlite"]);
});

test("no ledger is started beside the log of a lost one, which SQLite would play into it", () => {
  const folder = scratch({ "series.sqlite-wal": "left by a crash" });
  expect(() => createLedger(join(folder, "series.sqlite"))).toThrow(/ledger that is gone/);
});

test("a lock is held by one at a time", () => {
  const file = join(scratch(), "lock");
  const lock = tryLock(file);
  expect(lock).toBeDefined();
  expect(isLocked(file)).toBe(true);
  lock?.release();
  expect(isLocked(file)).toBe(false);
});
