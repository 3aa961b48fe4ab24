/** Blocks a word, once the owner has seen which puzzles it would cost. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useConnection } from "./connection.ts";
import { Fault, faulty, Spinner } from "./parts.tsx";
import { address, useAsked } from "./requests.ts";

const TYPING_DELAY = 200;

/** Without `word`, it has a field for one. */
export function BlockWord({ word: given }: { readonly word?: string }): JSX.Element {
  const connection = useConnection();
  const [typed, setTyped] = useState("");
  const [{ isBusy, refusal }, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const word = given ?? typed.trim();
  const url = word ? address("holders", { word }) : undefined;
  const asked = useAsked<number[]>(url, connection.status?.version, given ? 0 : TYPING_DELAY);
  const error = refusal ?? (word ? asked.error : undefined);
  const holders = word && !asked.error ? asked.answer : undefined;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (word) form.current?.scrollIntoView({ block: "nearest" });
  }, [holders?.length]);

  function block(event: Event): void {
    event.preventDefault();
    if (!word || isBusy) return;
    setState({ isBusy: true });
    connection
      .change(() => ({ type: "block", word }))
      .then(
        (text) => {
          setState({});
          setTyped("");
          connection.say({ text });
        },
        ({ message }) => setState({ refusal: message }),
      );
  }

  function onInput({ currentTarget }: Event): void {
    setTyped((currentTarget as HTMLInputElement).value);
    setState({ isBusy });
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
      <button type="submit" aria-disabled={isBusy || !word}>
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
