/** A value that saves itself as it is typed, and keeps what was typed if that is refused. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Change } from "../protocol.ts";
import { type Connection, useConnection } from "./connection.ts";

/**
 * In milliseconds: longer than the gap between two keys, and short enough for the page to follow.
 * A field is mostly emptied only to be filled again, so that waits longer.
 */
const PAUSE = { typed: 300, emptied: 700 };

type ChangeOf<Value> = (typed: { value: Value; was: Value; step: string }) => Change;

export class Field<Value extends string | boolean> {
  error?: string;
  /** What is shown in place of the book's value. */
  #draft?: Value;
  /** One stay in the field, which is undone as one step. `was` is what the book has, as far as it knows. */
  #visit?: { readonly step: string; was: Value };
  #timer?: number;
  #saves: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly redraw: () => void,
    private value: Value,
    private readonly changeOf: ChangeOf<Value>,
  ) {}

  get shown(): Value {
    return this.#draft ?? this.value;
  }

  get hasDraft(): boolean {
    return this.#draft !== undefined;
  }

  /** A saved draft stays in view until the book's own value has come back. */
  follow(value: Value): void {
    if (!this.#visit && value !== this.value) this.#draft = undefined;
    this.value = value;
  }

  /** For a switch or a list, which goes back if it is refused. */
  choose(value: Value): void {
    this.#type(value);
    void this.#save(true).then(() => {
      if (this.error) this.discard(this.error);
    });
  }

  /** Saves now. After a refusal, it says that the user has read it and still wants their value. */
  insist(): void {
    if (this.error && this.#visit) this.#visit.was = this.value;
    if (this.#visit) this.connection.mark(this, "typed");
    this.error = undefined;
    void this.#save(true);
  }

  /** Goes back to the book's value. */
  discard(error?: string): void {
    clearTimeout(this.#timer);
    this.#visit = undefined;
    this.#draft = undefined;
    this.error = error;
    this.connection.mark(this, "saved");
    this.redraw();
  }

  /** The field is taken off the page, so a refusal has no place but a message of its own. */
  async close(): Promise<void> {
    const wasSeen = this.error !== undefined && !this.hasDraft;
    await this.#save(true);
    if (this.error && !wasSeen) {
      this.connection.say({ text: `Your change was not saved. ${this.error}`, isError: true });
    }
    this.discard();
  }

  readonly typing = {
    onInput: ({ currentTarget }: Event): void => {
      const { value } = currentTarget as HTMLInputElement;
      this.#type(value as Value);
      const pause = value.trim() === "" ? PAUSE.emptied : PAUSE.typed;
      this.#timer = setTimeout(() => this.#save(false), pause);
    },
    onBlur: (): void => void this.#save(true),
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.key === "Escape") this.discard();
      const hasLines = (event.currentTarget as HTMLElement).dataset.lines !== undefined;
      if (event.key !== "Enter" || event.isComposing || hasLines) return;
      event.preventDefault();
      this.insist();
    },
  };

  #type(value: Value): void {
    clearTimeout(this.#timer);
    this.#visit ??= { step: crypto.randomUUID(), was: this.shown };
    this.#draft = value;
    this.error = undefined;
    this.connection.mark(this, "typed");
    this.redraw();
  }

  #save(isLast: boolean): Promise<void> {
    clearTimeout(this.#timer);
    const visit = this.#visit;
    const value = this.#draft;
    if (!visit || value === undefined) return this.#saves;
    const isLatest = (): boolean => this.#visit === visit && this.#draft === value;
    this.#saves = this.#saves.then(async () => {
      if (!isLatest() || this.error) return;
      const isNews = value !== visit.was;
      try {
        if (isNews) await this.connection.change(() => this.changeOf({ ...visit, value }));
        visit.was = value;
      } catch (error) {
        if (isLatest()) this.error = (error as Error).message;
      }
      if (!isLatest()) return;
      this.connection.mark(this, this.error ? "refused" : "saved");
      if (isLast && !this.error) this.#visit = undefined;
      if (!this.#visit && (!isNews || value === this.value)) this.#draft = undefined;
      this.redraw();
    });
    return this.#saves;
  }
}

/** `changeOf` is kept from the first call, so give the component a key that names what it changes. */
export function useField<Value extends string | boolean>(
  value: Value,
  changeOf: ChangeOf<Value>,
): Field<Value> {
  const connection = useConnection();
  const [, setDrawn] = useState(0);
  const field = useMemo(
    () => new Field(connection, () => setDrawn((count) => count + 1), value, changeOf),
    [],
  );
  field.follow(value);
  useEffect(() => () => void field.close(), [field]);
  return field;
}
