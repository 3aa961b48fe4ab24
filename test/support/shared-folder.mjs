import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder that the files of one run share. Its name is awkward on purpose. */
export default function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), "puzzlepress café "));
  project.provide("sharedFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
