/** Where the reader is. It is held as a puzzle where one is in view, since a change can move its page. */

import { useMemo, useState } from "preact/hooks";
import type { BookView, Place } from "../protocol.ts";
import { address, useAsked } from "./requests.ts";
import { pagesIn, type Spread, spreadsOf, spreadWith } from "./spreads.ts";

export type Target = Pick<Place, "pdf" | "page" | "puzzle"> & { readonly isAnswer?: boolean };

export interface Position {
  readonly spreads: readonly Spread[];
  /** The index of the spread in view, and the number of a puzzle on it. */
  readonly current: number;
  readonly puzzle?: number;
  /** Whether it is the right-hand page that was asked for. */
  readonly isOnRight: boolean;
  /** How often a place was asked for by name. It may lie on the other page of the same spread. */
  readonly jumps: number;
  turnTo(spread: number): void;
  goTo(target: Target): void;
  /** Stays with a puzzle that is in view already, wherever a change moves it. */
  hold(puzzle: number, isAnswer: boolean): void;
}

export function usePosition(version?: string): { book?: BookView; position: Position } {
  const [target, setTarget] = useState<Target>({ page: 0 });
  const [jumps, setJumps] = useState(0);
  const { answer: book } = useAsked<BookView>(address("book", { pdf: target.pdf }), version);
  const spreads = useMemo(() => (book ? spreadsOf(book.pdf) : []), [book]);
  const puzzles = book?.puzzles ?? [];
  const { page, answerPage } = puzzles[(target.puzzle ?? 0) - 1] ?? {};
  const wanted =
    (target.isAnswer ? (answerPage ?? page) : (page ?? answerPage)) ?? target.page ?? 0;

  function targetAmong(pages: readonly number[]): Target {
    const shown = (key: "page" | "answerPage"): number | undefined =>
      puzzles.find((puzzle) => pages.includes(puzzle[key] ?? -1))?.number;
    const puzzle = shown("page");
    return {
      pdf: target.pdf,
      page: pages[0],
      puzzle: puzzle ?? shown("answerPage"),
      isAnswer: !puzzle,
    };
  }

  const turnTo = (spread: number): void =>
    setTarget(targetAmong(pagesIn(spreads[Math.max(0, Math.min(spreads.length - 1, spread))])));

  function goTo(next: Target): void {
    const isHere = (next.pdf ?? book?.pdf.file) === book?.pdf.file;
    setJumps((count) => count + 1);
    if (next.page === undefined)
      setTarget({ ...target, isAnswer: next.puzzle ? false : target.isAnswer, ...next });
    else setTarget(isHere ? targetAmong([next.page]) : next);
  }

  return {
    book,
    position: {
      spreads,
      current: spreadWith(spreads, wanted),
      puzzle: target.puzzle,
      isOnRight: wanted % 2 === 1,
      jumps,
      turnTo,
      goTo,
      hold: (puzzle, isAnswer) => setTarget({ ...target, puzzle, isAnswer }),
    },
  };
}
