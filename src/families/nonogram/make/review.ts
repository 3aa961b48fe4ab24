import type { Memory, Review } from "../../../kit/kind.ts";

export function reviewNonograms({ book }: Pick<Memory<"nonogram">, "book">): Review {
  const mended = Array.from(book, ({ measures }) => Number(measures?.mended) > 0);
  const value = mended.filter(Boolean).length;
  return {
    counts: [{ key: "mendedPictures", label: "Mended pictures", value, of: mended.length }],
    warnings: [],
  };
}
