import type { Locale } from "../../../kit/language.ts";
import { PATTERN_TYPES } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { type Prose, picturesOfLife, rulesOfLife } from "./basics.ts";

export function patternLesson(locale: Locale): Prose[] {
  const say = TEXT.in(locale);
  return [
    ...rulesOfLife(locale),
    ...picturesOfLife(locale),
    { type: "heading", text: say("pattern.lesson.heading") },
    { type: "paragraph", text: say("pattern.lesson.soups") },
    { type: "list", items: PATTERN_TYPES.map((type) => say(`pattern.lesson.${type}`)) },
    { type: "paragraph", text: say("pattern.lesson.entries") },
  ];
}
