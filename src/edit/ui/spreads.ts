import type { PdfView } from "../protocol.ts";

/** The pages that lie open together, the cover first. An empty half is `undefined`. */
export type Spread = readonly (number | undefined)[];

export function spreadsOf({ pages, hasCover, hasSpreads }: PdfView): Spread[] {
  const within = (page: number): number | undefined =>
    page >= 1 && page <= pages ? page : undefined;
  const inside = hasSpreads
    ? Array.from({ length: pages && 1 + Math.floor(pages / 2) }, (_, at) =>
        [2 * at, 2 * at + 1].map(within),
      )
    : Array.from({ length: pages }, (_, at) => [at + 1]);
  return hasCover ? [[0], ...inside] : inside;
}

/** The nearest, for a page that the book does not have. */
export function spreadWith(spreads: readonly Spread[], page: number): number {
  const at = spreads.findIndex((spread) => spread.includes(page));
  return at >= 0 || page <= 0 ? Math.max(at, 0) : spreads.length - 1;
}

export function pagesIn(spread: Spread = []): number[] {
  return spread.filter((page) => page !== undefined);
}

export function nameOf(spread?: Spread): string {
  const pages = pagesIn(spread);
  return pages[0] === 0 ? "Cover" : pages.join("–");
}
