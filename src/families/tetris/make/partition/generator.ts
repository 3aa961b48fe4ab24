import type { Kind } from "../../../../kit/kind.ts";
import { drawPartitionAnswer } from "../../draw/partition/answer.ts";
import { drawPartition, partitionMisfit } from "../../draw/partition/puzzle.ts";
import { partitionBackground } from "../../lessons/background.ts";
import { partitionHint, partitionLesson } from "../../lessons/partition.ts";
import { dimensionsFor } from "../../model/reduction.ts";
import { TEXT } from "../../text/index.ts";
import { generatePartition, type PartitionSettings } from "./generate.ts";
import { type PartitionParams, partitionParams, planPartition } from "./params.ts";

/** About a third of a second for a puzzle of five buckets. More buckets need longer counts. */
const STEPS_PER_BUCKET = 400_000;

export const partitionKind: Kind<"tetris-partition", PartitionParams, PartitionSettings> = {
  name: "tetris-partition",
  summary: "Share strips of falling blocks among buckets: 3-PARTITION as a real game",
  generator: {
    version: 1,
    params: partitionParams,
    plan: planPartition,
    misfit: ({ buckets, targets, objective }, page) =>
      partitionMisfit(dimensionsFor(buckets, targets[1], objective), page),
    steps: ({ buckets }) => STEPS_PER_BUCKET * buckets,
    generate: generatePartition,
  },
  canonical: ({ numbers, objective }) => `${objective} ${numbers.toSorted((a, b) => a - b)}`,
  page: {
    title: (language) => TEXT.in(language)("partition.title"),
    draw: drawPartition,
    drawAnswer: drawPartitionAnswer,
    lesson: partitionLesson,
    background: partitionBackground,
    hint: partitionHint,
  },
};
