/** What is always in sight: whether all is saved, whether the PDFs are up to date, and what is amiss. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Status } from "../protocol.ts";
import { useConnection } from "./connection.ts";
import { Button, Icon, Spinner } from "./parts.tsx";
import { UNREACHABLE } from "./requests.ts";

export const FRESHNESS: Readonly<Record<Status["files"], string>> = {
  current: "PDFs are up to date",
  stale: "PDFs are out of date",
  missing: "No PDFs yet",
};
const SAVING = { saved: "All changes saved", saving: "Saving…", refused: "A change is not saved" };
/** In milliseconds. An error stays until it is closed. */
const TOAST_LIFE = 6000;

interface Props {
  readonly title: string;
  readonly status: Status;
  onFiles(): void;
  onPrint(): void;
}

export function Header({ title, status, onFiles, onPrint }: Props): JSX.Element {
  const connection = useConnection();
  const { files, printing, isDraft } = status;
  const { saving, isLost } = connection;
  const isOff = isLost || Boolean(printing);
  return (
    <header>
      <span class="brand">Puzzlepress</span>
      <h1>{title}</h1>
      <span class={`saving ${saving}`} role="status">
        {isLost
          ? "Not connected"
          : saving === "saved" && isDraft
            ? "Laying out pages…"
            : SAVING[saving]}
      </span>
      {(["undo", "redo"] as const).map((type) => (
        <Button
          icon={type}
          isOff={isOff || !status[type]}
          title={status[type]?.label}
          onClick={() => connection.retrace(type)}
        >
          {type === "undo" ? "Undo" : "Redo"}
        </Button>
      ))}
      <button type="button" class={`freshness ${files}`} onClick={onFiles}>
        {printing ? <Spinner /> : <Icon name={files === "current" ? "tick" : "warning"} />}
        <span aria-live="polite">{printing ? "Making the PDFs…" : FRESHNESS[files]}</span>
      </button>
      <Button class="primary" isOff={isOff} onClick={onPrint}>
        Make the PDFs
      </Button>
    </header>
  );
}

export function Notices(): JSX.Element {
  const connection = useConnection();
  const { status, isLost } = connection;
  const { drift, fault, isLocked, tabs = 1 } = (!isLost && status) || {};
  const answer = (type: "accept" | "detach", label: string): JSX.Element => (
    <button type="button" onClick={() => connection.announce(() => ({ type }))}>
      {label}
    </button>
  );
  return (
    <div class="notices" role="alert">
      {isLost && (
        <p class="notice grave">
          {UNREACHABLE} What was saved is safe. To go on, start “puzzlepress edit” again, which
          opens a new tab.
        </p>
      )}
      {fault && (
        <p class="notice grave">{fault} Until that is mended, this is the book as it last was.</p>
      )}
      {isLocked && (
        <p class="notice">
          Another run is working in this folder. You can make changes again when it has ended.
        </p>
      )}
      {drift && (
        <p class="notice">
          {drift.message}
          {drift.canAccept && answer("accept", "Use the changes")}
          {drift.canDetach && answer("detach", "Keep this book as it is")}
        </p>
      )}
      {tabs > 1 && (
        <p class="notice calm">
          This book is open in another tab too. Each shows the other’s changes, and neither
          overwrites them.
        </p>
      )}
    </div>
  );
}

export function Toast(): JSX.Element {
  const connection = useConnection();
  const { message } = connection;
  useEffect(() => {
    const timer =
      message && !message.isError
        ? setTimeout(() => connection.say(undefined), TOAST_LIFE)
        : undefined;
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div role="status">
      {message && (
        <p class={message.isError ? "toast grave" : "toast"}>
          {message.text}
          <Button
            icon="close"
            label="Close the message"
            onClick={() => connection.say(undefined)}
          />
        </p>
      )}
    </div>
  );
}
