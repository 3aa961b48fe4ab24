/** The file that holds a job's config, and the other files that the config names. */

import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { stringify } from "yaml";
import { readUserFile, writeWhole } from "../io/files.ts";
import { asJson } from "../io/json.ts";
import { decodeText } from "../io/text.ts";
import { type Config, MOST_CONFIG_BYTES } from "../job/config.ts";
import type { OpenBook } from "./book.ts";

/** Its name in the config's folder. `undefined` for a job of `make`, or where the file is gone. */
export function configFileOf({ config }: OpenBook): string | undefined {
  const names = config.file
    ? [config.file]
    : ["yaml", "yml", "json"].map((end) => `${config.name}.${end}`);
  return names.find((name) => statOf(join(config.folder, name))?.isFile());
}

export function readConfigBytes({ folder }: Config, file: string): Promise<Buffer> {
  return readUserFile(join(folder, file), MOST_CONFIG_BYTES, (bytes) => bytes);
}

/** Rewrites a text and keeps its line ends. It is UTF-8 afterwards, whatever it was. */
export function rewritten(bytes: Buffer, change: (text: string) => string): Buffer {
  const text = change(decodeText(bytes));
  const mark = bytes.toString("utf8", 0, 3) === "\ufeff" ? "\ufeff" : "";
  return Buffer.from(mark + (bytes.includes("\r") ? text.replaceAll("\n", "\r\n") : text));
}

/** A link stays a link. */
export function writeThrough(file: string, bytes: Buffer): Promise<void> {
  return writeWhole(existsSync(file) ? realpathSync(file) : file, bytes);
}

/** The job's config as a file for its own folder, with its seed and with paths that start there. */
export function ownConfig({ folder, config, manifest }: OpenBook): { file: string; text: string } {
  const fromFolder = (path: string): string => {
    const way = relative(folder, resolve(config.folder, path)).replaceAll(sep, "/");
    return isAbsolute(path) ? path : way.startsWith("../") || isAbsolute(way) ? way : `./${way}`;
  };
  const value = {
    ...(withPaths(config, fromFolder) as object),
    seed: manifest.seed,
    ledger: config.series && fromFolder(relative(config.folder, config.series.ledger)),
  };
  let file = "book.yaml";
  for (let count = 2; existsSync(join(folder, file)); count++) file = `book-${count}.yaml`;
  return { file, text: stringify(asJson(value), { lineWidth: 0 }) };
}

/** Word lists, pages, fonts and pictures. */
export function filesNamedBy(config: Config): string[] {
  const files: string[] = [];
  withPaths(config, (path) => {
    const file = resolve(config.folder, path);
    const inside = statOf(file)?.isDirectory() ? readdirSync(file) : [];
    files.push(file, ...inside.map((name) => join(file, name)));
    return path;
  });
  return files;
}

/** A path is whatever names a file that exists. Only `themes` may name a folder. */
function withPaths({ value, folder }: Config, change: (path: string) => string): unknown {
  return JSON.parse(JSON.stringify(value), (key, item: unknown) => {
    if (typeof item !== "string" || key === "title") return item;
    const found = statOf(resolve(folder, item));
    const isPath = key === "themes" ? found : found?.isFile() && /[./\\]/.test(item);
    return isPath ? change(item) : item;
  });
}

/** Changes whenever one of these files does. */
export function signatureOf(files: readonly string[]): string {
  return files
    .map(statOf)
    .map((found) => found && `${found.ino} ${found.size} ${found.mtimeMs}`)
    .join();
}

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
