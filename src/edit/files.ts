/** The files that a job has printed: which there are, whether they still show its book, and their verdict. */

import { lstatSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { editionFiles } from "../book/edition.ts";
import { counted } from "../kit/plural.ts";
import { FILES } from "../run/folder.ts";
import { isPrinted } from "../run/printed.ts";
import type { Report } from "../run/report.ts";
import type { OpenBook } from "./book.ts";
import { configFileOf } from "./config-file.ts";
import type { FilesView, Status } from "./protocol.ts";

export function outputNames({ config }: OpenBook): string[] {
  return [...config.editions.flatMap(editionFiles), FILES.records];
}

/** Only these can be downloaded. A link is not among them, as it may lead out of the folder. */
export function downloadsOf(book: OpenBook): FilesView["files"] {
  return outputNames(book).flatMap((name) => {
    const found = lstatSync(join(book.folder, name), { throwIfNoEntry: false });
    return found?.isFile() && /\.(pdf|png)$/.test(name) ? { name, bytes: found.size } : [];
  });
}

export async function freshnessOf(book: OpenBook): Promise<Status["files"]> {
  if (downloadsOf(book).length === 0) return "missing";
  for (const spec of book.press.editions) {
    if (!(await isPrinted(book.folder, spec, book.recordsHash))) return "stale";
  }
  return "current";
}

export function readReport(folder: string): Report | undefined {
  try {
    const report: Report = JSON.parse(readFileSync(join(folder, FILES.report), "utf8"));
    return Array.isArray(report.editions) && Array.isArray(report.problems) ? report : undefined;
  } catch {
    return undefined;
  }
}

export function verdictOf({ status, problems, made, editions }: Report): FilesView["verdict"] {
  if (status !== "passed") return { isPassed: false, lines: problems };
  const lines = editions.flatMap(({ name, pages = 0, readBack = [] }) => [
    `${name}.pdf has ${counted(pages, "page")}, and passed preflight.`,
    ...readBack.map(
      ({ file, verified }) =>
        `${file} was read back: ${counted(verified, "puzzle")} proved again from its pages.`,
    ),
  ]);
  return { isPassed: true, lines: [`${counted(made, "puzzle")} proved by the checker.`, ...lines] };
}

export function commandFor(book: OpenBook): string | undefined {
  const { folder, config, manifest } = book;
  const file = configFileOf(book);
  if (!file) return undefined;
  const typed = (word: string): string => (/^[\w./:-]+$/.test(word) ? word : `"${word}"`);
  const seed =
    config.seed === undefined || config.seed === manifest.seed ? [] : ["--seed", manifest.seed];
  const words = [relative(".", join(config.folder, file)), "--out", folder, ...seed];
  return `puzzlepress run ${words.map(typed).join(" ")}`;
}
