/** The book lying open, and the strip of small pictures beside it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PdfView } from "../protocol.ts";
import { Page } from "./page.tsx";
import { px, rowsInSight, useScroller } from "./scroller.ts";
import { nameOf, type Spread } from "./spreads.ts";

/** In pixels. */
const GAP = 44;
const THUMBNAIL = { width: 58, label: 34 };

interface Props {
  readonly pdf: PdfView;
  readonly spreads: readonly Spread[];
  /** The index of the spread in view. */
  readonly current: number;
  onTurn(spread: number): void;
}

interface LeavesProps extends Props {
  /** 1 shows a whole spread. */
  readonly zoom: number;
  /** Which page to show, where both do not fit. */
  readonly isOnRight: boolean;
  readonly jumps: number;
  readonly hasGuides: boolean;
  readonly selected?: number;
  onSelect(puzzle: number, isAnswer: boolean): void;
}

export function Leaves({
  pdf,
  spreads,
  current,
  onTurn,
  zoom,
  isOnRight,
  jumps,
  ...shown
}: LeavesProps): JSX.Element {
  const scroller = useScroller();
  const across = pdf.hasSpreads ? 2 : 1;
  const ratio = pdf.sheet.height / pdf.sheet.width;
  const fitting = Math.min((scroller.width - GAP) / across, (scroller.height - GAP) / ratio);
  const width = Math.floor(zoom * Math.max(fitting, 100));
  const rowHeight = Math.round(width * ratio) + GAP;
  // The first and the last spread can come to the middle too.
  const lead = Math.max(0, (scroller.height - rowHeight) / 2);
  const view = `${rowHeight} ${jumps}`;
  const placed = useRef({ spread: -1, view });

  useLayoutEffect(() => {
    const element = scroller.ref.current;
    if (!element || (placed.current.spread === current && placed.current.view === view)) return;
    placed.current = { spread: current, view };
    element.scrollTo(isOnRight ? element.scrollWidth : 0, current * rowHeight);
    scroller.onScroll();
  }, [current, view]);

  function onScroll({ currentTarget }: Event): void {
    const middle = (currentTarget as HTMLElement).scrollTop + scroller.height / 2 - lead;
    const spread = Math.min(spreads.length - 1, Math.floor(middle / rowHeight));
    scroller.onScroll();
    if (spread === placed.current.spread) return;
    placed.current.spread = spread;
    onTurn(spread);
  }

  const size = {
    height: px(spreads.length * rowHeight + 2 * lead),
    minWidth: px(across * width + GAP / 2),
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard.
    <section class="leaves" ref={scroller.ref} onScroll={onScroll} tabIndex={0} aria-label="Pages">
      <div class="column" style={size}>
        {rowsInSight(scroller, rowHeight, spreads.length).map((at) => (
          <div
            key={`${pdf.file} ${spreads[at]}`}
            class={pdf.hasSpreads && spreads[at].length > 1 ? "spread bound" : "spread"}
            style={{ top: px(lead + at * rowHeight), height: px(rowHeight) }}
          >
            {spreads[at].map((page) =>
              page === undefined ? (
                <div style={{ width: px(width) }} />
              ) : (
                <Page
                  {...{ pdf, page, ...shown }}
                  width={page === 0 ? (width * across) / 2 : width}
                  urgency={at === current ? "in-view" : "near"}
                />
              ),
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

export function Thumbnails({ pdf, spreads, current, onTurn }: Props): JSX.Element {
  const scroller = useScroller();
  const { width, label } = THUMBNAIL;
  const rowHeight = Math.round((width * pdf.sheet.height) / pdf.sheet.width) + label;

  useLayoutEffect(() => {
    const element = scroller.ref.current;
    if (!element) return;
    const least = (current + 1.5) * rowHeight - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), (current - 0.5) * rowHeight);
  }, [current, rowHeight]);

  return (
    <nav class="thumbnails" ref={scroller.ref} onScroll={scroller.onScroll} aria-label="Thumbnails">
      <div class="column" style={{ height: px(spreads.length * rowHeight) }}>
        {rowsInSight(scroller, rowHeight, spreads.length).map((at) => (
          <button
            key={`${pdf.file} ${spreads[at]}`}
            type="button"
            class="thumbnail"
            style={{ top: px(at * rowHeight), height: px(rowHeight) }}
            tabIndex={at === current ? 0 : -1}
            aria-current={at === current}
            aria-label={`Go to ${nameOf(spreads[at])}`}
            onClick={() => onTurn(at)}
          >
            <span class="pair">
              {spreads[at].map((page) =>
                page === undefined ? (
                  <span style={{ width: px(width) }} />
                ) : (
                  <Page {...{ pdf, page, width }} urgency="thumbnail" />
                ),
              )}
            </span>
            {nameOf(spreads[at])}
          </button>
        ))}
      </div>
    </nav>
  );
}
