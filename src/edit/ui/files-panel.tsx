import type { JSX } from "preact";
import type { FilesView, Status } from "../protocol.ts";
import { FRESHNESS } from "./header.tsx";
import { Icon, Spinner } from "./parts.tsx";
import { address, useAsked } from "./requests.ts";

const ADVICE: Readonly<Record<Status["files"], string>> = {
  current: "The files in the folder are exactly the book that you see.",
  stale:
    "Your changes are saved, but the files in the folder do not show them yet. Make the PDFs again.",
  missing: "Make the PDFs to get files for your printer.",
};

interface Props {
  readonly status: Status;
  /** Why the last making did not begin. */
  readonly refusal?: string;
}

export function FilesPanel({ status, refusal }: Props): JSX.Element | null {
  const { files: freshness, printing } = status;
  const { answer } = useAsked<FilesView>(
    address("files"),
    `${status.version} ${Boolean(printing)}`,
  );
  if (printing) return <Progress steps={printing} />;
  if (!answer) return null;
  const { files, folder, command } = answer;
  const verdict = refusal ? { isPassed: false, lines: [refusal] } : answer.verdict;
  return (
    <>
      <h2>{FRESHNESS[freshness]}</h2>
      <p>{ADVICE[freshness]}</p>
      {verdict && (
        <div class={verdict.isPassed ? "verdict" : "verdict grave"} role="status">
          <Icon name={verdict.isPassed ? "tick" : "warning"} />
          <div>
            <b>{verdict.isPassed ? "Passed" : "The PDFs could not be made"}</b>
            {verdict.lines.map((line) => (
              <p>{line}</p>
            ))}
          </div>
        </div>
      )}
      {files.length > 0 && <h3>{freshness === "current" ? "Download" : "Earlier files"}</h3>}
      <ul class={`downloads ${freshness}`}>
        {files.map(({ name, bytes }) => (
          <li>
            <a href={address("download", { name })} download={name}>
              <Icon name="download" /> {name} <small>{sizeOf(bytes)}</small>
            </a>
          </li>
        ))}
      </ul>
      <p class="quiet">
        The book’s folder is <code>{folder}</code>.
      </p>
      {command && (
        <p class="quiet">
          This command makes the same files: <code>{command}</code>
        </p>
      )}
    </>
  );
}

function Progress({ steps }: { readonly steps: readonly string[] }): JSX.Element {
  return (
    <>
      <h2>Making the PDFs</h2>
      <p>You can go on leafing through the book meanwhile.</p>
      <progress aria-label="Making the PDFs" />
      <ol class="steps" aria-live="polite">
        {steps.map((step, at) => (
          <li>
            {at === steps.length - 1 ? <Spinner /> : <Icon name="tick" />} {step}
          </li>
        ))}
      </ol>
    </>
  );
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
