/** Paths from a pattern. The shells of Windows leave wildcards to the program. */

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** By what stands for it in a pattern, the source of a regular expression. */
export type Wildcards = Readonly<Record<string, string>>;

/** The existing paths that match, sorted. A wildcard stays within one name, and skips hidden ones. */
export function pathsMatching(pattern: string, wildcards: Wildcards, flags = ""): string[] {
  const hasWildcard = (text: string): boolean =>
    Object.keys(wildcards).some((w) => text.includes(w));
  if (!hasWildcard(pattern)) return existsSync(pattern) ? [pattern] : [];
  const last = basename(pattern);
  const parts = last.split(new RegExp(`(${Object.keys(wildcards).map(escaped).join("|")})`));
  const source = parts.map((part, at) => (at % 2 ? wildcards[part] : escaped(part))).join("");
  const matcher = new RegExp(`^${last.startsWith(".") ? "" : "(?!\\.)"}${source}$`, `su${flags}`);
  return pathsMatching(dirname(pattern), wildcards, flags).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => matcher.test(name))
      .map((name) => join(folder, name)),
  );
}

/** As a shell would: a name that exists, or that matches nothing, stays as it was typed. */
export function expandWildcards(names: readonly string[]): string[] {
  const flags = process.platform === "win32" ? "i" : "";
  return names.flatMap((name) => {
    const pattern = name.replace(/\*+/g, "*");
    const found = existsSync(name) ? [] : pathsMatching(pattern, { "*": ".*", "?": "." }, flags);
    return found.length > 0 ? found : [name];
  });
}

/** What a folder holds, sorted; or nothing, if it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
