/** A section's `themes`: one puzzle for each, made of its words and titled with its name. */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import { source } from "../kit/params.ts";
import { counted } from "../kit/plural.ts";
import { type LoadedTheme, loadThemes, MOST_THEMES } from "../words/themes/load.ts";
import type { Config } from "./config.ts";
import { contentHash } from "./fingerprint.ts";
import type { Input } from "./inputs.ts";

/** A file or a folder, or the word lists themselves. */
export type ThemeSource = string | readonly string[];

/** The key of every section whose kind takes themes. */
export const themesField = {
  themes: z
    .union([source(), z.array(source()).min(1).max(MOST_THEMES)], {
      error: "must be a table, a workbook, a folder, or a list of word lists",
    })
    .optional()
    .describe(
      "one titled puzzle for each theme: a table with a Theme column, a workbook, a folder of lists, or the names of lists",
    ),
};

/** All of a section's themes are one input, so that a task names one hash however many they are. */
export async function loadThemesInput(from: ThemeSource, { folder, book }: Config): Promise<Input> {
  const { themes, notes } = await loadThemes(from, {
    folder,
    language: book.language,
    letters: book.letters,
  });
  // Without the places, so that an empty row more or less is no change.
  const content = JSON.stringify(themes.map(({ place: _, ...theme }) => theme));
  const isBundled = themes.every(({ source, place }) => source === place && !/[./]/.test(source));
  const hash = contentHash(content);
  // Another section may read the same file as one list.
  const name = `a theme of ${from}`;
  return { type: "themes", source: name, content, hash, isBundled, notes, themes };
}

/** How many puzzles a section has. */
export function countOf(asked: number | undefined, themes: readonly LoadedTheme[] = []): number {
  if (asked === undefined) return themes.length;
  if (themes.length === 0 || asked <= themes.length) return asked;
  const reason = `there ${themes.length === 1 ? "is" : "are"} only ${counted(themes.length, "theme")}, and each gives one puzzle. Leave count out, or add themes.`;
  throw new UserError(reason, { key: "count" });
}

export function describeTheme({ title, place }: LoadedTheme): string {
  return `The theme "${title}" (${place})`;
}

/** How many faulty themes one message lists. */
export const MOST_NAMED = 10;

/** Names every theme that cannot be planned, so that one round of mending is enough. */
export function refuseUnfitThemes(
  themes: readonly LoadedTheme[],
  plan: (slot: number) => unknown,
): void {
  const faults = themes.flatMap((theme, slot) => {
    try {
      plan(slot);
      return [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [`${describeTheme(theme)} cannot be made: ${error.reason}`];
    }
  });
  if (faults.length === 0) return;
  const more = faults.length - MOST_NAMED;
  const lines = [
    ...faults.slice(0, MOST_NAMED),
    ...(more > 0 ? [`So it is with ${more} more.`] : []),
  ];
  throw new UserError(lines.join("\n"), { key: "themes" });
}
