import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, puzzlepress, scratch } from "../support/cli.ts";

const SECTIONS = [
  ...["square", "hex", "triangle", "polar", "weave"].map((grid) => ({ kind: "maze", grid })),
  ...["kriss-kross", "crossword", "tetris-partition", "tetris-clear"].map((kind) => ({ kind })),
  { kind: "word-search", secret: "well done" },
  ...["diagonal", "jigsaw"].map((variant) => ({ kind: "sudoku", variant })),
  { kind: "nonogram", width: 10 },
  ...["life-reverse", "life-still", "life-forward"].map((kind) => ({ kind })),
].map((section) => ({ ...section, count: 1 }));

const SAVERS = {
  qpdf: ["qpdf", "--linearize", "--object-streams=generate", "screen.pdf", "qpdf.pdf"],
  ghostscript: ["gs", "-q", "-sDEVICE=pdfwrite", "-o", "ghostscript.pdf", "screen.pdf"],
  poppler: ["pdftocairo", "-pdf", "screen.pdf", "poppler.pdf"],
};

it("reads every kind back from a PDF that other programs have written anew", () => {
  const editions = [
    { profile: "screen", readBack: false },
    { profile: "home", answers: "none", readBack: false },
  ];
  const config = { seed: "saved", sections: SECTIONS, editions };
  const folder = scratch({ "book.json": JSON.stringify(config) });
  expect(puzzlepress(["run", "book.json", "--out", "out"], { cwd: folder }).status).toBe(0);
  const cwd = join(folder, "out");
  for (const [name, [program, ...args]] of Object.entries(SAVERS)) {
    execFileSync(program, args, { cwd });
    const { status, stdout } = puzzlepress(
      ["verify", `${name}.pdf`, "--layout", "screen.layout.json"],
      { cwd },
    );
    const lines = stdout.trim().split("\n");
    expect(
      lines.filter((line) => !line.startsWith("verified")),
      name,
    ).toEqual([]);
    expect([status, lines.length]).toEqual([0, SECTIONS.length]);
  }

  const outlining = ["-q", "-sDEVICE=pdfwrite", "-dNoOutputFonts", "-o", "outlined.pdf"];
  execFileSync("gs", [...outlining, "screen.pdf"], { cwd });
  const layout = ["--layout", "screen.layout.json"];
  const outlined = puzzlepress(["verify", "--json", "outlined.pdf", ...layout], { cwd });
  expect(jsonLines(outlined.stdout)).toMatchObject(
    SECTIONS.map(() => ({ status: "undecided", detail: expect.stringContaining("into outlines") })),
  );

  execFileSync("qpdf", ["--qdf", "home.pdf", "unpacked.pdf"], { cwd });
  const alone = scratch(
    Object.fromEntries(["qpdf.pdf", "unpacked.pdf"].map((it) => [it, readFileSync(join(cwd, it))])),
  );
  const verdicts = jsonLines(puzzlepress(["verify", "--json", alone]).stdout);
  expect(verdicts).toHaveLength(2 * SECTIONS.length);
  expect(verdicts.filter(({ status }) => status !== "verified")).toMatchObject([
    { kind: "crossword", rule: "no-answers", file: expect.stringContaining("unpacked.pdf") },
  ]);
});
