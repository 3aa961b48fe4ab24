/** The types of `kit/` and of a checker once more, as schemas that a plug-in is held to as it runs. */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import { PLAIN_INKS } from "../kit/ink.ts";
import { CLAIMS, GRADES } from "../proof/record.ts";
import { either, giving, promising, yielding } from "./guard.ts";

/** Kinds' names go into ids, file names and the names of queues. */
const name = z
  .string()
  .regex(/^[a-z][a-z\d]*(-[a-z\d]+)*$/, "must be small letters and digits, with hyphens between");
const schema = z.custom((value) => value instanceof z.ZodType, "must be a zod schema");
const object = z.looseObject({});
const [number, string] = [z.number(), z.string()];
const claim = z.enum(CLAIMS);

const role = z
  .custom((value) => Object.hasOwn(PLAIN_INKS, String(value)), "must be the name of a role")
  .optional();
const stroke = z.looseObject({ width: number, ink: role });
const point = { x: number, y: number };
const size = { width: number, height: number };
const paint = { fill: role, stroke: stroke.optional() };
const outlines = z.array(z.array(number));
const shape = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("lines"), lines: outlines, stroke }),
  z.looseObject({ type: z.literal("polygons"), polygons: outlines, ...paint }),
  z.looseObject({ type: z.literal("rect"), ...point, ...size, ...paint }),
  z.looseObject({ type: z.literal("circle"), ...point, radius: number, ...paint }),
  z.looseObject({ type: z.literal("arcs"), ...point, arcs: z.array(object), stroke }),
  z.looseObject({ type: z.literal("text"), ...point, text: string, size: number, ink: role }),
]);
const region = z.looseObject({ name: string, ...point, ...size, unit: z.tuple([number, number]) });
const drawing = z.looseObject({
  ...size,
  shapes: z.array(shape),
  regions: z.array(region).optional(),
});
const fitted = z.discriminatedUnion("status", [
  z.looseObject({ status: z.literal("drawn"), drawings: z.array(drawing).min(1).max(2) }),
  z.looseObject({ status: z.literal("too-large"), reason: string }),
]);

const picture = z.looseObject({ caption: string.optional(), draw: giving(drawing) });
const prose = z.discriminatedUnion("type", [
  z.looseObject({ type: z.enum(["heading", "paragraph"]), text: string }),
  z.looseObject({ type: z.literal("list"), items: z.array(string) }),
  z.looseObject({ type: z.literal("example"), puzzle: object }),
]);
const passages = z.array(either(({ type }) => (type === "picture" ? picture : prose)));

const fault = z.looseObject({ rule: string, detail: string });
const problem = z.looseObject({
  faultIn: giving(fault.optional()),
  solutions: giving(yielding(z.unknown())).optional(),
  isSame: giving(z.boolean()).optional(),
  difference: giving(string).optional(),
  obstacle: giving(z.looseObject({ detail: string }).optional()).optional(),
  faultInUniqueness: giving(fault.optional()).optional(),
  encode: giving(
    z.looseObject({
      formula: z.looseObject({ variables: number }),
      decode: giving(z.unknown()),
      exclude: giving(z.array(number)),
    }),
  ).optional(),
});

const checker = z.looseObject({
  kind: name,
  puzzle: schema,
  solution: schema,
  rules: z.array(string),
  claims: z.array(claim).min(1),
  usualClaim: claim.optional(),
  read: giving(either((result) => ("rule" in result ? fault : problem))),
  traitsOf: giving(object).optional(),
  addGiven: giving(object).optional(),
  respell: giving(object).optional(),
});

const attempt = z.discriminatedUnion("status", [
  z.looseObject({
    status: z.literal("made"),
    puzzle: object,
    grade: z.enum(GRADES).optional(),
    measures: object,
  }),
  z.looseObject({ status: z.enum(["gave-up", "impossible"]), reason: string }),
]);

const mending = z.discriminatedUnion("status", [
  z.looseObject({ status: z.literal("mended"), puzzle: object, changes: z.array(string) }),
  z.looseObject({ status: z.literal("beyond-repair"), reason: string }),
]);

