/** The thread in which the editor makes a job's PDFs. */

import { parentPort, workerData } from "node:worker_threads";
import { loadCatalogue } from "./built-in.ts";
import { type PrintNews, type PrintOrder, printJob } from "./edit/print.ts";
import { UserError } from "./kit/errors.ts";

const { folder, plugins }: PrintOrder = workerData;
const tell = (news: PrintNews): void => parentPort?.postMessage(news);

try {
  const report = await printJob(await loadCatalogue(plugins), folder, {
    onEvent: (event) => event.type === "step" && tell({ step: event.message }),
  });
  tell({ report });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  tell({ refusal: error.message });
}
