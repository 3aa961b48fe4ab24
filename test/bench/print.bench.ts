// Each figure comes from a process of its own, run as a user would, so that its memory is its own.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Figure } from "./figures.ts";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const TELL_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

function puzzlepress(folder: string, command: string) {
  const started = performance.now();
  const args = ["--import", TELL_USAGE, CLI, ...command.split(" ")];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const usage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return {
    wall: (performance.now() - started) / 1e3,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}

const EDITIONS = {
  "KDP, puzzles only": { profile: "kdp", answers: "none", perPage: 1, readBack: false },
  "home, with answers at the back and again apart": {
    profile: "home",
    perPage: 1,
    readBack: false,
  },
};

export async function* measure(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "puzzlepress-"));
  try {
    puzzlepress(folder, "make maze --count 500 --width 60 --height 80 --seed 1 --no-pdf --out job");
    for (const [label, edition] of Object.entries(EDITIONS)) {
      const out = edition.profile;
      writeFileSync(join(folder, "book.json"), JSON.stringify({ editions: [edition] }));
      const typeset = puzzlepress(
        folder,
        `print job/puzzles.jsonl --config book.json --out ${out}`,
      );
      const [{ pages }] = JSON.parse(
        readFileSync(join(folder, out, "report.json"), "utf8"),
      ).editions;
      const name = `500 mazes of 60x80, ${label} (${pages} pages)`;
      yield {
        name: `${name}: check, typeset, preflight`,
        value: typeset.wall,
        unit: "s",
        atMost: 4,
      };
      yield { name: "... CPU", value: typeset.cpu, unit: "s" };
      yield { name: "... peak memory", value: typeset.megabytes, unit: "MB", atMost: 250 };
      const read = puzzlepress(folder, `verify ${out}/${out}.pdf`);
      yield { name: "... read back", value: read.wall, unit: "s", atMost: 8 };
      yield { name: "... read back, CPU", value: read.cpu, unit: "s" };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
