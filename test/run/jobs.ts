import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { digest } from "../../src/kit/hash.ts";
import { Database } from "../../src/ledger/database.ts";
import { CLI, jsonLines } from "../support/cli.ts";
import { V8_FLAGS } from "../support/v8-flags.ts";

export function mazes(count: number, params: object = {}) {
  return { kind: "maze", count, width: 8, height: 8, ...params };
}

export function text(folder: string, name = "puzzles.jsonl") {
  return readFileSync(join(folder, name), "utf8");
}

export function records(folder: string) {
  return jsonLines(text(folder));
}

export function ids(folder: string): string[] {
  return records(folder).map(({ id }) => id);
}

export function hashOf(folder: string, name = "puzzles.jsonl") {
  return digest(readFileSync(join(folder, name))).toString("hex");
}

/** Every file under a folder with its hash, to show that nothing was touched. */
export function snapshot(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names.map((name) =>
    statSync(join(folder, name)).isFile() ? `${name} ${hashOf(folder, name)}` : name,
  );
}

export async function until(isDone: () => unknown) {
  while (!(await isDone())) await sleep(10);
}

/** How many puzzles a ledger holds, as another program would find while a job is running. */
export function stored(ledger: string) {
  if (!existsSync(ledger)) return 0;
  const database = new Database(ledger, 5000);
  try {
    return database.all("SELECT 1 FROM puzzles").length;
  } finally {
    database.close();
  }
}

/** Resolves once a program that `trip` stops has stopped, so that a SIGCONT cannot come too soon. */
export async function stopped({ child, says }: ReturnType<typeof startProgram>) {
  await says("Tripped.");
  await until(() => text(`/proc/${child.pid}`, "stat").includes(") T "));
}

export function ownLedger(out: string) {
  return join(out, ".puzzlepress/ledger.sqlite");
}

/** Starts a program that the end of the test kills. */
export function startProgram(
  program: string,
  args: string[],
  options: { cwd?: string; env?: object } = {},
) {
  const child = spawn(program, args, { cwd: options.cwd, env: { ...process.env, ...options.env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  const says = (words: string) =>
    new Promise<void>((resolve, reject) => {
      const look = () => (output.stdout + output.stderr).includes(words) && resolve();
      for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
      look();
      const fail = () => reject(new Error(`No "${words}" in: ${output.stdout}${output.stderr}`));
      ended.then(fail, reject);
    });
  onTestFinished(async () => void (await kill()));
  return { child, output, ended, kill, says };
}

/**
 * The environment in which a command signals itself: as it stores its nth `puzzle`, in the midst of
 * a transaction; as it takes its nth `task` from a queue; or just before a `file` gets its name.
 * With `isEchoed`, the signal comes again as soon as it has been heard.
 */
export function trip(
  signal: NodeJS.Signals,
  point: { puzzle?: number; task?: number; file?: string; isEchoed?: boolean },
) {
  const NODE_OPTIONS = `--import=${new URL("trip.mjs", import.meta.url)}`;
  return { NODE_OPTIONS, TRIP: JSON.stringify({ signal, ...point }) };
}

export function start(args: string[], options: { cwd?: string; env?: object } = {}) {
  return startProgram(process.execPath, [...V8_FLAGS, CLI, ...args], options);
}
