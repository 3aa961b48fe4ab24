/** YAML, and so JSON, as people type it: plain values that remember their lines. */

import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { UserError } from "../kit/errors.ts";

export type KeyPath = readonly PropertyKey[];

export interface YamlFile {
  readonly value: unknown;
  /** The line of a key or, where that is missing, of the nearest thing around it. */
  lineOf(path: KeyPath): number | undefined;
}

/** A real config nests four deep and holds a few hundred values. */
const MOST_DEPTH = 20;
const MOST_VALUES = 50_000;
const MOST_ALIASES = 2000;

const REMEDIES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "this line is indented with a tab. Indent with spaces.",
  MULTIPLE_DOCS: "a second document starts here. Remove the `---`, or split the file.",
  BLOCK_AS_IMPLICIT_KEY:
    "this is not valid YAML. Put text that holds a colon in quotes, and line up the keys.",
  RESOURCE_EXHAUSTION: `it is nested more than ${MOST_DEPTH} deep. Flatten it.`,
};

export function parseYaml(text: string): YamlFile {
  const { document, lineAt } = parseNodes(text);
  return {
    value: expand(document),
    lineOf: (path) => lineAt(nodeNearest(document.contents, path)),
  };
}

/** The range of each node is its place in `text`. */
export function parseNodes(text: string): {
  document: Document;
  lineAt(node: unknown): number | undefined;
} {
  const lineCounter = new LineCounter();
  const lineAt = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined;
  const tidy = tidied(text);
  // The library's own search for repeated keys is quadratic, and does not name the key.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false };
  const document = parseDocument(tidy, { ...options, logLevel: "error" });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const reason = REMEDIES[fault.code] ?? `this is not valid YAML or JSON. ${fault.message}.`;
    throw new UserError(reason, { line: lineCounter.linePos(fault.pos[0]).line });
  }
  readAsTyped(document, tidy, lineAt);
  return { document, lineAt };
}

/** Web pages indent with no-break spaces, and editors allow `//` comments in JSON. Nothing moves. */
function tidied(text: string): string {
  const spaced = text.replace(/(?<=^|[\s:-])\u00a0/g, " ");
  if (!/^\s*(\{|\/\/)/.test(spaced)) return spaced;
  return spaced.replace(/^[ \t]*\/\/.*/gm, (comment) => " ".repeat(comment.length));
}

/** Undoes YAML's guesses where they lose what was typed, and refuses keys that would be lost. */
function readAsTyped(
  document: Document,
  text: string,
  lineAt: (node: unknown) => number | undefined,
): void {
  let aliases = 0;
  visit(document, {
    Alias(_, alias) {
      if (++aliases <= MOST_ALIASES) return;
      throw new UserError(`it has more than ${MOST_ALIASES} aliases.`, { line: lineAt(alias) });
    },
    Scalar(_, scalar) {
      // A seed of 007 and a title of 1.10 are text. Schemas read numbers from text anyway.
      const isAltered = typeof scalar.value === "number" && String(scalar.value) !== scalar.source;
      if (isAltered) scalar.value = scalar.source;
      if (scalar.type !== "PLAIN" || !/^(\d|[\da-f]{6}\b)/i.test(scalar.comment ?? "")) return;
      const reason = `YAML would drop "#${scalar.comment}" as a comment. Put the text in quotes, or a space after the #.`;
      throw new UserError(reason, { line: lineAt(scalar) });
    },
    Map(_, map) {
      if (map.range && text.slice(map.range[0], map.range[1]) === "{date}") {
        return Object.assign(document.createNode("{date}"), { range: map.range });
      }
      if (map.flow) rejoinDecimalCommas(map, text);
      refuseRepeatedKeys(map, lineAt);
      return undefined;
    },
  });
}

/** Between braces, YAML reads `trim: 8,5x11` as `trim: 8` and a key `5x11`. */
function rejoinDecimalCommas(map: YAMLMap, text: string): void {
  let last: unknown;
  map.items = map.items.filter(({ key, value }) => {
    if (value === null && isScalar(last) && isScalar(key) && last.range && key.range) {
      if (/^\d,\d$/.test(text.slice(last.range[1] - 1, key.range[0] + 1))) {
        last.range[1] = key.range[1];
        last.value = text.slice(last.range[0], last.range[1]);
        return false;
      }
    }
    last = value;
    return true;
  });
}

function refuseRepeatedKeys(map: YAMLMap, lineAt: (node: unknown) => number | undefined): void {
  const lines = new Map<string, number | undefined>();
  for (const { key } of map.items) {
    const line = lineAt(key);
    if (!isScalar(key)) {
      throw new UserError("a key must be a plain name. Put text with brackets in quotes.", {
        line,
      });
    }
    const name = key.source ?? "";
    if (lines.has(name)) {
      const reason = `it is already given on line ${lines.get(name)}. Keep one of the two.`;
      throw new UserError(reason, { line, key: name });
    }
    lines.set(name, line);
  }
}

/** The document with its aliases written out. A key with no value counts as left out. */
function expand(document: Document): unknown {
  let values = 0;
  const copy = (value: unknown, depth: number): unknown => {
    if (depth > MOST_DEPTH) throw new UserError(REMEDIES.RESOURCE_EXHAUSTION);
    if (++values > MOST_VALUES) {
      throw new UserError(`it holds more than ${MOST_VALUES} values, aliases included. Split it.`);
    }
    if (value === null || typeof value !== "object") return value ?? undefined;
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([key, at]) => [key, copy(at, depth + 1)]));
  };
  try {
    return copy(document.toJS({ maxAliasCount: MOST_VALUES }), 0);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`its aliases cannot be followed. ${(error as Error).message}.`);
  }
}

function nodeNearest(node: unknown, [step, ...rest]: KeyPath): unknown {
  if (isSeq(node) && typeof step === "number") return nodeNearest(node.items[step], rest) ?? node;
  if (!isMap(node)) return node;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  if (!pair) return node;
  return rest.length === 0 ? pair.key : (nodeNearest(pair.value, rest) ?? pair.key);
}
