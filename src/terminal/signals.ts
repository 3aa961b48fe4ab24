/** How long work may take to wind up. Ending at once is safe too, but leaves no report. */
export const GRACE_MS = 5000;
/** `timeout` and npm pass one signal on twice. Only a later one is a person who will not wait. */
const ECHO_MS = 1000;

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Aborts on Ctrl-C or a request to terminate. Another, a second or more later, ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const end = (name: NodeJS.Signals): void => {
    process.off(name, onSignal);
    process.kill(process.pid, name);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    if (controller.signal.aborted) {
      if (performance.now() - firstAt >= ECHO_MS) end(name);
      return;
    }
    controller.abort();
    firstAt = performance.now();
    setTimeout(() => end(name), GRACE_MS).unref();
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  return controller.signal;
}
