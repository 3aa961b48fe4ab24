/**
 * A candidate on its way from another machine. It travels as JSON text and is opened only by the
 * thread that checks it, since copying its many small arrays would cost more than making them.
 */

import { z } from "zod";
import type { Candidate } from "../kit/kind.ts";
import { CLAIMS, GRADES } from "../proof/record.ts";
import type { Generated, Miss } from "./task.ts";

export type PackedAttempt =
  Miss | { readonly status: "made"; readonly candidate: string; readonly effort: number };

/** The puzzle and its solution are left to the checker. */
const candidateSchema = z.object({
  puzzle: z.looseObject({}),
  solution: z.looseObject({}).optional(),
  claim: z.enum(CLAIMS).optional(),
  grade: z.enum(GRADES).optional(),
  measures: z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), z.null()])),
  credits: z.array(z.string()).optional(),
});

export function pack(generated: Generated): PackedAttempt {
  return generated.status === "made"
    ? { ...generated, candidate: JSON.stringify(generated.candidate) }
    : generated;
}

export function unpack(packed: PackedAttempt): Generated {
  if (packed.status !== "made") return packed;
  try {
    return {
      ...packed,
      candidate: candidateSchema.parse(JSON.parse(packed.candidate)) as Candidate,
    };
  } catch {
    return { status: "crashed", reason: "its worker sent something that is no candidate." };
  }
}
