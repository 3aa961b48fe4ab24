import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { puzzlepress, scratch } from "../support/cli.ts";

const CONFIG = `language: es
seed: pages
pages: { front: [review.md] }
text: { book.grade.easy: Suave }
sections: [{ kind: crossword, count: 1 }]
editions: [{ profile: booklet, readBack: false }, { profile: screen, readBack: false }]
`;

test("a QR code scans, and an edited page is printed with the same puzzles", () => {
  const cwd = scratch({ "book.yaml": CONFIG });
  const tool = (name: string, ...args: string[]) =>
    execFileSync(name, args, { cwd, encoding: "utf8", stdio: "pipe" });
  const records = ["https://example.com/dp/B0?a=1&b=2#review", "https://example.com/2"].map(
    (address) => {
      writeFileSync(join(cwd, "review.md"), `# ¿Te gustó?\n\n![Opina](qr:${address})\n`);
      const { status, stderr } = puzzlepress("run book.yaml --out out --workers 1".split(" "), {
        cwd,
      });
      expect(status, stderr).toBe(0);
      tool("pdftoppm", ..."-r 150 -f 3 -l 3 -singlefile -png out/screen.pdf page".split(" "));
      expect(tool("zbarimg", "--quiet", "--raw", "page.png")).toBe(`${address}\n`);
      return readFileSync(join(cwd, "out/puzzles.jsonl"), "utf8");
    },
  );
  expect(records[1]).toBe(records[0]);
  expect(tool("pdftotext", "out/screen.pdf", "-")).toContain("Horizontales");
  expect(puzzlepress(["verify", "out/booklet.pdf"], { cwd }).status).toBe(0);
});
