/** The config as editors and `--help` describe it. All of it is read off the zod schemas. */

import { z } from "zod";
import { configSchema } from "./config.ts";
import { RAMP_TEXT } from "./ramp.ts";
import { fieldsOf, type GeneratedKind, sectionFields } from "./section.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface ParamDescription {
  readonly name: string;
  /** What it may be, such as `2 to 4,000` or `easy, medium, hard`. */
  readonly values: string;
  /** Absent where the default follows the grade and the page. */
  readonly default?: unknown;
  readonly description: string;
}

/** Describes values in their clean form, though a quoted number or `Hard` is read too. */
function jsonSchemaOf(schema: z.ZodType): JsonSchema & { properties: Record<string, JsonSchema> } {
  const described = z.toJSONSchema(schema, {
    target: "draft-7",
    unrepresentable: "any",
    override({ jsonSchema }) {
      const { required, properties = {} } = jsonSchema;
      const hasDefault = (key: string): boolean => "default" in (properties[key] as JsonSchema);
      if (required) jsonSchema.required = required.filter((key) => !hasDefault(key));
    },
  });
  return { ...described, properties: (described.properties ?? {}) as Record<string, JsonSchema> };
}

/** What a section of this kind takes, beside the keys of every section. */
function ownKeys(kind: GeneratedKind): [string, JsonSchema][] {
  const schemas = [kind.generator.params, z.object(fieldsOf(kind))];
  return schemas.flatMap((schema) => Object.entries(jsonSchemaOf(schema).properties));
}

export function describeParams(kind: GeneratedKind): ParamDescription[] {
  return ownKeys(kind).map(([name, schema]) => {
    const { description = "", default: usual } = schema;
    return {
      name,
      values: valuesOf(schema),
      default: usual,
      description,
    };
  });
}

function valuesOf(schema: JsonSchema): string {
  if (schema.anyOf) return schema.anyOf.map(valuesOf).join(", or ");
  if (schema.enum) return schema.enum.join(", ");
  if (schema.const !== undefined) return String(schema.const);
  if (schema.type === "boolean") return "true, false";
  const ends = [schema.minimum, schema.maximum].flatMap((end) => end?.toLocaleString("en") ?? []);
  if (ends.length === 2) return ends.join(" to ");
  return schema.type === "array" ? "a list" : "text";
}

/** The JSON Schema of a config file. */
export function configJsonSchema(kinds: readonly GeneratedKind[]): JsonSchema {
  const config = jsonSchemaOf(configSchema);
  const kind = z.enum(kinds.map(({ name }) => name)).describe("the kind of puzzle");
  const { properties: common } = jsonSchemaOf(z.strictObject({ kind, ...sectionFields }));
  // With one `if` for each kind, an editor offers that kind's params and no others.
  const byKind = kinds.map((generated): JsonSchema => {
    const own = ownKeys(generated).map(([name, schema]) => [name, orRamp(name, schema)]);
    return {
      if: { properties: { kind: { const: generated.name } }, required: ["kind"] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema names this keyword.
      then: { properties: { ...common, ...Object.fromEntries(own) }, additionalProperties: false },
    };
  });
  const items: JsonSchema = {
    type: "object",
    properties: common,
    required: ["kind"],
    anyOf: [{ required: ["count"] }, { required: ["themes"] }],
    allOf: byKind,
  };
  const sections = { ...(config.properties.sections as JsonSchema), items };
  return { ...config, title: "Puzzlepress config", properties: { ...config.properties, sections } };
}

function orRamp(name: string, { description, default: usual, ...value }: JsonSchema): JsonSchema {
  const isNumeric = [value, ...(value.anyOf ?? [])].some(({ minimum }) => minimum !== undefined);
  if (!isNumeric && name !== "grade") return { description, default: usual, ...value };
  const ends = { from: value, to: value };
  const anyOf: JsonSchema[] = [
    value,
    { type: "object", properties: ends, required: ["from", "to"], additionalProperties: false },
    { type: "string", pattern: RAMP_TEXT.source },
  ];
  return { description, default: usual, anyOf };
}
