/** How long work may take to wind up. Ending at once is safe too, but leaves no report. */
const GRACE_MS = 5000;

/** Aborts on Ctrl-C or a request to terminate. A second one ends the process at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.once(name, () => {
      controller.abort();
      setTimeout(() => process.kill(process.pid, name), GRACE_MS).unref();
    });
  }
  return controller.signal;
}
