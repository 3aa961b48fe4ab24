import { appendFileSync } from "node:fs";
import { fileError } from "../../io/files.ts";
import { printMessage } from "../../terminal/output.ts";

export type Log = (
  level: "info" | "warn" | "error",
  event: Readonly<Record<string, unknown>>,
) => void;

export function levelOf(event: {
  readonly type: string;
  readonly level?: "warn";
}): "info" | "warn" {
  return event.level ?? "info";
}

/** Appends JSON lines to a file, if one is named. Each is one write, so runs can share a file. */
export function openLog(file: string | undefined): Log {
  if (file === undefined) return () => {};
  try {
    appendFileSync(file, "");
  } catch (error) {
    throw fileError(error, file);
  }
  let isBroken = false;
  return (level, event) => {
    const line = JSON.stringify({
      time: new Date().toISOString(),
      level,
      pid: process.pid,
      ...event,
    });
    try {
      appendFileSync(file, `${line}\n`);
    } catch (error) {
      // The book matters more than its log.
      if (!isBroken) printMessage(`puzzlepress: ${(fileError(error, file) as Error).message}`);
      isBroken = true;
    }
  };
}
