import { escapeMarkup } from "../../io/markup.ts";

/** Text that is already markup. Nothing else gets into a page unescaped. */
export interface Html {
  readonly markup: string;
}

type Part = Html | string | number | undefined | false | readonly Part[];

/** A template in which every string is escaped, and `undefined` and `false` leave nothing. */
export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Html {
  return { markup: literals.map((literal, at) => literal + render(parts[at])).join("") };
}

function render(part: Part): string {
  if (part === undefined || part === false) return "";
  if (typeof part !== "object") return escapeMarkup(String(part));
  return "markup" in part ? part.markup : part.map(render).join("");
}
