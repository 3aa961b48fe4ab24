import { basename, dirname, parse, resolve } from "node:path";
import { z } from "zod";
import {
  type Book,
  bookFields,
  DEFAULT_EDITIONS,
  type Edition,
  editionSchema,
} from "../book/edition.ts";
import { checkReplacements, phrasebooksOf, replacementsSchema } from "../book/text/replacements.ts";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { decodeText } from "../io/text.ts";
import { byKey, keyName, type Locate, placed, validate, within } from "../io/validate.ts";
import { parseYaml } from "../io/yaml.ts";
import { UserError } from "../kit/errors.ts";
import { ADDRESSES, LANGUAGES } from "../kit/language.ts";
import { choice, source, text, yesOrNo } from "../kit/params.ts";
import { type Catalogue, type LoadedCatalogue, loadKinds } from "../registry/catalogue.ts";
import { withPlugins } from "../registry/plugins.ts";
import { safeName } from "./names.ts";
import { loadGenerated, parseSection, type Section } from "./section.ts";

export const MOST_CONFIG_BYTES = MEGABYTE / 4;
const MOST_SECTIONS = 1000;
const MOST_EDITIONS = 20;
const MOST_PLUGINS = 50;

export const seedSchema = text(200);

const pluginsSchema = z
  .preprocess(
    (value) => (typeof value === "string" ? [value] : value),
    z.array(source()).max(MOST_PLUGINS, `must be at most ${MOST_PLUGINS} modules`),
  )
  .optional()
  .describe("Modules that bring further kinds: paths from this file, or installed packages");

export const configSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds this schema"),
  plugins: pluginsSchema,
  ...bookFields,
  language: choice(LANGUAGES)
    .default("en")
    .describe("The language of the book's own text, and how letters are folded"),
  address: choice(ADDRESSES).optional().describe("German: Sie or du; default: Sie"),
  text: replacementsSchema
    .nullish()
    .describe("Your words for ours; `puzzlepress text` lists the keys"),
  seed: seedSchema.optional().describe("Any text, in which {date} is today; default: a fresh one"),
  series: text(100).optional().describe("No puzzle ever repeats within a series"),
  ledger: source().optional().describe("The series' memory; default: <series>.ledger.sqlite"),
  stock: yesOrNo().optional().describe("Only fill the series' stock, and print nothing"),
  proofs: yesOrNo().optional().describe("Write and check a SAT proof for each puzzle that has one"),
  sections: z
    .array(z.unknown())
    .max(MOST_SECTIONS, `must be at most ${MOST_SECTIONS} sections`)
    .optional()
    .describe("The puzzles, in book order"),
  editions: z
    .array(editionSchema)
    .max(MOST_EDITIONS, `must be at most ${MOST_EDITIONS} editions`)
    .optional()
    .describe("The PDFs to make; default: one home edition"),
});

const seriesKeys = z.object(configSchema.pick({ series: true, ledger: true }).shape);

/** Where a config came from. */
export interface Origin {
  /** Starts the name of the default output folder. */
  readonly name: string;
  /** What the config's paths are relative to. */
  readonly folder: string;
  /** Its name in that folder, if it was read from a file. */
  readonly file?: string;
  readonly locate: Locate;
}

export interface Config extends Origin {
  /** As it was given, to be read again when a puzzle is replaced. */
  readonly value: unknown;
  /** With the families of its `plugins`. The kinds of its sections are loaded, but others may not be. */
  readonly catalogue: LoadedCatalogue;
  readonly book: Book;
  readonly seed?: string;
  readonly series?: { readonly name: string; readonly ledger: string };
  /** Whether the puzzles go into the series' stock, and not into a book. */
  readonly fillsStock: boolean;
  readonly proofs: boolean;
  /** Empty where the config only describes a book to print. */
  readonly sections: readonly Section[];
  readonly editions: readonly Edition[];
}

export function readConfig(file: string, catalogue: Catalogue): Promise<Config> {
  return readUserFile(file, MOST_CONFIG_BYTES, (bytes) => {
    const { value, lineOf } = parseYaml(decodeText(bytes));
    const origin: Origin = {
      name: file === "-" ? "puzzles" : parse(file).name,
      folder: dirname(file),
      file: file === "-" ? undefined : basename(file),
      locate: (path) => ({
        file,
        line: path.length ? lineOf(path) : undefined,
        key: keyName(path),
      }),
    };
    return loadConfig(value, origin, catalogue);
  });
}

