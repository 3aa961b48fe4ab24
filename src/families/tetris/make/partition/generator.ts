import type { Generator } from "../../../../kit/kind.ts";
import type { Demands } from "../../../../proof/demands.ts";
import { partitionMisfit } from "../../draw/partition/views.ts";
import { dimensionsFor } from "../../model/reduction.ts";
import { generatePartition, type PartitionSettings } from "./generate.ts";
import { type PartitionParams, partitionParams, planPartition } from "./params.ts";

/** About a third of a second for a puzzle of five buckets. More buckets need longer counts. */
const STEPS_PER_BUCKET = 400_000;
/** About four seconds. The usual ranges of targets are known to work, so it is for a user's own. */
const STEPS_OF_PATIENCE = 5_000_000;

function demands(settings: PartitionSettings): Demands {
  const { buckets, targets, strict, twins, objective, claim } = settings;
  const [least, most] = targets.map((target) => dimensionsFor(buckets, target, objective));
  return {
    claim,
    traits: {
      buckets,
      objective,
      target: { least: least.target, most: most.target },
      height: { least: least.height, most: most.height },
      headroom: least.headroom,
      // Numbers that need not be strict, or distinct, may still happen to be.
      ...(strict && { strict }),
      ...(twins === 0 && { distinct: true }),
    },
  };
}

export const partitionGenerator: Generator<"tetris-partition", PartitionParams, PartitionSettings> =
  {
    version: 3,
    params: partitionParams,
    plan: planPartition,
    demands,
    misfit: ({ buckets, targets, objective, view }, page) =>
      partitionMisfit(dimensionsFor(buckets, targets[1], objective), view, page),
    steps: ({ buckets }) => STEPS_PER_BUCKET * buckets,
    patience: ({ buckets, targets: [least, most] }) =>
      least === most ? Math.round(STEPS_OF_PATIENCE / STEPS_PER_BUCKET / buckets) || 1 : undefined,
    generate: generatePartition,
  };
