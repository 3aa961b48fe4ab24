/** Makes the PDFs of an edited job as `run` does, in a thread, so that its pages can still be turned. */

import { Worker } from "node:worker_threads";
import { packagePath } from "../io/package-path.ts";
import { UserError } from "../kit/errors.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { pluginsOf } from "../registry/plugins.ts";
import { changeSince } from "../run/identity.ts";
import type { WorkOptions } from "../run/options.ts";
import { finishedJobIn, reopen } from "../run/reopen.ts";
import type { Report } from "../run/report.ts";
import { fill, withSession } from "../run/session.ts";

export interface PrintOrder {
  readonly folder: string;
  readonly plugins: readonly string[];
}

export type PrintNews = { step: string } | { report: Report } | { refusal: string };

export async function printJob(
  catalogue: Catalogue,
  folder: string,
  options: WorkOptions,
): Promise<Report> {
  const { manifest, config } = await finishedJobIn(folder, catalogue);
  const job = await reopen(folder, { ...manifest, hasPdf: true }, config);
  const change = changeSince(manifest, job);
  if (change) throw new UserError(`${change} since this book was made.`);
  return withSession(job, options, fill);
}

/** Throws `UserError` for what `run` would refuse. */
export function printInThread(
  catalogue: Catalogue,
  folder: string,
  signal: AbortSignal,
  onStep: (step: string) => void,
): Promise<Report> {
  const workerData: PrintOrder = { folder, plugins: pluginsOf(catalogue) };
  // Always the built file: a thread cannot load TypeScript.
  const worker = new Worker(packagePath("dist/print-thread.js"), { workerData, execArgv: [] });
  const stop = (): void => void worker.terminate();
  signal.addEventListener("abort", stop);
  worker.on("exit", () => signal.removeEventListener("abort", stop));
  return new Promise((resolve, reject) => {
    worker.on("message", (news: PrintNews) => {
      if ("step" in news) onStep(news.step);
      else if ("report" in news) resolve(news.report);
      else reject(new UserError(news.refusal));
    });
    worker.on("error", reject);
    worker.on("exit", () => reject(new UserError("the making of the PDFs was cut short.")));
  });
}
