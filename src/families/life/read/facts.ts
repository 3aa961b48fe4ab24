/** What is said in words of a pattern in the field guide. */

import { type Saying, says } from "../../../kit/account.ts";
import { LANGUAGES, type Language } from "../../../kit/language.ts";
import {
  type Figure,
  Illegible,
  only,
  type PrintedFigure,
  type Scan,
} from "../../../kit/reader.ts";
import { withoutTypography } from "../../../kit/typography.ts";
import type { PatternPuzzle } from "../schema.ts";
import { type LifeKey, listed, TEXT } from "../text/index.ts";

export function wording(scan: Scan): string {
  return scan.textIn(0, 0, scan.width, scan.height);
}

/** A name begins with a capital on the page, and a line may be broken anywhere. */
function bare(text: string): string {
  return withoutTypography(text.normalize("NFC")).replace(/\s/g, "").toUpperCase();
}

export function spells(scan: Scan, name: string): boolean {
  return bare(wording(scan)) === bare(name);
}

/** Full stops part the facts, but an owner's wording may hold some of its own. */
export function factsIn(figure: Figure): string[] {
  const parts = wording(only(figure, "facts")).split(".");
  return parts.flatMap((_, from) =>
    parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join(".")),
  );
}

export function requireFacts(page: PrintedFigure, puzzle: PatternPuzzle): void {
  const { figure, replacements } = page;
  const { name, type, period, rows } = puzzle;
  const [titles, facts] = [figure("name"), factsIn(figure)];
  const isAmong = (texts: readonly string[], saying: Saying<LifeKey>): boolean =>
    texts.some((text) => says(TEXT, text, saying, replacements));
  const [cells, count] = [rows.join("").split("o").length - 1, 1 + figure("phase").length];
  const truths = {
    name: !name || titles.some((title) => spells(title, name)),
    type: isAmong(name ? facts : [titles.map(wording).join("")], [`pattern.type.${type}`]),
    size: isAmong(facts, ["pattern.facts.period", { period, cells }]),
    "count of phases": count >= period || isAmong(facts, ["pattern.facts.phases", { count }]),
    movement: tellsMovement(page, puzzle),
  };
  const [untrue] = Object.entries(truths).find(([, isTrue]) => !isTrue) ?? [];
  if (untrue) throw new Illegible(`its ${untrue} is not given as the record has it`);
}

function tellsMovement(
  { figure, replacements }: PrintedFigure,
  { dx, dy }: PatternPuzzle,
): boolean {
  const due: Saying<LifeKey>[] = [];
  if (dx) due.push([`pattern.way.${dx < 0 ? "left" : "right"}`, { distance: Math.abs(dx) }]);
  if (dy) due.push([`pattern.way.${dy < 0 ? "up" : "down"}`, { distance: Math.abs(dy) }]);
  const printed = bare(wording(only(figure, "facts")));
  const isToldIn = (language: Language): boolean => {
    const say = TEXT.in({ language, replacements });
    const ways = listed(
      due.map((way) => say(...way)),
      say,
    );
    return printed.includes(bare(say("pattern.facts.moves", { ways })));
  };
  return due.length === 0 || LANGUAGES.some(isToldIn);
}
