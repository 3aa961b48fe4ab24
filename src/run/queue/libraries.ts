import { UserError } from "../../kit/errors.ts";

/** The queue's libraries are optional, since most people never need them. */
export async function requireQueueLibraries(): Promise<void> {
  try {
    await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    const reason =
      "a queue needs two packages that are not installed. Add them beside Puzzlepress with `npm install bullmq@6 ioredis@6`.";
    throw new UserError(reason, { key: "--queue" });
  }
}
