import type { JSX } from "preact";
import type { FindingGroup, Place } from "../protocol.ts";
import { Icon, Spinner } from "./parts.tsx";

interface Props {
  readonly groups?: readonly FindingGroup[];
  /** Whether the PDFs show the book as it is, so that their preflight counts. */
  readonly isPrinted: boolean;
  onPlace(place: Place): void;
}

export function concernsIn(groups: readonly FindingGroup[] = []): number {
  return groups.reduce(
    (sum, { isConcern, findings, more }) => sum + (isConcern ? findings.length + more : 0),
    0,
  );
}

export function FindingsPanel({ groups, isPrinted, onPlace }: Props): JSX.Element {
  if (!groups) {
    return (
      <p class="quiet">
        <Spinner /> Going through the book…
      </p>
    );
  }
  return (
    <>
      {concernsIn(groups) === 0 && (
        <p class="verdict">
          <Icon name="tick" /> Nothing was found that needs mending.
        </p>
      )}
      {groups.map(({ title, isConcern, findings, more }, at) => (
        <details key={title} open={isConcern || at === 0}>
          <summary>
            {title} {isConcern && <span class="count">{findings.length + more}</span>}
          </summary>
          <ul class="findings">
            {findings.map(({ text, places }) => (
              <li>
                <p>{text}</p>
                {places.map((place) => (
                  <button type="button" class="link" onClick={() => onPlace(place)}>
                    {place.label}
                  </button>
                ))}
              </li>
            ))}
            {more > 0 && <li class="quiet">There are {more} more.</li>}
          </ul>
        </details>
      ))}
      {!isPrinted && (
        <p class="quiet">The preflight checks will be listed here once you have made the PDFs.</p>
      )}
    </>
  );
}
