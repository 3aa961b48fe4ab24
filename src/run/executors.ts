import { UserError } from "../kit/errors.ts";
import type { JobOptions } from "./options.ts";
import type { Job } from "./prepare.ts";
import { requireQueueLibraries } from "./queue/libraries.ts";
import type { Executor } from "./task.ts";
import { Threads, threadExecutor } from "./threads.ts";

/** Starts a job's workers. `onNote` hears of trouble that does not stop them. */
export type StartExecutor = (job: Job, onNote: (message: string) => void) => Executor;

/** Refuses a bad queue URL before any work, and loads the queue's libraries only if one is named. */
export async function chooseExecutor(options: JobOptions): Promise<StartExecutor> {
  if (options.queue === undefined) {
    if (options.checkOn === "workers") {
      throw new UserError("it is about the workers of a queue. Add --queue.", {
        key: "--check-on",
      });
    }
    return (job) => {
      const contents = contentsOf(job);
      return threadExecutor(
        new Threads(job.config.catalogue, options),
        async (hash) => contents.get(hash) ?? "",
      );
    };
  }
  await requireQueueLibraries();
  const { DEFAULT_QUEUE_TIMEOUT_SECONDS, parseQueueUrl } = await import("./queue/connection.ts");
  const address = parseQueueUrl(options.queue);
  const timeoutSeconds = options.queueTimeout ?? DEFAULT_QUEUE_TIMEOUT_SECONDS;
  const { buildsOf } = await import("./queue/protocol.ts");
  const buildsFor = ({ config }: Job) =>
    buildsOf(
      config.catalogue,
      config.sections.map(({ kind }) => kind.name),
    );
  const { QueueExecutor } = await import("./queue/executor.ts");
  return (job, onNote) =>
    new QueueExecutor(
      {
        address,
        timeoutSeconds,
        builds: buildsFor(job),
        areWorkersChecking: options.checkOn === "workers",
        contents: contentsOf(job),
        onNote,
      },
      new Threads(job.config.catalogue, options),
    );
}

function contentsOf({ inputs }: Job): Map<string, string> {
  return new Map(inputs.map(({ hash, content }) => [hash, content]));
}
