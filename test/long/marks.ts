// Changes one mark at a time in the sampler's puzzles, in each design, and counts the visible changes that
// read-back catches. It needs pdftoppm. Usage: npm run test:marks -- [COUNT] [puzzles.jsonl]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { designOf } from "../../src/book/design.ts";
import { LOOKS } from "../../src/book/designs/load.ts";
import { restyled } from "../../src/book/designs/restyle.ts";
import type { Fitted } from "../../src/kit/drawing.ts";
import { seededRandom } from "../../src/kit/random.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { CHANGES, changedPrinting } from "../../src/testing/changes.ts";
import { pdfOf, printAndReadBack } from "../../src/testing/printing.ts";
import { drawn } from "../../src/testing/within.ts";
import { pressOf } from "../support/books.ts";
import { kindNamed } from "../support/catalogue.ts";
import { CLI, fixture, jsonLines, ROOT } from "../support/cli.ts";

/** A change is visible if so many pixels at 100 dpi differ by a tenth of the way from white to black. */
const VISIBLE = { pixels: 6, step: 25 };

const [count = "2000", file] = process.argv.slice(2);
const linesOf = (path: string): PuzzleRecord[] => jsonLines(readFileSync(path, "utf8"));

function sampler(): PuzzleRecord[] {
  const out = mkdtempSync(join(tmpdir(), "puzzlepress-"));
  try {
    const config = join(ROOT, "configs/sampler.yaml");
    execFileSync(process.execPath, [CLI, "run", config, "--seed", "ink", "--no-pdf", "--out", out]);
    return linesOf(join(out, "puzzles.jsonl"));
  } finally {
    rmSync(out, { recursive: true });
  }
}

// The released records add a kind that has no generator.
const records = [...(file ? linesOf(file) : sampler()), ...linesOf(fixture("released/0.1.jsonl"))];
const kinds = [...new Set(records.map(({ kind }) => kind))];
const designs = Object.keys(LOOKS);
const each = Math.ceil(Number(count) / kinds.length / designs.length);
const tallies = new Map<string, { caught: number; visible: number }>();

function pixelsOf(pdf: Buffer): Buffer[] {
  const all = execFileSync("pdftoppm", ["-gray", "-r", "100", "-"], {
    input: pdf,
    maxBuffer: 2 ** 30,
  });
  const pages = [];
  for (let at = 0; at < all.length; ) {
    const [header, width, height] = /^P5\n(\d+) (\d+)\n255\n/.exec(
      all.toString("latin1", at, at + 30),
    );
    at += header.length + width * height;
    pages.push(all.subarray(at - width * height, at));
  }
  return pages;
}

function isVisible(before: Buffer, after: Buffer): boolean {
  let pixels = 0;
  for (let at = 0; at < before.length; at++)
    if (Math.abs(before[at] - after[at]) > VISIBLE.step) pixels++;
  return pixels >= VISIBLE.pixels;
}

for (const name of designs) {
  const { editions } = await pressOf([{ profile: "home" }], { design: name });
  const design = designOf(editions[0], 100);
  const { inks, look, spec } = design;
  const press = { inks, weights: look.weights, typeface: spec.lettering.typeface, isProved: true };
  for (const kind of kinds.map(kindNamed)) {
    const random = seededRandom(`${name} ${kind.name} ${count}`);
    const styled = (fitted?: Fitted) =>
      fitted ? drawn(fitted).map((it) => restyled(it, design)) : [];
    const printings = records
      .filter((record) => record.kind === kind.name)
      .map((record) => ({
        record,
        puzzle: styled(kind.page.draw(record.puzzle, design.body)),
        answer: styled(
          record.solution && kind.page.drawAnswer?.(record.puzzle, record.solution, design.body),
        ),
      }));
    for (const verdict of await printAndReadBack(kind, printings, press)) {
      if (verdict.status === "verified") continue;
      console.log(`refused unchanged: ${name} ${kind.name} ${verdict.detail}`);
      process.exitCode = 1;
    }
    // Some changes cannot be seen, so more are made until there are enough that can.
    for (let wanted = each; wanted > 0; ) {
      const trials = Array.from({ length: wanted }, () =>
        changedPrinting(random.pick(printings), CHANGES, random),
      );
      const befores = [...new Set(trials.map(({ before }) => before))];
      const pixels = pixelsOf(
        pdfOf([...trials.map(({ after }) => after), ...befores], press.inks, press.typeface),
      );
      const visible = trials.filter(({ before }, at) =>
        isVisible(pixels[trials.length + befores.indexOf(before)], pixels[at]),
      );
      if (visible.length === 0) continue;
      const verdicts = await printAndReadBack(
        kind,
        visible.map(({ printing }) => printing),
        press,
      );
      for (const [at, { change, mark, printing }] of visible.entries()) {
        const isCaught = verdicts[at].status === "refuted";
        const role = printing.puzzle.length > 0 ? "puzzle" : "answer";
        if (!isCaught)
          console.log(`missed: ${name} ${printing.record.id} ${role} ${change} ${mark}`);
        for (const key of [kind.name, change, name, "all"]) {
          const { caught, visible } = tallies.get(key) ?? { caught: 0, visible: 0 };
          tallies.set(key, { caught: caught + Number(isCaught), visible: visible + 1 });
        }
      }
      wanted -= visible.length;
    }
  }
}

for (const key of [...kinds, ...CHANGES, ...designs, "all"]) {
  const { caught, visible } = tallies.get(key) ?? { caught: 0, visible: 0 };
  console.log(`${key.padEnd(18)} ${caught} of ${visible}`);
}
