/** From what an owner wrote under `design` to a whole look. */

import { dirname, resolve } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { FONT_FAMILIES } from "../../io/fonts.ts";
import { decodeText } from "../../io/text.ts";
import { keyName, type Locate, validate } from "../../io/validate.ts";
import { parseYaml } from "../../io/yaml.ts";
import { didYouMean, UserError } from "../../kit/errors.ts";
import { choice } from "../../kit/params.ts";
import { parseLength } from "../trim.ts";
import { classic } from "./classic.ts";
import { findBlend, longColour } from "./inks.ts";
import { type DesignChoice, designSchema } from "./keys.ts";
import { kids } from "./kids.ts";
import {
  DESIGN_NAMES,
  type DesignName,
  type FontFiles,
  type FontSource,
  type Look,
} from "./look.ts";
import { modern } from "./modern.ts";
import { plain } from "./plain.ts";

export const LOOKS: Readonly<Record<DesignName, Look>> = { plain, classic, modern, kids };

const MOST_DESIGN_BYTES = MEGABYTE / 4;
/** A house style, a series and a volume make three. */
const MOST_FILES = 8;

/** Where a design was written. */
interface Origin {
  /** What its paths are relative to. */
  readonly folder: string;
  readonly locate: Locate;
  /** How many files led here. */
  readonly depth: number;
}

export function loadLook(design: DesignChoice | undefined, folder: string): Promise<Look> {
  const locate: Locate = (path) => ({ key: keyName(["design", ...path]) });
  return lookOf(design ?? {}, { folder, locate, depth: 0 });
}

async function lookOf(design: DesignChoice, origin: Origin): Promise<Look> {
  const { from = "plain", fonts, margins, weights, inks, colours, ...styles } = design;
  const base = await baseOf(from, origin);
  const fontOf = (face: keyof Look["fonts"]): FontSource =>
    fonts?.[face] ? fontSourceOf(fonts[face], ["fonts", face], origin) : base.fonts[face];
  const look: Look = {
    ...changed(base, styles),
    fonts: { text: fontOf("text"), display: fontOf("display") },
    margins: changed(base.margins, mapped(margins, parseLength)),
    weights: changed(base.weights, weights),
    inks: changed(base.inks, inks),
    colours: changed(base.colours, mapped(colours, longColour)),
  };
  for (const key of ["inks", "colours"] as const) {
    const blend = findBlend(look, key === "colours");
    if (blend) throw new UserError(blend, origin.locate([design[key] ? key : "inks"]));
  }
  return look;
}

async function baseOf(from: string, { folder, locate, depth }: Origin): Promise<Look> {
  const name = bundledName(from, DESIGN_NAMES, "a .yaml file", locate(["from"]));
  if (name) return LOOKS[name];
  if (depth >= MOST_FILES) {
    const reason = `more than ${MOST_FILES} designs start from each other, or one from itself. Start from a bundled one.`;
    throw new UserError(reason, locate(["from"]));
  }
  const file = resolve(folder, from);
  return readUserFile(file, MOST_DESIGN_BYTES, (bytes) => {
    const { value, lineOf } = parseYaml(decodeText(bytes));
    const inFile: Locate = (path) => ({ file, line: lineOf(path), key: keyName(path) });
    if (typeof value !== "object" || Array.isArray(value)) {
      throw new UserError("this is not a design, which has keys such as `from:` and `fonts:`.");
    }
    const design = validate(designSchema, value, inFile);
    return lookOf(design, { folder: dirname(file), locate: inFile, depth: depth + 1 });
  });
}

function fontSourceOf(files: FontFiles, path: readonly string[], origin: Origin): FontSource {
  const name = bundledName(
    files.regular,
    FONT_FAMILIES,
    "a .ttf or .otf file",
    origin.locate(path),
  );
  return name ?? (mapped(files, (file) => resolve(origin.folder, file)) as FontFiles);
}

/** Nothing for a file, which is told from a name by its dot or its slash. */
function bundledName<Name extends string>(
  typed: string,
  names: readonly Name[],
  file: string,
  place: UserError["place"],
): Name | undefined {
  if (/[./\\]/.test(typed)) return undefined;
  const { data } = choice(names).safeParse(typed);
  if (data) return data;
  throw new UserError(
    `"${typed}" is not known. ${didYouMean(typed, names)} Or name ${file}.`,
    place,
  );
}

/** A key without a value counts as left out. */
function changed<Values extends object>(base: Values, changes: Partial<Values> = {}): Values {
  return { ...base, ...mapped(changes, (value) => value) };
}

function mapped<Values extends object, Result>(
  values: Values | undefined,
  change: (value: NonNullable<Values[keyof Values]>) => Result,
): { [Key in keyof Values]?: Result } {
  const given = Object.entries(values ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [key, change(value as never)])) as object;
}
