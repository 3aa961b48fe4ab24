/** "Answer p. 12" and the contents must give the number that is printed on the page they lead to. */

import type { Layout, PlacedBox, ReferenceLayout } from "../../book/layout.ts";
import { Fault } from "./fault.ts";
import type { Pages } from "./pages.ts";

/** `target` is where the figure or hint that it leads to was read, if it leads to one. */
export async function requireReference(
  reference: ReferenceLayout,
  target: PlacedBox | undefined,
  { leaves = [] }: Layout,
  pages: Pages,
): Promise<void> {
  const due = target ? pageNumberAt(target, leaves) : reference.due;
  const printed = await textAt(reference, pages);
  if (!numbersIn(printed).includes(due)) {
    const name = reference.to.replace("-", " ");
    const detail = `Page ${reference.page}: "${printed}" should lead to ${name}, which is on page ${due}.`;
    throw new Fault("wrong-reference", detail);
  }
  const folio = reference.isElsewhere ? undefined : leaves[due - 1]?.folio;
  const number = folio && (await textAt(folio, pages));
  if (!folio || number === `${due}`) return;
  throw new Fault(
    "wrong-reference",
    `Page ${folio.page} should be numbered ${due}, and has "${number}".`,
  );
}

function pageNumberAt({ page, x }: PlacedBox, leaves: NonNullable<Layout["leaves"]>): number {
  return 1 + leaves.findIndex((it) => it.page === page && x >= it.x && x < it.x + it.width);
}

export async function textAt(box: PlacedBox, pages: Pages): Promise<string> {
  return (await pages(box.page)).scan(box).textIn(0, 0, box.width, box.height);
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
