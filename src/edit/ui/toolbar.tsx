/** Above the pages: which PDF, which page, and how it is shown. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BookView } from "../protocol.ts";
import { Button, Fault, faulty } from "./parts.tsx";
import type { Position } from "./position.ts";
import { nameOf } from "./spreads.ts";

const ZOOMS = [1, 1.5, 2, 3];

export interface Look {
  readonly zoom: number;
  readonly hasGuides: boolean;
}

interface Props {
  readonly book: BookView;
  readonly position: Position;
  readonly look: Look;
  onLook(look: Look): void;
  onPuzzle(number: number): void;
}

export function Toolbar({ book, position, look, onLook, onPuzzle }: Props): JSX.Element {
  const { pdf, pdfs, puzzles } = book;
  const { spreads, current, turnTo, goTo } = position;
  return (
    <div class="toolbar">
      <select
        aria-label="Edition"
        value={pdf.file}
        onChange={(event) => goTo({ pdf: event.currentTarget.value })}
      >
        {pdfs.map(({ file, label }) => (
          <option value={file}>{label}</option>
        ))}
      </select>
      <div class="group">
        <Button
          icon="back"
          label="Previous pages"
          isOff={current <= 0}
          onClick={() => turnTo(current - 1)}
        />
        <Jump
          label="Page"
          most={pdf.pages}
          shown={nameOf(spreads[current])}
          onJump={(page) => goTo({ page })}
        />
        <span class="quiet">of {pdf.pages}</span>
        <Button
          icon="forward"
          label="Next pages"
          isOff={current >= spreads.length - 1}
          onClick={() => turnTo(current + 1)}
        />
        <Jump
          label="Puzzle"
          most={puzzles.length}
          shown={`${position.puzzle ?? ""}`}
          onJump={onPuzzle}
        />
      </div>
      <span class="group">
        <label class="tick">
          <input
            type="checkbox"
            checked={look.hasGuides}
            onChange={(event) => onLook({ ...look, hasGuides: event.currentTarget.checked })}
          />
          Guides
        </label>
        <select
          aria-label="Zoom"
          value={look.zoom}
          onChange={(event) => onLook({ ...look, zoom: Number(event.currentTarget.value) })}
        >
          {ZOOMS.map((zoom) => (
            <option value={zoom}>{zoom === 1 ? "Fit" : `× ${zoom}`}</option>
          ))}
        </select>
      </span>
    </div>
  );
}

interface JumpProps {
  readonly label: string;
  readonly shown: string;
  readonly most: number;
  onJump(number: number): void;
}

function Jump({ label, shown, most, onJump }: JumpProps): JSX.Element {
  const [{ typed, error }, setState] = useState<{ typed?: string; error?: string }>({});
  const id = `go-to-${label}`;
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Escape") setState({});
    if (key !== "Enter" || typed === undefined) return;
    const number = Number.parseInt(typed, 10);
    const isKnown = number >= 1 && number <= most;
    setState(isKnown ? {} : { typed, error: `Type a number from 1 to ${most}.` });
    if (isKnown) onJump(number);
  }
  return (
    <div class="jump">
      <label for={id}>{label}</label>
      <input
        {...faulty(id, error)}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={`Go to ${label.toLowerCase()}`}
        value={typed ?? shown}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setState({ typed: event.currentTarget.value })}
        onBlur={() => setState({})}
        onKeyDown={onKeyDown}
      />
      <Fault id={id} error={error} />
    </div>
  );
}
