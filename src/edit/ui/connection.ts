/** The page's line to the editor: its status, and changes sent one after another. */

import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Change, Status } from "../protocol.ts";
import { address, ask } from "./requests.ts";

/** In milliseconds: while the book is changing, and while it is not. */
const POLL = { busy: 80, idle: 1000 };

export interface Message {
  readonly text: string;
  readonly isError?: boolean;
}

export class Connection {
  status?: Status & { readonly tabs: number };
  isLost = false;
  message?: Message;
  /** The fields that hold text which has not been saved, by whether it was refused. */
  readonly #unsaved = new Map<object, boolean>();
  readonly #tab = crypto.randomUUID();
  /** The requests that wait or are under way. */
  readonly #open = { change: 0, print: 0 };
  #polls = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #timer?: number;

  constructor(private readonly redraw: () => void) {}

  get saving(): "saved" | "saving" | "refused" {
    const refusals = [...this.#unsaved.values()];
    if (this.#open.change > 0 || refusals.includes(false)) return "saving";
    return refusals.length > 0 ? "refused" : "saved";
  }

  /** Gives what stops it. */
  start(): () => void {
    const controller = new AbortController();
    const { signal } = controller;
    const leave = address("leave", { tab: this.#tab });
    addEventListener("pagehide", () => navigator.sendBeacon(leave), { signal });
    addEventListener("focus", () => this.#poll(), { signal });
    addEventListener(
      "beforeunload",
      (event) => this.saving === "saving" && event.preventDefault(),
      { signal },
    );
    void this.#poll();
    return () => controller.abort();
  }

  mark(field: object, state: "typed" | "refused" | "saved"): void {
    if (state === "saved") this.#unsaved.delete(field);
    else this.#unsaved.set(field, state === "refused");
    this.redraw();
  }

  say(message: Message | undefined): void {
    this.message = message;
    this.redraw();
  }

  /** The change is put together only when its turn comes. Rejects with a message for the user. */
  change(make: () => Change): Promise<string> {
    return this.#send("change", make);
  }

  /** The same, where the outcome has no field to stand beside. */
  async announce(make: () => Change): Promise<void> {
    this.say(
      await this.change(make).then(
        (text) => ({ text }),
        ({ message }) => ({ text: message, isError: true }),
      ),
    );
  }

  async retrace(type: "undo" | "redo"): Promise<void> {
    await this.#queue;
    if (this.status?.[type])
      await this.announce(() => ({ type, step: this.status?.[type]?.id ?? "" }));
  }

  print(): Promise<string> {
    return this.#send("print", () => ({}));
  }

  #send(path: "change" | "print", body: () => object): Promise<string> {
    this.#open[path]++;
    this.redraw();
    const sent = this.#queue.then(async () => {
      this.#pollIn(POLL.busy);
      try {
        return await ask<string>(path, { method: "POST", body: JSON.stringify(body()) });
      } finally {
        await this.#poll();
        this.#open[path]--;
        this.redraw();
      }
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  async #poll(): Promise<void> {
    const turn = ++this.#polls;
    clearTimeout(this.#timer);
    const status = await ask<Connection["status"]>(
      address("status", { tab: this.#tab, sight: document.visibilityState }),
    ).catch(() => undefined);
    if (turn < this.#polls) return;
    const isNews =
      this.isLost === Boolean(status) || JSON.stringify(status) !== JSON.stringify(this.status);
    this.isLost = !status;
    this.status = status ?? this.status;
    if (isNews) this.redraw();
    const isBusy = this.#open.change + this.#open.print > 0 || status?.isDraft;
    this.#pollIn(isBusy ? POLL.busy : POLL.idle);
  }

  #pollIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#poll(), milliseconds);
  }
}

/** A new object for each redraw, so that whatever uses it is drawn again. */
export const Connected = createContext({} as { readonly connection: Connection });

export function useConnection(): Connection {
  return useContext(Connected).connection;
}

export function useNewConnection(): { readonly connection: Connection } {
  const [drawn, setDrawn] = useState(0);
  const connection = useMemo(() => new Connection(() => setDrawn((count) => count + 1)), []);
  useEffect(() => connection.start(), [connection]);
  return useMemo(() => ({ connection }), [drawn]);
}
