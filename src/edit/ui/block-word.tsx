/** Blocks a word, once the owner has seen which puzzles it would cost. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "./action.ts";
import { useConnection } from "./connection.ts";
import { Fault, faulty, Spinner, useSight } from "./parts.tsx";
import { address, useAsked } from "./requests.ts";

const TYPING_DELAY = 200;

/** Without `word`, it has a field for one. */
export function BlockWord({ word: given }: { readonly word?: string }): JSX.Element {
  const { version } = useConnection().status ?? {};
  const [typed, setTyped] = useState("");
  const { isBusy, refusal, take, forgetRefusal } = useAction();
  const word = given ?? typed.trim();
  const url = word ? address("holders", { word }) : undefined;
  const asked = useAsked<number[]>(url, version, given ? 0 : TYPING_DELAY);
  const error = refusal ?? (asked.isOutdated ? undefined : asked.error);
  const holders = asked.isOutdated || asked.error ? undefined : asked.answer;
  const form = useSight<HTMLFormElement>(holders && word);

  async function block(event: Event): Promise<void> {
    event.preventDefault();
    if (holders && (await take({ type: "block", word }))) setTyped("");
  }

  function onInput({ currentTarget }: Event): void {
    setTyped((currentTarget as HTMLInputElement).value);
    forgetRefusal();
  }

  return (
    <form class={given ? "block inset" : "block field"} ref={form} onSubmit={block}>
      {!given && <label for="block">Word to block</label>}
      {!given && (
        <input
          {...faulty("block", error)}
          type="text"
          autocomplete="off"
          value={typed}
          onInput={onInput}
        />
      )}
      <p class="quiet" role="status">
        {holders ? costOf(word, holders) : "No answer or clue will hold it, or a form of it."}
      </p>
      <button type="submit" aria-disabled={isBusy || !holders}>
        {isBusy && <Spinner />}
        {isBusy ? "Blocking…" : holders?.length ? "Block and replace" : "Block this word"}
      </button>
      <Fault id="block" error={error} />
    </form>
  );
}

function costOf(word: string, holders: readonly number[]): string {
  if (holders.length === 0)
    return `No puzzle holds “${word}” now. Blocking keeps it out of new ones.`;
  return `“${word}” is in ${holders.length === 1 ? "puzzle" : "puzzles"} ${holders.join(", ")}, which will be replaced.`;
}
