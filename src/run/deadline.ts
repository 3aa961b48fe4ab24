import type { WorkOptions } from "./options.ts";

const DEADLINE = new Error("The deadline has passed.");

/** Runs `work` with a signal that is also aborted once the options' deadline has passed. */
export async function withDeadline<Options extends WorkOptions, Result>(
  options: Options,
  work: (options: Options) => Promise<Result>,
): Promise<Result> {
  if (options.deadline === undefined) return work(options);
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(DEADLINE), options.deadline * 1000);
  const signal = AbortSignal.any([clock.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    return await work({ ...options, signal });
  } finally {
    clearTimeout(timer);
  }
}

export function isPastDeadline({ signal }: WorkOptions): boolean {
  return signal?.reason === DEADLINE;
}
