import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { diagramOf, tightness } from "../../src/families/crossword/model/slots.ts";
import { packagePath } from "../../src/io/package-path.ts";
import { stepBudget } from "../../src/kit/budget.ts";
import { seededRandom } from "../../src/kit/random.ts";
import type { Supplies } from "../../src/kit/supplies.ts";
import { costOf, ORDERS, OTHER_ORDERS, winRate } from "../families/crossword/backtracking.ts";
import { bundled, holding, linesOf, listOf } from "../families/crossword/support.ts";
import { fixture } from "../support/cli.ts";
import { frame } from "../support/frames.ts";
import { make } from "../support/kind.ts";
import { measureCommand, workFolder } from "./command.ts";
import { type Figure, median, timed } from "./figures.ts";

// The built code is timed, since tsx wraps each function and reaches imports through getters.
const { krissKross } = await import(packagePath("dist/families/crossword/kinds.js"));
const { generateLayout } = createRequire(import.meta.url)("crossword-layout-generator");

const DENSITY_TARGETS = { fruit20: 0.49, space40: 0.53, animals80: 0.52 };
const PUZZLES_OF_A_GRADE = 12;
const LAYOUT_SEEDS = 5;
const THEMES = ["food", "home", "music", "nature", "school", "sea", "space", "sport", "travel"];
const FILL_SEEDS = ["1", "2", "3"];
const QXW_SECONDS = 5;

function layOut(words: string[], seed: string) {
  const { generator } = krissKross;
  const supplies = holding({ "list.txt": listOf(words) }).supplies as Supplies;
  const params = generator.params.parse({ words: "list.txt" });
  const settings = generator.plan(params, { index: 0, sectionSeed: seed, page: frame(), supplies });
  const budget = stepBudget(generator.steps(settings));
  const made = generator.generate(settings, seededRandom(seed), budget, supplies);
  if (made.status !== "made") throw new Error(made.reason);
  return made.measures;
}

/** The peer logs as it works. */
function peerLayout(words: string[]) {
  const { log } = console;
  console.log = () => {};
  const { table } = generateLayout(words.map((answer) => ({ answer })));
  console.log = log;
  return diagramOf(table.map((row: string[]) => row.join("").replaceAll("-", "#")));
}

async function* gradeFigures(): AsyncGenerator<Figure> {
  const lists = holding({
    general: await bundled("general"),
    animals: await bundled("animals"),
    "24 animals": listOf(linesOf("lists/animals80.txt").slice(0, 24)),
  });
  for (const words of ["general", "animals", "24 animals"]) {
    const puzzles = ["easy", "medium", "hard"].map((grade) =>
      Array.from(
        { length: PUZZLES_OF_A_GRADE },
        (_, index) =>
          make(krissKross, { words, use: 24, grade }, index, { ...lists, index }).puzzle,
      ),
    );
    for (const [solver, order] of Object.entries({ ...ORDERS, ...OTHER_ORDERS })) {
      const [easy, medium, hard] = puzzles.map((all) => all.map((it) => costOf(it, order)));
      const rates = { "medium over easy": [medium, easy], "hard over medium": [hard, medium] };
      for (const [pair, [harder, easier]] of Object.entries(rates)) {
        const name = `kriss-kross of ${words}, ${pair}, ${solver}`;
        const value = 100 * winRate(harder, easier);
        yield { name, value, unit: "%", ...(solver in ORDERS && { atLeast: 85 }) };
      }
    }
  }
}

/** One run for each list, with the seeds in turn. */
async function* tightnessFigures(
  name: string,
  lists: string[][],
  atLeast: number,
): AsyncGenerator<Figure> {
  const runs: Record<string, number>[] = [];
  for (const [at, words] of lists.entries()) {
    const { result, cpu } = await timed(() => layOut(words, String(at + 1)));
    runs.push({ ...result, cpu });
  }
  const middle = (key: string) => median(runs.map((run) => run[key]));
  yield { name: `${name}: density`, value: middle("density"), unit: "", atLeast };
  yield {
    name: `${name}: crossings per word`,
    value: middle("crossingsPerWord"),
    unit: "",
    atLeast: 2.3,
  };
  yield { name: `${name}: starters`, value: middle("starters"), unit: "", atMost: 0 };
  yield { name: `${name}: time`, value: middle("cpu"), unit: "s CPU", atMost: 2 };
}

