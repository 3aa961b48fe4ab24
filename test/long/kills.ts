/**
 * `npm run test:kills -- [KILLS] [SEED]`. A series is taken from a ledger of version 0.1 through its
 * migration, a night that fills the stock, a book that draws on it, and a replacement. That is done
 * once in peace, and then again and again with SIGKILLs. Every kill must leave only what the peaceful
 * round had, and every step must end with its bytes.
 */

import assert from "node:assert/strict";
import { type ChildProcess, fork } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../../src/kit/random.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { checkWhole, exportedRecords } from "../../src/ledger/queries.ts";

const [KILLS, SEED] = [Number(process.argv[2] ?? 1000), process.argv[3] ?? "kills"];
const STEPS = ["migration", "stock", "run", "replace"] as const;
const MOST_KILLS_IN_A_ROW = 4;
const RELEASED = new URL("../fixtures/released/0.1-jobs/series.sqlite", import.meta.url);
const BOOK = ["book/puzzles.jsonl", "book/home.pdf", "book/home.layout.json"];

type Step = (typeof STEPS)[number];
type Calls = { sql: number; file: number };
type Doom = { type: keyof Calls; call: number; isExact: boolean };
type State = ReturnType<typeof stateOf>;

// So small that duplicates are common. The stock has half of what the book's second section wants.
const tiny = { kind: "maze", width: 3, height: 3 };
const wider = { ...tiny, width: 4 };
const series = {
  series: "released",
  ledger: "series.sqlite",
  seed: "s",
  editions: [{ frontMatter: false, perPage: 4 }],
};
const CONFIGS = {
  stock: {
    ...series,
    stock: true,
    sections: [
      { ...tiny, count: 10 },
      { ...wider, count: 2 },
    ],
  },
  book: {
    ...series,
    sections: [tiny, wider].map((section) => ({ ...section, count: 4, from: "stock" })),
  },
};

const root = mkdtempSync(join(tmpdir(), "puzzlepress-kills-"));
const random = seededRandom(SEED);
let victim: ChildProcess | undefined;

function newSeries(): string {
  const folder = join(root, "series");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  cpSync(RELEASED, join(folder, "series.sqlite"));
  for (const [name, config] of Object.entries(CONFIGS)) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(config));
  }
  return folder;
}

/** Gives the step's calls, or nothing if it was killed. A process that survives takes the next step. */
function take(step: Step, folder: string, ids: string[], doom?: Doom): Promise<Calls | undefined> {
  victim ??= fork(new URL("victim.mjs", import.meta.url), {
    execArgv: [],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const child = victim;
  return new Promise<Calls | undefined>((resolve, reject) => {
    child.stdout?.on("data", () => child.kill("SIGKILL"));
    child.on("message", (calls: Calls) => {
      // A kill that comes after the step's end is not counted, and the process is not used again.
      const isDoomed = doom !== undefined && calls[doom.type] >= doom.call;
      if (!isDoomed) return resolve(calls);
      child
        .removeAllListeners("exit")
        .on("exit", () => resolve(calls))
        .kill("SIGKILL");
      victim = undefined;
    });
    child.on("exit", (_, signal) => {
      victim = undefined;
      if (signal === "SIGKILL") resolve(undefined);
      else reject(new Error(`The ${step} failed in ${folder}.`));
    });
    child.send({ step, folder, ids, doom });
  }).finally(() => {
    child
      .removeAllListeners("message")
      .removeAllListeners("exit")
      .stdout?.removeAllListeners("data");
  });
}

/** The ledger is read from a copy, so that it is the next run that has to recover it. */
function stateOf(folder: string) {
  const copy = mkdtempSync(join(root, "copy-"));
  for (const name of readdirSync(folder).filter((name) => /\.sqlite(-wal)?$/.test(name))) {
    cpSync(join(folder, name), join(copy, name));
  }
  const ledger = new Ledger(join(copy, "series.sqlite"));
  checkWhole(ledger);
  const records = [...exportedRecords(ledger, false)];
  const left = [...exportedRecords(ledger, true)];
  ledger.close();
  rmSync(copy, { recursive: true });
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "latin1") : undefined;
  const files = Object.fromEntries(
    ["stock/puzzles.jsonl", ...BOOK].map((name) => [name, read(name)]),
  );
  return { records, left, files };
}

/** `last` is the state before this kill, and `due` the one that the step should end with. */
function checkKilled(now: State, last: State, due: State): void {
  const ids = now.records.map((record) => JSON.parse(record).id);
  assert.equal(new Set(ids).size, ids.length, "A puzzle is repeated.");
  assert.deepEqual(
    last.records.filter((record) => !now.records.includes(record)),
    [],
    "A puzzle is lost.",
  );
  assert.deepEqual(
    now.records.filter((record) => !due.records.includes(record)),
    [],
    "A puzzle is changed.",
  );
  for (const [name, content] of Object.entries(now.files)) {
    assert.ok([last.files[name], due.files[name]].includes(content), `${name} is lost or changed.`);
  }
}

const calm = new Map<Step, { calls: Calls; state: State }>();
const replaced: string[] = [];
const peaceful = newSeries();
const start = stateOf(peaceful);
for (const step of STEPS) {
  if (step === "replace")
    replaced.push(JSON.parse(readFileSync(join(peaceful, BOOK[0]), "utf8").split("\n")[1]).id);
  calm.set(step, { calls: await take(step, peaceful, replaced), state: stateOf(peaceful) });
}

const kills = { migration: 0, stock: 0, run: 0, replace: 0 };
const total = () => Object.values(kills).reduce((sum, count) => sum + count);
let rounds = 0;
while (total() < KILLS) {
  const folder = newSeries();
  let last = start;
  for (const [step, { calls, state: due }] of calm) {
    for (let inARow = 0; ; inARow++) {
      const type = calls.file > 0 ? random.pick(["sql", "file"] as const) : "sql";
      const doom = {
        type,
        call: 1 + random.below(calls[type]),
        isExact: random.pick([true, false]),
      };
      const isSpared = inARow === MOST_KILLS_IN_A_ROW || total() === KILLS;
      if (await take(step, folder, replaced, isSpared ? undefined : doom)) break;
      kills[step]++;
      const now = stateOf(folder);
      checkKilled(now, last, due);
      last = now;
    }
    last = stateOf(folder);
    assert.deepEqual(last, due, `The ${step} ended otherwise than in peace.`);
  }
  console.log(`Round ${++rounds}: ${total()} kills`);
}
victim?.kill();
rmSync(root, { recursive: true });
const shares = STEPS.map((step) => `${kills[step]} in ${step}`).join(", ");
console.log(`${total()} kills (${shares}): nothing was lost, repeated or changed.`);
