/** Reading and writing users' files, with the system's errors put in their words. */

import { createReadStream, existsSync, mkdirSync } from "node:fs";
import { open, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { DiskError, UserError } from "../kit/errors.ts";

export const MEGABYTE = 1024 * 1024;

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path.",
  EISDIR: "this is a folder. Name a file.",
  ENOTDIR: "part of this path is a file, not a folder. Check the path.",
  EEXIST: "a file is in the way. Move it, or choose another name.",
  EACCES: "permission is denied. Change its permissions, or choose another place.",
  EPERM: "permission is denied. Change its permissions, or choose another place.",
  EROFS: "the disk is read-only. Choose another place.",
  ELOOP: "its links run in a circle. Check the path.",
  ENAMETOOLONG: "the name is too long. Choose a shorter one.",
};

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full. Free some space and run again.",
  EDQUOT: "the disk quota is used up. Free some space and run again.",
  EFBIG: "the file would be larger than the system allows. Choose another place.",
  EIO: "the disk could not be read or written. Check it and run again.",
};

const IN_USE =
  "it cannot be replaced, and may be open in another program, such as a PDF viewer. Close it there and run again.";

/** The error to throw for a fault met while handling `file`: a `UserError` that names it, or the bug. */
export function fileError(error: unknown, file: string): unknown {
  if (error instanceof UserError) return error.at({ file });
  const { code = "", syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (DISK_ERRORS[code]) return new DiskError(DISK_ERRORS[code], { file });
  // This is how Windows refuses to replace a file that a program holds open.
  const isInUse =
    code === "EBUSY" || (code === "EPERM" && (syscall === "rename" || syscall === "unlink"));
  const reason = isInUse ? IN_USE : SYSTEM_ERRORS[code];
  return reason ? new UserError(reason, { file }) : error;
}

/** A file's bytes as they come, or those of standard input for `-`. */
export function chunksOf(file: string): AsyncIterable<Buffer> {
  return file === "-" ? process.stdin : createReadStream(file);
}

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** All of a stream. It is counted as it comes, since a pipe or a device has no size to ask for. */
export async function gather(chunks: AsyncIterable<Buffer>, mostBytes: number): Promise<Buffer> {
  const gathered: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge(mostBytes);
    gathered.push(chunk);
  }
  return Buffer.concat(gathered);
}

/** All of a file, or of its `chunks` if it is open already. One that tells its size is refused unread. */
export async function gatherFile(
  file: string,
  mostBytes: number,
  chunks?: AsyncIterable<Buffer>,
): Promise<Buffer> {
  if (file !== "-" && (await stat(file)).size > mostBytes) throw tooLarge(mostBytes);
  return gather(chunks ?? chunksOf(file), mostBytes);
}

function tooLarge(mostBytes: number): UserError {
  return new UserError(`it is larger than the limit of ${mostBytes / MEGABYTE} MB. Split it.`);
}

export interface Peeked {
  readonly head: Buffer;
  /** Whether the head is all there is. */
  readonly isWhole: boolean;
  /** The stream again, from its first byte. */
  readonly chunks: AsyncIterable<Buffer>;
}

/** Looks at the start of a stream that can be read only once. */
export async function peek(source: AsyncIterable<Buffer>, bytes: number): Promise<Peeked> {
  const rest = source[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  let size = 0;
  while (size <= bytes) {
    const next = await rest.next();
    if (next.done) break;
    first.push(next.value);
    size += next.value.length;
  }
  async function* again(): AsyncGenerator<Buffer> {
    yield* first;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head: Buffer.concat(first), isWhole: size <= bytes, chunks: again() };
}

/** Reads a file, or standard input for `-`, and parses it. Every `UserError` then names the file. */
export async function readUserFile<Content>(
  file: string,
  mostBytes: number,
  parse: (bytes: Buffer) => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await parse(await gatherFile(file, mostBytes));
  } catch (error) {
    throw fileError(error, nameOf(file));
  }
}

export type Content =
  string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** The name that a file has until it is whole. A rerun reuses it, so a crash leaves no litter. */
export function partialName(file: string): string {
  return join(dirname(file), `.${basename(file)}.partial`);
}

/** Writes to a temporary file and renames it, so that `file` is never seen half-written. */
export async function writeWhole(file: string, content: Content): Promise<void> {
  const partial = partialName(file);
  try {
    const handle = await open(partial, "w");
    try {
      await handle.writeFile(content as Parameters<typeof handle.writeFile>[0]);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw fileError(error, file);
  }
}

/** Like `writeWhole`, but it makes the folder, and only `force` lets it replace other content. */
export async function writeNew(
  file: string,
  content: string | Uint8Array,
  force = false,
): Promise<void> {
  const existing = force ? undefined : await readFile(file).catch(() => undefined);
  if (existing?.equals(Buffer.from(content))) return;
  if (existing) {
    throw new UserError("it already holds something else. Choose another place, or add --force.", {
      file,
    });
  }
  makeFolder(dirname(file));
  await writeWhole(file, content);
}

/** Node's own recursive `mkdir` never returns where the system forbids a folder, as under /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(resolve(folder)));
  try {
    mkdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT")
      throw new UserError("no folder can be made here. Choose another place.", { file: folder });
    if (!existsSync(folder)) throw fileError(error, folder);
  }
}
