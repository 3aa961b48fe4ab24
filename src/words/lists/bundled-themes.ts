/**
 * The bundled themes. Those that every language has are a file each, and make up `general`. The rest
 * are kept by group, and each opens with a line `# name: Title`.
 */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagePath } from "../../io/package-path.ts";
import type { Language } from "../../kit/language.ts";
import { ownOrEnglish } from "./bundled-language.ts";

const BASIC = "basics";

export interface BundledTheme {
  readonly name: string;
  readonly group: string;
  /** Left out for a basic theme. */
  readonly title?: string;
  /** As a user's list would have it. */
  readonly text: string;
}

const known = new Map<Language, readonly BundledTheme[]>();

export function bundledThemes(language: Language): readonly BundledTheme[] {
  const base = ownOrEnglish(language, (it) => packagePath(`wordlists/${it}`));
  const themes = known.get(base) ?? [
    ...filesIn(base).map(([name, text]) => ({ name, group: BASIC, text })),
    ...filesIn(`themes/${base}`).flatMap(([group, text]) =>
      Array.from(text.matchAll(/^# ([a-z-]+): (.+)\n([^#]*)/gm), ([, name, title, text]) => ({
        name,
        group,
        title,
        text,
      })),
    ),
  ];
  known.set(base, themes);
  return themes;
}

export function basicThemes(language: Language): BundledTheme[] {
  return bundledThemes(language).filter(({ group }) => group === BASIC);
}

/** `Ice Age` is `ice-age`. */
export function bundledName(typed: string): string {
  return typed.trim().toLowerCase().replace(/ +/g, "-");
}

/** The names that a group or `all` stands for. `all` takes from each group in turn, for variety. */
export function themesOfGroup(typed: string, language: Language): string[] {
  const themes = bundledThemes(language);
  const wanted = bundledName(typed);
  const places = new Map<string, number>();
  return themes
    .filter(({ group }) => wanted === "all" || wanted === group)
    .map(({ name, group }) => {
      const place = places.get(group) ?? 0;
      places.set(group, place + 1);
      return { name, place };
    })
    .sort((one, other) => one.place - other.place)
    .map(({ name }) => name);
}

function filesIn(name: string): [name: string, text: string][] {
  const folder = packagePath(`wordlists/${name}`);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.map((file) => [basename(file, ".txt"), readFileSync(join(folder, file), "utf8")]);
}