const view = z.looseObject({ lines: giving(z.array(string)), draw: giving(drawing) });

const kind = z.looseObject({
  name,
  summary: string,
  generator: z
    .looseObject({
      version: z.int(),
      params: z.custom((value) => value instanceof z.ZodObject, "must be a z.strictObject"),
      needs: giving(
        z.array(z.looseObject({ type: z.enum(["words", "mask"]), source: string })),
      ).optional(),
      withTheme: giving(object).optional(),
      plan: giving(object),
      demands: giving(z.looseObject({ traits: object })),
      misfit: giving(string.optional()).optional(),
      keepsOrder: giving(z.boolean()).optional(),
      steps: giving(number.positive("must be over 0")),
      patience: giving(number.positive("must be over 0").optional()).optional(),
      recall: z
        .looseObject({
          isWanted: giving(z.boolean()),
          most: z.number().optional(),
          isExclusive: z.boolean().optional(),
          traceOf: giving(string),
        })
        .optional(),
      generate: giving(attempt),
    })
    .optional(),
  canonical: giving(string),
  rate: giving(z.looseObject({ grade: z.enum(GRADES), score: number }).optional()).optional(),
  mend: giving(mending).optional(),
  page: z.looseObject({
    title: giving(string),
    text: z.looseObject({ name: string, files: z.looseObject({ en: object }) }),
    draw: giving(fitted),
    drawAnswer: giving(fitted).optional(),
    lesson: giving(passages.min(1)),
    background: giving(passages).optional(),
    surelyFits: giving(z.boolean()).optional(),
    hint: giving(string).optional(),
  }),
  reader: z.looseObject({
    readPuzzle: giving(object),
    readAnswer: giving(object).optional(),
    shown: giving(object).optional(),
    shownAnswer: giving(object).optional(),
    accountForPuzzle: giving(z.unknown()).optional(),
    accountForAnswer: giving(z.unknown()).optional(),
    falseHint: giving(string.optional()).optional(),
  }),
  evidence: z
    .looseObject({
      solution: giving(view).optional(),
      cells: giving(view).optional(),
      move: giving(view).optional(),
    })
    .optional(),
  wordsOf: giving(z.array(string)).optional(),
  finish: giving(z.array(object)).optional(),
  review: giving(
    z.looseObject({
      counts: z.array(
        z.looseObject({ key: string, label: string, value: number, of: number.optional() }),
      ),
      warnings: z.array(string),
    }),
  ).optional(),
});

const importedPuzzle = z.looseObject({ record: z.looseObject({ kind: string }) });
const imported = z.looseObject({
  puzzles: yielding(either((item) => (item instanceof UserError ? object : importedPuzzle))),
  notes: z.array(string).optional(),
});
const importer = z.looseObject({
  reads: string,
  recognise: giving(number.optional()),
  read: promising(imported.optional()),
});
const content = z.custom(
  (value) => typeof value === "string" || value instanceof Uint8Array,
  "must be text or bytes",
);
const exporter = z.looseObject({
  format: name,
  kinds: z.array(name),
  write: promising(content),
  isCollected: z.boolean().optional(),
  losses: giving(z.array(string)).optional(),
});

const line = { usage: string, summary: string };
const command = z.looseObject({ options: giving(z.unknown()), run: promising(z.int()) });
const leaf = z.looseObject({ ...line, load: promising(z.looseObject({ command })) });
const listing: z.ZodType = either((entry) => ("entries" in entry ? group : leaf));
const group = z.looseObject({ ...line, entries: z.array(listing) });

/** With its lazy parts loaded. */
export const familyShape = z.looseObject({
  name,
  checkers: z.array(checker).min(1),
  kinds: z.array(kind).min(1),
  formats: z.looseObject({
    importers: z.array(importer).optional(),
    exporters: z.array(exporter).optional(),
  }),
  commands: z.array(listing).optional(),
});
