import type { JSX } from "preact";
import type { Area, PageView, PdfView } from "../protocol.ts";
import { useConnection } from "./connection.ts";
import { Spinner } from "./parts.tsx";
import { address, useAsked, useImage } from "./requests.ts";
import { px } from "./scroller.ts";

/** In milliseconds. What is in view is asked for first, and the small pictures last. */
const DELAYS = { "in-view": 20, near: 120, thumbnail: 240 };

interface Props {
  readonly pdf: PdfView;
  readonly page: number;
  /** Of one sheet, in pixels. */
  readonly width: number;
  readonly urgency: keyof typeof DELAYS;
  readonly hasGuides?: boolean;
  readonly selected?: number;
  onSelect?(puzzle: number, isAnswer: boolean): void;
}

export function Page({
  pdf,
  page,
  width,
  urgency,
  hasGuides,
  selected,
  onSelect,
}: Props): JSX.Element {
  const url = address("page", { pdf: pdf.file, page });
  const {
    answer: view,
    error,
    isOutdated,
  } = useAsked<PageView>(url, useConnection().status?.version, DELAYS[urgency]);
  const image = useImage(view?.svg);
  const sheet = view ?? { ...pdf.sheet, width: pdf.sheet.width * (page === 0 ? 2 : 1) };
  const shown = page === 0 ? 2 * width : width;
  const style = { width: px(shown), height: px((shown * sheet.height) / sheet.width) };
  const placed = ({ x, y, width, height }: Area): Record<string, string> => ({
    left: `${(100 * x) / sheet.width}%`,
    top: `${(100 * y) / sheet.height}%`,
    width: `${(100 * width) / sheet.width}%`,
    height: `${(100 * height) / sheet.height}%`,
  });
  if (!onSelect) {
    return (
      <span class="page" style={style}>
        {image && <img src={image} alt="" decoding="async" />}
      </span>
    );
  }
  const name = page === 0 ? "Cover" : `Page ${page}`;
  return (
    <div class="page" style={style} data-page={page} aria-busy={isOutdated}>
      {image && <img src={image} alt={name} draggable={false} />}
      <p class="unseen">{view?.text}</p>
      {!view && !error && <Spinner />}
      {error && !view && <p class="page-fault">{error}</p>}
      {hasGuides &&
        view?.guides.map((guide) => <span class={`guide ${guide.type}`} style={placed(guide)} />)}
      {view?.figures.map((figure) => (
        <button
          type="button"
          class="figure"
          style={placed(figure)}
          tabIndex={urgency === "in-view" ? 0 : -1}
          aria-label={`${figure.role === "answer" ? "Answer" : "Puzzle"} ${figure.number}`}
          aria-pressed={figure.number === selected}
          onClick={() => onSelect(figure.number, figure.role === "answer")}
        />
      ))}
    </div>
  );
}
