import { expect, test } from "vitest";
import { manuscriptOf } from "../../src/book/manuscript.ts";
import { planVolume, type Volume } from "../../src/book/pages/volume.ts";
import { loadCatalogue } from "../../src/built-in.ts";
import { readBook } from "../../src/edit/book.ts";
import { pageView } from "../../src/edit/page-view.ts";
import { roughKinds } from "../../src/edit/rough-kinds.ts";
import { finishedJob } from "./books.ts";

test("a pass without time guesses, and one that guesses nothing gives the printed pages", async () => {
  const { config, press, records } = await readBook(
    (await finishedJob()).out,
    await loadCatalogue(),
  );
  const { book, editions } = press;
  const plan = (catalogue = config.catalogue) =>
    planVolume(
      manuscriptOf(catalogue, book, records, { notices: [], wantsHints: false }),
      editions[0],
    );
  const pages = (volume: Volume) => volume.pages.map((_, at) => pageView(volume, at).svg);

  const kinds = roughKinds(config.catalogue, records, editions[0], new Map());
  const volumes: Volume[] = [];
  const pass = (milliseconds: number) =>
    kinds.pass(milliseconds, () => volumes.push(plan(kinds.catalogue)));
  expect([pass(0), pass(Infinity), pass(0)]).toEqual([false, true, true]);
  expect(pages(volumes[2])).toEqual(pages(plan()));
});
