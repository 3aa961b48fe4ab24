/** What each kind has to say of its puzzles as a whole, for the report. */

import type { Review } from "../kit/kind.ts";
import type { KindName } from "../proof/record.ts";
import { seriesOf } from "./finish.ts";
import type { JobStore } from "./job-store.ts";
import type { Job } from "./prepare.ts";

export interface KindReview extends Review {
  readonly kind: KindName;
}

export function reviewsOf({ config }: Job, store: JobStore): KindReview[] {
  const { language } = config.book;
  return [...new Set(config.sections.map(({ kind }) => kind))].flatMap(({ name, review }) => {
    if (!review) return [];
    const book = Array.from(store.ledger.recordsOfKind(store.run, name), (line) =>
      JSON.parse(line),
    );
    if (book.length === 0) return [];
    return { ...review({ language, book, series: seriesOf(name, store) }), kind: name };
  });
}
