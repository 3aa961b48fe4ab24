import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import type { SectionPlan } from "../../src/job/plan.ts";
import { seededRandom } from "../../src/kit/random.ts";
import { createLedger } from "../../src/ledger/file.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { checkAttempt } from "../../src/run/attempt.ts";
import { fillSections, sectionStates } from "../../src/run/coordinator.ts";
import { unpack } from "../../src/run/packed-attempt.ts";
import { type Checked, type Executor, type Task, WorkerLost } from "../../src/run/task.ts";
import { kindNamed } from "../support/catalogue.ts";
import { scratch } from "../support/cli.ts";

type Rule = (seed: string, attempt: number) => Checked;

function proved(id: string): Checked {
  return { status: "proved", entry: { id, kind: "maze", record: id }, effort: 0 };
}

function section(key: string, count: number): SectionPlan {
  const slotAt = (slot: number) => ({ slot, seed: `${key}${slot}`, settings: {} });
  return { key, kind: "maze", count, inputs: [], fingerprint: key, slotAt, stretches: () => [] };
}

/** Workers that answer late, out of order and in part, as real ones may. */
function erratic(rule: Rule, seed: number): Executor {
  const random = seededRandom(String(seed));
  return {
    capacity: random.between(1, 5),
    taskMs: 100,
    close: async () => {},
    async run({ orders }) {
      for (let wait = random.below(6); wait > 0; wait--) await tick();
      const attempts = orders.slice(0, random.between(1, orders.length)).map((order) => {
        const length = random.between(1, Math.min(order.mostAttempts, order.wanted + 2));
        return Array.from({ length }, (_, later) => rule(order.seed, order.attempt + later));
      });
      return { attempts, milliseconds: random.below(20) };
    },
  };
}

async function fill(plans: SectionPlan[], executor: Executor) {
  const file = join(scratch(), "ledger");
  createLedger(file);
  const ledger = new Ledger(file);
  onTestFinished(() => ledger.close());
  const run = ledger.beginRun({ fingerprint: "", name: "" });
  const sections = sectionStates(plans, ledger, run);
  await fillSections(sections, { ledger, run, executor, onProgress() {} });
  return { sections, book: [...ledger.records(run)] };
}

test("however workers answer, the book is that of one attempt after another", async () => {
  const rule: Rule = (seed, attempt) => {
    const random = seededRandom(`${seed} ${attempt}`);
    return random.chance(0.3)
      ? { status: "dropped", reason: "no luck", effort: 0 }
      : proved(`${random.below(60)}`);
  };
  const plans = [section("a", 30), section("b", 25)];
  const expected = new Set<string>();
  let tries = 0;
  for (const { key, count } of plans) {
    for (let slot = 0; slot < count; slot++) {
      for (let attempt = 0, size = expected.size; expected.size === size; attempt++, tries++) {
        const outcome = rule(`${key}${slot}`, attempt);
        if (outcome.status === "proved") expected.add(outcome.entry.id);
      }
    }
  }
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { book, sections } = await fill(plans, erratic(rule, seed));
      const dropped = sections.flatMap(({ tally }) => Object.values(tally.dropped));
      expect(book).toEqual([...expected]);
      expect(dropped.reduce((sum, count) => sum + count)).toBe(tries - expected.size);
    }),
    { numRuns: 15 },
  );
});

test.each<[string, Checked, RegExp]>([
  [
    "gave-up",
    { status: "dropped", reason: "stuck", detail: "No room", effort: 1 },
    /^40 tries.*stuck: 40.*No room\./,
  ],
  ["impossible", { status: "impossible", reason: "Use fewer words." }, /^Use fewer words/],
  [
    "refuted",
    { status: "refuted", reason: "loop: at 1, 1", record: "{}" },
    /slot 2, attempt 0.*bug.*loop/,
  ],
  ["exhausted", proved("a0"), /have run out/],
])(
  "a section that stops (%s) keeps what it made, and the next goes on",
  async (cause, outcome, message) => {
    const rule: Rule = (seed) => (seed === "a2" ? outcome : proved(seed));
    const { book, sections } = await fill([section("a", 50), section("b", 1)], erratic(rule, 1));
    expect(book).toEqual(["a0", "a1", "b0"]);
    expect(sections[0].stop).toMatchObject({ cause, message: expect.stringMatching(message) });
  },
);

