import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./cli.ts";

/** A copy of these parts of the checkout, to be changed. It lasts until the file's tests end. */
export function checkoutCopy(parts: string[]) {
  const root = mkdtempSync(join(tmpdir(), "puzzlepress-copy-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  for (const part of parts) cpSync(join(ROOT, part), join(root, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  const edit = (file: string, change: (text: string) => string) => {
    const before = readFileSync(join(root, file), "utf8");
    if (change(before) === before) throw new Error(`Nothing was changed in ${file}.`);
    writeFileSync(join(root, file), change(before));
  };
  return { root, edit };
}
