/** A job as the terminal shows it: a progress bar, notes, the files made and an exit code. */

import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { EXIT, type ExitCode } from "../../kit/command.ts";
import { counted } from "../../kit/plural.ts";
import type { JobEvent, WorkOptions } from "../../run/options.ts";
import type { JobStatus, Report } from "../../run/report.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { GRACE_MS, stopSignal } from "../../terminal/signals.ts";
import { type Log, levelOf, openLog } from "./log.ts";

const EXIT_OF: Readonly<Record<JobStatus, ExitCode>> = {
  passed: EXIT.done,
  failed: EXIT.failed,
  interrupted: EXIT.failed,
  refused: EXIT.badInput,
  undecided: EXIT.undecided,
};

const PROGRESS_LOG_MS = 10_000;
/** A large word list can give thousands. */
const MOST_NOTES = 15;

export async function watch(
  flags: { readonly json?: boolean; readonly log?: string; readonly deadline?: number },
  start: (hooks: Required<Pick<WorkOptions, "signal" | "onEvent">>) => Promise<Report>,
): Promise<ExitCode> {
  const log = openLog(flags.log);
  const display = newDisplay();
  let loggedAt = performance.now();
  const onEvent = (event: JobEvent): void => {
    display.show(event);
    // At once, since a later night may be refused or killed.
    if (event.type === "caught-up") summarise(event.report, log);
    else if (event.type !== "progress" || performance.now() - loggedAt >= PROGRESS_LOG_MS) {
      loggedAt = performance.now();
      log(levelOf(event), event);
    }
  };
  const backstop =
    flags.deadline && setTimeout(() => overrun(log), flags.deadline * 1000 + GRACE_MS).unref();
  try {
    const report = await start({ signal: stopSignal(), onEvent }).finally(display.clear);
    clearTimeout(backstop);
    summarise(report, log);
    const reports = [...(report.caughtUp ?? []), report];
    const paths = reports.flatMap(({ folder, files }) => files.map((file) => join(folder, file)));
    for (const line of flags.json ? [JSON.stringify(report)] : paths) await printResult(line);
    return EXIT_OF[reports.findLast(({ status }) => status !== "passed")?.status ?? "passed"];
  } catch (error) {
    log("error", { type: "error", message: (error as Error).message });
    throw error;
  }
}

/** For a job that is still typesetting well past its deadline. To end at once is always safe. */
function overrun(log: Log): never {
  const message =
    "The deadline passed while the book was being printed. Run the job again to resume it.";
  printMessage(`puzzlepress: ${message}`);
  log("error", { type: "end", status: "interrupted", message });
  process.exit(EXIT.failed);
}

/** The bar draws nothing unless standard error is a terminal. */
function newDisplay(): { show(event: JobEvent): void; clear(): void } {
  const bar = new SingleBar({
    format: "{bar} {value}/{total} {step}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  const state = { made: 0, count: 0, step: "puzzles proved" };
  /** Counted apart, so that no number of remarks can hide a warning. */
  const notes = { info: 0, warn: 0 };
  const clear = (): void => bar.stop();
  const show = (event: JobEvent): void => {
    if (event.type === "caught-up") {
      clear();
      return;
    }
    if (event.type === "note") {
      clear();
      const number = ++notes[event.level ?? "info"];
      if (number <= MOST_NOTES) printMessage(event.message);
      if (number === MOST_NOTES + 1) printMessage("There are more notes in report.json.");
    } else if (event.type === "step") state.step = event.message;
    else if (event.type !== "section")
      Object.assign(state, { made: event.made, count: event.count });
    if (bar.isActive) bar.update(state.made, state);
    else if (state.count > 0) bar.start(state.count, state.made, state);
  };
  return { show, clear };
}

function summarise(report: Report, log: Log): void {
  const { status, problems, made, count, seed, folder, seconds } = report;
  for (const message of problems) {
    printMessage(`puzzlepress: ${message}`);
    log("error", { type: "problem", message });
  }
  log(status === "passed" ? "info" : "error", {
    type: "end",
    status,
    made,
    count,
    seed,
    folder,
    seconds: seconds.total,
  });
  const share = made === count ? "" : `${made.toLocaleString("en")} of `;
  printMessage(
    `${share}${counted(count, "puzzle")} proved in ${seconds.total.toFixed(1)} s, with the seed ${seed}.`,
  );
}
