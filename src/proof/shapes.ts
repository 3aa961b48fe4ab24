// What a kind's schema says of the shape of its JSON. With it, every kind's records get the same
// allowances and the same warnings, and no checker has to list its keys a second time.

import type { z } from "zod";
import { hasKeys } from "./dialects.ts";

export type Schema = z.core.$ZodType;
type Shape = z.core.$ZodTypes["_zod"]["def"];

/** What lies under wrappers such as `optional`. Of a tagged union, the option that `value` names. */
export function shapeOf(schema: Schema, value?: unknown): Shape {
  const shape = (schema as z.core.$ZodTypes)._zod.def;
  if ("innerType" in shape) return shapeOf(shape.innerType, value);
  if (shape.type !== "union" || !("discriminator" in shape) || !hasKeys(value)) return shape;
  const tag = shape.discriminator as string;
  const option = shape.options.find(({ _zod }) =>
    _zod.propValues?.[tag]?.has(value[tag] as string),
  );
  return option ? shapeOf(option, value) : shape;
}

const QUOTED_NUMBER = /^\s*[-+]?\d{1,15}(?:\.\d{1,15})?\s*$/;
/** A cell in a path is two lists deep. */
const MOST_CUSTOM_DEPTH = 3;

/** Spreadsheets and forms put numbers and truth values in quotes. Text that is due stays text. */
export function unquoted(schema: Schema, value: unknown): unknown {
  const shape = shapeOf(schema, value);
  switch (shape.type) {
    case "number":
    case "custom":
      return withNumbers(value, shape.type === "custom" ? MOST_CUSTOM_DEPTH : 0);
    case "literal":
    case "union":
      return isNumeric(shape) ? withNumbers(value, 0) : value;
    case "boolean":
      return typeof value === "string" && /^(?:true|false)$/i.test(value)
        ? /t/i.test(value)
        : value;
    case "array":
      return Array.isArray(value) ? value.map((item) => unquoted(shape.element, item)) : value;
    case "tuple":
      if (!Array.isArray(value) || value.length !== shape.items.length) return value;
      return value.map((item, at) => unquoted(shape.items[at], item));
    case "object":
      if (!hasKeys(value)) return value;
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [
          key,
          Object.hasOwn(shape.shape, key) ? unquoted(shape.shape[key], item) : item,
        ]),
      );
    default:
      return value;
  }
}

function isNumeric(shape: Shape): boolean {
  if (shape.type === "literal") return shape.values.every((value) => typeof value === "number");
  if (shape.type === "union") return shape.options.every((option) => isNumeric(shapeOf(option)));
  return shape.type === "number";
}

function withNumbers(value: unknown, depth: number): unknown {
  if (depth > 0 && Array.isArray(value)) return value.map((item) => withNumbers(item, depth - 1));
  return typeof value === "string" && QUOTED_NUMBER.test(value) ? Number(value) : value;
}
