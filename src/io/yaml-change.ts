/** Changes one value of a YAML or JSON text in place. Every other character stays as it was typed. */

import { isDeepStrictEqual } from "node:util";
import { isMap, isNode, isScalar, isSeq, type Node, type Pair, Parser, type YAMLMap } from "yaml";
import { UserError } from "../kit/errors.ts";
import { asJson } from "./json.ts";
import { keyName } from "./validate.ts";
import { type KeyPath, parseNodes, parseYaml } from "./yaml.ts";

type Splice = readonly [from: number, to: number, text: string];
type Entry = Pair<Node, Node | null>;

/** Words that need no quotes wherever they stand, unless YAML takes them for something else. */
const PLAIN = /^[\p{L}\p{N}]([\p{L}\p{N} .'’!?/()&-]*[\p{L}\p{N}.!?)])?$/u;

/** `undefined` removes the key. Throws `UserError` where the text would then say anything else. */
export function withYamlValue(text: string, path: KeyPath, value: unknown): string {
  const before = asJson(parseYaml(text).value);
  const wanted = withValue(before, path, value);
  if (isDeepStrictEqual(before, wanted)) return text;
  // A set of keys that is left empty goes too.
  const gone = path.findIndex((_, at) => valueAt(wanted, path.slice(0, at + 1)) === undefined);
  const steps = gone < 0 ? path : path.slice(0, gone + 1);
  const [from, to, middle] = spliceIn(
    parseNodes(text).document.contents as Node,
    steps,
    wanted,
    text,
  );
  const line = text.slice(0, from).lastIndexOf("\n") + 1;
  const [indent] = text.slice(line).match(/^ */) ?? [];
  const saved = commentsIn(text, from, to)
    .filter((comment) => !middle.split("\n")[0].endsWith(comment))
    .map((comment) => `${indent}${comment}\n`);
  const changed = [
    text.slice(0, line),
    ...saved,
    text.slice(line, from),
    middle,
    text.slice(to),
  ].join("");
  if (reads(changed, wanted)) return changed;
  const reason = "it is shared with another key, as by an alias. Change it in the config itself.";
  throw new UserError(reason, { key: keyName(path) });
}

export function valueAt(data: unknown, path: KeyPath): unknown {
  return path.reduce((at, step) => (at as Record<PropertyKey, unknown> | undefined)?.[step], data);
}

function withValue(data: unknown, [step, ...rest]: KeyPath, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(data, [step]), rest, value);
  if (typeof step === "number") {
    return Object.assign(Array.isArray(data) ? [...data] : [], { [step]: inner ?? {} });
  }
  const keys: Record<PropertyKey, unknown> = typeof data === "object" ? { ...data } : {};
  if (inner !== undefined) return { ...keys, [step]: inner };
  const { [step]: old, ...others } = keys;
  if (old === undefined) return data;
  return Object.keys(others).length > 0 ? others : undefined;
}

/** A comment within what is replaced moves to a line above it. */
function commentsIn(text: string, from: number, to: number): string[] {
  const comments: string[] = [];
  JSON.stringify([...new Parser().parse(text)], (_, token) => {
    if (token?.type === "comment" && token.offset >= from && token.offset < to)
      comments.push(token.source);
    return token;
  });
  return comments;
}

function reads(text: string, wanted: unknown): boolean {
  try {
    return isDeepStrictEqual(asJson(parseYaml(text).value), wanted);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** `wanted` is what `node` should come to. It differs only along `path`. */
function spliceIn(node: Node, [step, ...rest]: KeyPath, wanted: unknown, text: string): Splice {
  const inner = valueAt(wanted, [step]);
  if (isSeq(node) && isNode(node.items[step as number])) {
    const item = node.items[step as number] as Node;
    return rest.length > 0 ? spliceIn(item, rest, inner, text) : replacing(item, inner, text);
  }
  if (!isMap(node)) return replacing(node, wanted, text);
  const entries = node.items as Entry[];
  const entry = entries.find(({ key }) => isScalar(key) && String(key.value) === step);
  if (!entry) return adding(node, String(step), inner, text);
  if (inner === undefined) {
    return entries.length > 1 ? removing(node, entry, text) : replacing(node, {}, text);
  }
  const { key, value } = entry;
  const isCollection = isMap(value) || isSeq(value);
  if (isCollection && rest.length > 0) return spliceIn(value, rest, inner, text);
  if (
    isSeq(value) &&
    Array.isArray(inner) &&
    isDeepStrictEqual(value.toJSON(), inner.slice(0, -1))
  ) {
    const last = value.items.at(-1) as Node | undefined;
    if (last) return following(value, last, inFlow(inner.at(-1), text), text);
  }
  const [from, to] = [endOf(key, text), endOfEntry(entry, text)];
  const written = node.flow ? ` ${inFlow(inner, text)}` : inBlock(inner, columnOf(key, text), text);
  if (!written.includes("\n")) return [from, to, `:${written}`];
  // A comment after the old value moves up beside the `|`, or it would become part of the text.
  const end = endOfLine(to, text);
  return [from, end, `:${written.replace("\n", () => `${text.slice(to, end)}\n`)}`];
}

function replacing(node: Node, value: unknown, text: string): Splice {
  return [startOf(node), endOf(node, text), inFlow(value, text)];
}

/** At the top, a new key goes before the first list, which is where a book's own keys end. */
function adding(map: YAMLMap, name: string, value: unknown, text: string): Splice {
  const entries = map.items as Entry[];
  const last = entries.at(-1);
  if (!last) return replacing(map, { [name]: value }, text);
  const column = columnOf(last.key, text);
  if (map.flow) {
    const isOwnLine = text.slice(startOf(last.key) - column, startOf(last.key)).trim() === "";
    const gap = isOwnLine ? `\n${" ".repeat(column)}` : " ";
    const end = endOfEntry(last, text);
    return [end, end, `,${gap}${inFlow(name, text)}: ${inFlow(value, text)}`];
  }
  const list = column === 0 ? entries.findIndex((entry) => isSeq(entry.value)) : -1;
  const end = endOfLine(endOfEntry(entries[list - 1] ?? last, text), text);
  return [end, end, `\n${" ".repeat(column)}${name}:${inBlock(value, column, text)}`];
}

function following(
  list: Node & { flow?: boolean },
  last: Node,
  item: string,
  text: string,
): Splice {
  const end = list.flow ? endOf(last, text) : endOfLine(endOf(last, text), text);
  return [end, end, list.flow ? `, ${item}` : `\n${" ".repeat(columnOf(list, text))}- ${item}`];
}

function removing(map: YAMLMap, entry: Entry, text: string): Splice {
  const entries = map.items as Entry[];
  const at = entries.indexOf(entry);
  const [from, to] = [startOf(entry.key), endOfEntry(entry, text)];
  if (map.flow && at > 0) return [endOfEntry(entries[at - 1], text), to, ""];
  const lineStart = from - columnOf(entry.key, text);
  if (map.flow || text.slice(lineStart, from).trim()) return [from, startOf(entries[1].key), ""];
  return [lineStart, endOfLine(to, text) + 1, ""];
}

/** What follows the colon of a key that stands in this column. */
function inBlock(value: unknown, column: number, text: string): string {
  if (typeof value !== "string" || !/^\S.*\n[\s\S]*\S$/.test(value))
    return ` ${inFlow(value, text)}`;
  return ` |-\n${value.replace(/^(?=.)/gm, " ".repeat(column + 2))}`;
}

/** A text that is JSON stays JSON. */
function inFlow(value: unknown, text: string): string {
  if (/^\s*(\{|\/\/)/.test(text)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => inFlow(item, text)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const pairs = Object.entries(value).map(([key, item]) => `${key}: ${inFlow(item, text)}`);
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  const isPlain = typeof value === "string" && PLAIN.test(value) && reads(value, value);
  return isPlain ? value : JSON.stringify(value);
}

function startOf(node: Node): number {
  return node.range?.[0] ?? 0;
}

/** After its last character. The parser counts the line ends and comments after a block as its own. */
function endOf(node: Node, text: string): number {
  if (isMap(node) && !node.flow) return endOfEntry(node.items.at(-1) as Entry, text);
  if (isSeq(node) && !node.flow) return endOf(node.items.at(-1) as Node, text);
  return text.slice(0, node.range?.[1]).trimEnd().length;
}

function endOfEntry({ key, value }: Entry, text: string): number {
  return endOf(value ?? key, text);
}

function endOfLine(from: number, text: string): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function columnOf(node: Node, text: string): number {
  return startOf(node) - text.slice(0, startOf(node)).lastIndexOf("\n") - 1;
}
