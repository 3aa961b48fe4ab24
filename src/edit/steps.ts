/** What can be undone and redone. It is kept in the job's folder, so it outlasts the editor. */

import { randomUUID } from "node:crypto";
import { z } from "zod";
import { writeWhole } from "../io/files.ts";
import { readJsonAs } from "../io/json.ts";
import { statePath } from "../run/folder.ts";

const MOST_STEPS = 200;

/** Each is a pair: before the step, and after it. */
const pair = z.tuple([z.string(), z.string()]);

const stepSchema = z.object({
  id: z.string(),
  label: z.string(),
  text: z.object({ id: z.string(), entry: z.string(), values: pair }).optional(),
  /** As JSON. */
  config: pair.optional(),
  /** In base 64, by their paths from the config's folder. */
  files: z.record(z.string(), pair).optional(),
  /** The ids of the puzzles in one place. */
  swaps: z.array(pair).optional(),
});
export type Step = z.infer<typeof stepSchema>;
export type Effects = Omit<Step, "id" | "label">;

const stepsSchema = z.object({ undo: z.array(stepSchema), redo: z.array(stepSchema) });
/** The next to be undone, and to be redone, come last. */
export type Steps = z.infer<typeof stepsSchema>;

export function readSteps(folder: string): Steps {
  return readJsonAs(stepsSchema, statePath(folder, "undo.json")) ?? { undo: [], redo: [] };
}

export function writeSteps(folder: string, steps: Steps): Promise<void> {
  return writeWhole(statePath(folder, "undo.json"), `${JSON.stringify(steps)}\n`);
}

/** With the id of the last step, it goes on from where that one began. */
export function addStep(
  folder: string,
  label: string,
  effects: Effects,
  id: string = randomUUID(),
): Promise<void> {
  const { undo } = readSteps(folder);
  const begun = undo.at(-1)?.id === id ? undo.pop() : undefined;
  undo.push({ id, label, ...(begun ? joined(begun, effects) : effects) });
  return writeSteps(folder, { undo: undo.slice(-MOST_STEPS), redo: [] });
}

type Pair = z.infer<typeof pair>;

function joined(first: Effects, { text, config, files = {} }: Effects): Effects {
  const span = (earlier: Pair | undefined, later: Pair): Pair => [(earlier ?? later)[0], later[1]];
  return {
    text: text && { ...text, values: span(first.text?.values, text.values) },
    config: config && span(first.config, config),
    files: Object.fromEntries(
      Object.entries(files).map(([name, bytes]) => [name, span(first.files?.[name], bytes)]),
    ),
  };
}

export function reversed({ text, config, files = {}, swaps }: Effects): Effects {
  const turned = ([before, after]: Pair): Pair => [after, before];
  return {
    text: text && { ...text, values: turned(text.values) },
    config: config && turned(config),
    files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, turned(bytes)])),
    swaps: swaps?.map(turned),
  };
}
