/** The keys of a config that the editor offers, with the values that a book has for them. */

import { NAMED_COLOURS } from "../book/cover/colours.ts";
import { LOOKS } from "../book/designs/load.ts";
import { PER_PAGE, type Show } from "../book/edition.ts";
import type { Specification } from "../book/specification.ts";
import { keyPath } from "../io/validate.ts";
import { valueAt } from "../io/yaml-change.ts";
import type { OpenBook } from "./book.ts";
import type { Setting, SettingGroup } from "./protocol.ts";

const SHOWN: Readonly<Record<keyof Show, string>> = {
  grades: "Each puzzle's grade",
  ids: "The code beside each number",
  about: "The page “About this book”",
  credit: "The line “Made with Puzzlepress”",
};

const OFFICE_TRIMS = ["A4", "Letter", "A5", "6x9"];
const USUAL_TRIMS = ["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11"];

/** Those of the whole book, and those of one edition. */
export function settingsOf({ config, press }: OpenBook, edition: number): SettingGroup[] {
  const { book } = config;
  const spec = press.editions[edition];
  const typed = (key: string): string => {
    const value = valueAt(config.value, keyPath(key));
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  };
  const line = (key: string, label: string, more?: Partial<Setting>): Setting => ({
    key,
    label,
    type: "line",
    value: typed(key),
    ...more,
  });
  const toggle = (key: string, label: string, value: boolean): Setting =>
    line(key, label, { type: "switch", value });
  const own = (key: string): string => `${spec.key}.${key}`;
  const colour = spec.cover?.choice.colour ?? "";
  const groups: SettingGroup[] = [
    {
      title: "Book",
      settings: [
        line("title", "Title"),
        line("subtitle", "Subtitle"),
        line("author", "Author"),
        line("publisher", "Publisher"),
        designSetting(config.value, book.design?.from),
      ],
    },
    {
      title: `Pages of ${spec.name}.pdf`,
      settings: [
        line(own("trim"), spec.sheet ? "Sheet size" : "Trim size", trimsOf(spec)),
        line(own("perPage"), "Puzzles on a page", {
          type: "choice",
          options: [{ value: "", label: "As many as have room" }, ...named(PER_PAGE.toReversed())],
        }),
        toggle(own("largePrint"), "Large print", spec.edition.largePrint ?? false),
        toggle(own("hints"), "Hints at the back", spec.edition.hints ?? false),
      ],
    },
    {
      title: "Cover",
      settings: !spec.cover
        ? []
        : [
            line(own("cover.colour"), "Cover colour", {
              type: "colour",
              value: NAMED_COLOURS[colour] ?? colour,
              placeholder: spec.cover.layout.colour,
              options: Object.entries(NAMED_COLOURS).map(([label, value]) => ({ label, value })),
            }),
            line(own("cover.blurb"), "Blurb on the back", { type: "lines" }),
            line(own("isbn"), "ISBN"),
          ],
    },
    {
      title: "What is shown",
      settings: Object.entries(SHOWN).map(([name, label]) =>
        toggle(`show.${name}`, label, book.show?.[name as keyof Show] ?? true),
      ),
    },
  ];
  return groups.filter(({ settings }) => settings.length > 0);
}

function named(values: readonly (string | number)[]): NonNullable<Setting["options"]> {
  return values.map(String).map((value) => ({
    value,
    label: value.replace(/^\w(?=\w*$)/, (initial) => initial.toUpperCase()),
  }));
}

/** What an owner has changed of a design stays when it starts from another. */
function designSetting(config: unknown, from = "plain"): Setting {
  const names = Object.keys(LOOKS);
  const value = names.find((name) => name === from.toLowerCase()) ?? from;
  return {
    key: typeof valueAt(config, ["design"]) === "object" ? "design.from" : "design",
    label: "Design",
    type: "choice",
    value,
    options: named([...new Set([...names, value])]),
  };
}

function trimsOf({ house }: Specification): Partial<Setting> {
  if (!house) return { placeholder: "A4", options: named(OFFICE_TRIMS) };
  const isTaken = (trim: string): boolean =>
    house.custom !== undefined || house.listed.some(({ trims }) => trims.includes(trim));
  return { placeholder: "8.5x11", options: named(USUAL_TRIMS.filter(isTaken)) };
}

export function settingNamed(book: OpenBook, key: string): Setting | undefined {
  return book.press.editions
    .flatMap((_, edition) => settingsOf(book, edition))
    .flatMap(({ settings }) => settings)
    .find((setting) => setting.key === key);
}

/** What a config says for this value, as a person would have typed it. */
export function configValueOf({ type, options }: Setting, value: string | boolean): unknown {
  if (typeof value === "boolean") return value;
  const text = (
    type === "lines" ? value.replace(/\r\n?/g, "\n") : value.replace(/\s+/g, " ")
  ).trim();
  if (text === "") return undefined;
  if (type === "colour") return options?.find((option) => option.value === text)?.label ?? text;
  return type === "choice" && /^\d$/.test(text) ? Number(text) : text;
}