/** A file, or an object of the same shape whose paths start from `folder`. */
export function openConfig(
  config: string | object,
  catalogue: Catalogue,
  folder = ".",
): Promise<Config> {
  if (typeof config === "string") return readConfig(config, catalogue);
  return loadConfig(config, { name: "puzzles", folder, locate: byKey }, catalogue);
}

/** Loads the plug-ins that a config names, and then reads the rest of it. */
export async function loadConfig(
  value: unknown,
  origin: Origin,
  catalogue: Catalogue,
): Promise<Config> {
  const extended = await withPluginsOf(value, origin, catalogue);
  const { sections, text } = kindKeys.safeParse(value).data ?? { text: true };
  const named = (sections ?? []).map(({ kind }) => kind);
  // The owner's wording may be for any kind.
  return parseConfig(
    value,
    origin,
    await (text ? loadKinds(extended) : loadGenerated(extended, named)),
  );
}

const kindKeys = z.object({
  sections: z.array(z.object({ kind: z.unknown() })).optional(),
  text: z.unknown().optional(),
});

export async function withPluginsOf(
  value: unknown,
  origin: Omit<Origin, "name">,
  catalogue: Catalogue,
): Promise<Catalogue> {
  const locate = within(origin.locate, "plugins");
  const plugins = validate(pluginsSchema, (value as { plugins?: unknown } | null)?.plugins, locate);
  return withPlugins(catalogue, plugins ?? [], origin.folder).catch((error) => {
    throw placed(error, locate);
  });
}

/** The series of a config, read without the kinds that the rest of it may need. */
export function seriesOf(value: unknown, folder: string): Config["series"] {
  const { series, ledger } = seriesKeys.safeParse(value).data ?? {};
  if (series === undefined) return undefined;
  return { name: series, ledger: resolve(folder, ledger ?? `${safeName(series)}.ledger.sqlite`) };
}

/** Loads no code: every kind that the config names must be in the catalogue. */
export function parseConfig(value: unknown, origin: Origin, catalogue: LoadedCatalogue): Config {
  const { locate, folder } = origin;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const reason =
      "this is not a config, which has keys such as `title:` and `sections:`. `puzzlepress init` writes one.";
    throw new UserError(reason, locate([]));
  }
  const {
    $schema: _,
    plugins: __,
    seed,
    series,
    ledger,
    stock: fillsStock = false,
    proofs,
    sections,
    editions,
    text: replacements,
    ...book
  } = validate(configSchema, value, locate);
  if (ledger !== undefined && series === undefined) {
    throw new UserError("it is the memory of a series. Add `series` too.", locate(["ledger"]));
  }
  if (book.address && book.language !== "de") {
    throw new UserError("it is for German. Remove it, or set `language: de`.", locate(["address"]));
  }
  if (replacements) {
    checkReplacements(
      replacements,
      phrasebooksOf(catalogue.kinds.values()),
      within(locate, "text"),
    );
  }
  const config: Config = {
    ...origin,
    // A key with nothing after it would be lost in the JSON of a manifest.
    value: replacements ? { ...value, text: replacements } : value,
    catalogue,
    book: replacements ? { ...book, replacements } : book,
    seed,
    series: seriesOf(value, folder),
    fillsStock,
    proofs: proofs ?? false,
    sections: (sections ?? []).map((at, index) =>
      parseSection(at, within(locate, "sections", index), catalogue),
    ),
    editions: editions ?? DEFAULT_EDITIONS,
  };
  refuseMisusedStock(config);
  return config;
}

function refuseMisusedStock({ series, fillsStock, sections, locate }: Config): void {
  const drawing = sections.find(({ from }) => from)?.locate(["from"]);
  if (!series && (fillsStock || drawing)) {
    throw new UserError(
      "a stock belongs to a series. Add `series` too.",
      drawing ?? locate(["stock"]),
    );
  }
  const themed = sections.find(({ themes, from }) => themes && (from || fillsStock));
  if (themed) {
    const reason =
      "a theme's puzzle is made for its book, so this cannot go with the stock. Remove one of the two.";
    throw new UserError(reason, themed.locate(["themes"]));
  }
  if (fillsStock && drawing) {
    throw new UserError(
      "a job that fills the stock cannot draw on it. Remove this, or `stock`.",
      drawing,
    );
  }
}
