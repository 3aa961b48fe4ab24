import { fileURLToPath } from "node:url";

/** A file that ships with Puzzlepress, by its path from the package's root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