function impatient(plan: SectionPlan, patience: number): SectionPlan {
  const slotAt = (slot: number) => ({ ...plan.slotAt(slot), ...(slot === 0 && { patience }) });
  return { ...plan, slotAt };
}

const STUCK: Checked = { status: "dropped", reason: "stuck", effort: 1 };

test.each([1, 2, 3, 4])(
  "a hopeless section starts no more slots than there are workers (%i)",
  async (capacity) => {
    const started = new Set<string>();
    const rule: Rule = (seed) => {
      started.add(seed);
      return STUCK;
    };
    const executor = { ...erratic(rule, capacity), capacity };
    const { sections } = await fill([impatient(section("a", 50), 3)], executor);
    expect(sections[0].stop?.message).toMatch(/^3 tries.*stuck: 3.*`patient`/);
    expect(started.size).toBe(capacity);
  },
);

test("once a section has a puzzle, or has met a duplicate, a slot gets the full effort", async () => {
  const rule: Rule = (seed, attempt) => {
    if (seed === "a0" || (seed === "b0" && attempt === 0)) return proved("a0");
    return attempt < 30 ? STUCK : proved(seed);
  };
  const plans = [impatient(section("a", 3), 2), impatient(section("b", 1), 2)];
  const { book } = await fill(plans, erratic(rule, 5));
  expect(book).toEqual(["a0", "a1", "a2", "b0"]);
});

test("a small space is used to its last puzzle, even where every attempt spends its budget", async () => {
  const rule: Rule = (seed, attempt) => ({
    ...proved(`${seededRandom(`${seed} ${attempt}`).below(100)}`),
    effort: 1,
  });
  const { book, sections } = await fill([section("a", 101)], erratic(rule, 3));
  expect([book.length, sections[0].stop?.cause]).toEqual([100, "exhausted"]);
});

test.each(["{", '{"puzzle":{},"measures":{},"grade":"<b>"}'])(
  "%s from a queue is no candidate",
  (candidate) => {
    expect(unpack({ status: "made", candidate, effort: 0 })).toMatchObject({ status: "crashed" });
  },
);

test("a lost worker costs no slot, unless one attempt loses every worker it meets", async () => {
  let accidents = 2;
  const rule: Rule = (seed) => {
    if (seed === "a40" || (seed === "a20" && accidents-- > 0))
      throw new WorkerLost("the worker died");
    return proved(seed);
  };
  const { book, sections } = await fill([section("a", 200)], erratic(rule, 2));
  expect(book).toEqual(Array.from({ length: 40 }, (_, slot) => `a${slot}`));
  expect(sections[0].stop?.message).toMatch(/slot 40, attempt 0 \(seed a40-0\).*died, 3 times/);
});

test("a candidate is taken only if the checker proves it and its grade is the one asked for", () => {
  const task: Task = { kind: "maze", section: { key: "k" }, inputs: [], orders: [], sliceMs: 0 };
  const order = {
    slot: 0,
    seed: "s",
    settings: {},
    grade: "easy",
    attempt: 0,
    wanted: 1,
    mostAttempts: 1,
  } as const;
  const outcome = (rows: string[], grade: "easy" | "hard") => {
    const puzzle = { grid: "square", rows, start: [0, 0], goal: [1, 1] };
    return checkAttempt(kindNamed("maze"), task, order, 0, {
      status: "made",
      effort: 0,
      candidate: { puzzle, grade, measures: {} },
    } as never);
  };
  expect(outcome(["7c", "15"], "easy")).toMatchObject({ status: "proved" });
  expect(outcome(["7c", "15"], "hard")).toMatchObject({ status: "dropped", reason: "wrong grade" });
  expect(outcome(["7c", "3d"], "easy")).toMatchObject({
    status: "refuted",
    record: expect.stringContaining("3d"),
  });
});