/** So many words by lot from each theme, made up from the next theme where it has too few. */
async function themeLists(count: number) {
  const themes = await Promise.all(THEMES.map((theme) => bundled(theme)));
  const random = seededRandom("themes");
  const packs = themes.map(({ entries }) => random.shuffle(entries.map(({ word }) => word)));
  return packs.map((pack, at) =>
    [...new Set([...pack, ...packs[(at + 1) % packs.length]])].slice(0, count),
  );
}

async function* layoutFigures(): AsyncGenerator<Figure> {
  for (const [list, atLeast] of Object.entries(DENSITY_TARGETS)) {
    const words = linesOf(`lists/${list}.txt`);
    yield* tightnessFigures(list, Array(LAYOUT_SEEDS).fill(words), atLeast);
    yield* tightnessFigures(
      `other lists of ${words.length}`,
      await themeLists(words.length),
      atLeast,
    );
    const peer = peerLayout(words);
    const { density, crossingsPerWord } = tightness(peer);
    const name = `${list}, crossword-layout-generator`;
    yield { name: `${name}: density`, value: density, unit: `with ${peer.slots.length} words` };
    yield { name: `${name}: crossings per word`, value: crossingsPerWord, unit: "" };
  }
}

/** A deck has a line of cell names for each slot. A miss counts as the whole time allowed. */
async function qxwRun(grid: string, words: string, folder: string) {
  const { slots } = diagramOf(linesOf(grid));
  const deck = join(folder, "deck.qxd");
  writeFileSync(deck, slots.map(({ cells }) => `c${cells.join(" c")}\n`).join(""));
  const { result, wall } = await timed(() =>
    spawnSync("/usr/games/qxw", ["-b", "-d", words, deck], {
      timeout: QXW_SECONDS * 1000,
      killSignal: "SIGKILL",
    }),
  );
  if (result.pid === 0) throw new Error("Qxw is not installed");
  return { isFilled: result.status === 0, seconds: result.status === 0 ? wall : QXW_SECONDS };
}

/** Both programs are timed as whole commands, by the clock, on the same words. */
async function* fillFigures(): AsyncGenerator<Figure> {
  const { entries } = await bundled("english");
  const folder = workFolder();
  const lists = { plain: join(folder, "plain.txt"), scored: join(folder, "scored.txt") };
  writeFileSync(lists.plain, entries.map(({ word }) => `${word}\n`).join(""));
  writeFileSync(lists.scored, entries.map(({ word, score }) => `${word};${score}\n`).join(""));
  const grids = readdirSync(fixture("grids"))
    .filter((file) => file.startsWith("us"))
    .map((file) => `grids/${file}`);
  const peer = [];
  for (const grid of grids) peer.push(await qxwRun(grid, lists.plain, folder));
  const filled = peer.filter((run) => run.isFilled).length;
  yield { name: `Qxw: grids filled in ${QXW_SECONDS} s`, value: filled, unit: "of 8" };

  const targets: Record<string, number> = { plain: 10, scored: 7 };
  for (const [name, list] of Object.entries(lists)) {
    const times = [];
    for (const seed of FILL_SEEDS) {
      for (const grid of grids) {
        const args = ["crossword", "fill", fixture(grid), "--words", list, "--seed", seed];
        times.push((await measureCommand(args)).wall);
      }
    }
    const title = `crossword fill, 8 American grids, ${entries.length.toLocaleString("en")} ${name} words`;
    const speed = sum(peer.map((run) => run.seconds)) / (sum(times) / FILL_SEEDS.length);
    yield { name: `${title}: median`, value: median(times), unit: "s", atMost: 0.5 };
    yield { name: `${title}: worst`, value: Math.max(...times), unit: "s", atMost: 3 };
    yield { name: `${title}: speed against Qxw`, value: speed, unit: "x", atLeast: targets[name] };
  }
}

function sum(values: number[]) {
  return values.reduce((total, value) => total + value, 0);
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* layoutFigures();
  yield* gradeFigures();
  yield* fillFigures();
}
