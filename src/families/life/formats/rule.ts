/** Rules as Golly writes them: `B3/S23`, then perhaps a board, `:T800,600` or `:P800,600`. */

import { UserError } from "../../../kit/errors.ts";
import { quoted } from "../../../kit/user-text.ts";
import type { Bounds, Pattern, Rule } from "../model/pattern.ts";

export type World = Pick<Pattern, "rule" | "bounds">;

const NAMED_RULES = new Map([
  ["life", "B3/S23"],
  ["conway", "B3/S23"],
  ["conway'slife", "B3/S23"],
  ["highlife", "B36/S23"],
]);

/** A letter on either side of the slash says what both sides are. With none, survival is first. */
const NOTATIONS = [
  /^(?<survival>\d*)\/(?<birth>\d*)$/,
  /^b(?<birth>\d*)(?:(?:[/_]?s|\/)(?<survival>\d*))?$/i,
  /^s(?<survival>\d*)(?:(?:[/_]?b|\/)(?<birth>\d*))?$/i,
  /^(?<birth>\d*)\/s(?<survival>\d*)$/i,
  /^(?<survival>\d*)\/b(?<birth>\d*)$/i,
];

const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^[bs\d]*\/[bs\d]*\/[cg]?\d+$/i, "a Generations rule"],
  [/^[bs\d/]+h$/i, "a hexagonal rule"],
  [/^[bs\d/]+v$/i, "a von Neumann rule"],
  [/^r\d+,/i, "a Larger than Life rule"],
  [/^(map|b\d[-\d/aceijknqrstwyz]+$)/i, "a non-totalistic rule"],
  [/(history|super)$/i, "a rule with more than two states"],
];

const OTHER_TOPOLOGIES = new Map([
  ["K", "a Klein bottle"],
  ["C", "a cross-surface"],
  ["S", "a sphere"],
]);

export function parseRule(written: string): World {
  const text = written.replace(/\s/g, "");
  const colon = text.indexOf(":");
  if (colon < 0) return { rule: parseCounts(text) };
  const [rule, board] = [parseCounts(text.slice(0, colon)), text.slice(colon + 1)];
  // A side of 0 is endless, so with two of them there is no board.
  return /^(?:[TP]0(?:,0)?)?$/i.test(board) ? { rule } : { rule, bounds: parseBounds(board) };
}

export function formatRule({ rule, bounds }: World): string {
  const digits = (counts: number): string =>
    [..."012345678"].filter((_, count) => (counts >> count) & 1).join("");
  const board =
    bounds && `:${bounds.edges === "torus" ? "T" : "P"}${bounds.width},${bounds.height}`;
  return `B${digits(rule.birth)}/S${digits(rule.survival)}${board ?? ""}`;
}

function parseCounts(name: string): Rule {
  const text = NAMED_RULES.get(name.toLowerCase()) ?? name;
  const found = NOTATIONS.map((notation) => notation.exec(text)?.groups).find(Boolean);
  if (!found) {
    const family = OTHER_FAMILIES.find(([spelling]) => spelling.test(text.slice(0, 100)))?.[1];
    throw new UserError(
      `the rule ${quoted(name)} is ${family ? `${family}, which is ` : ""}not supported. ` +
        "Use a two-state B/S rule, such as B3/S23.",
    );
  }
  if (text.includes("9")) {
    throw new UserError(
      `in the rule ${quoted(name)}, a cell cannot have 9 neighbours. Use 0 to 8.`,
    );
  }
  if (found.birth?.includes("0")) {
    throw new UserError(`the rule ${quoted(name)} is not supported: B0 fills all empty space.`);
  }
  const counts = (digits = ""): number =>
    [...new Set(digits)].reduce((set, digit) => set | (1 << Number(digit)), 0);
  return { birth: counts(found.birth), survival: counts(found.survival) };
}

function parseBounds(text: string): Bounds {
  const found = /^([TP])(\d+)(?:,(\d+))?$/i.exec(text);
  const [width, height] = [Number(found?.[2]), Number(found?.[3] ?? found?.[2])];
  if (found && width > 0 && height > 0) {
    return { width, height, edges: found[1].toUpperCase() === "T" ? "torus" : "dead" };
  }
  const family =
    (found && "an endless strip or tube") ??
    OTHER_TOPOLOGIES.get(text.charAt(0).toUpperCase()) ??
    (/^T.*[-+]/i.test(text) && "a shifted torus");
  throw new UserError(
    `the topology ${quoted(`:${text}`)} is ${family ? `${family}, which is ` : ""}not supported. ` +
      "Use :T80,60 for a torus, :P80,60 for dead edges, or neither for the open plane.",
  );
}
