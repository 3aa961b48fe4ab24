import type { Kind } from "../../kit/kind.ts";
import { drawClear, drawClearAnswer } from "./draw/clear.ts";
import { clearEvidence, partitionEvidence, playEvidence } from "./draw/evidence.ts";
import { drawPartition, drawPartitionAnswer } from "./draw/partition/views.ts";
import { drawPlay, drawPlayAnswer } from "./draw/play.ts";
import { partitionBackground } from "./lessons/background.ts";
import { clearHint, clearLesson } from "./lessons/clear.ts";
import { partitionLesson } from "./lessons/partition.ts";
import { partitionHint } from "./lessons/partition-hint.ts";
import { playLesson } from "./lessons/play.ts";
import { canonicalClear, canonicalPartition, canonicalPlay } from "./make/canonical.ts";
import type { ClearSettings } from "./make/clear/generate.ts";
import { type ClearParams, clearGenerator } from "./make/clear/generator.ts";
import { rateClear } from "./make/clear/grade.ts";
import type { PartitionSettings } from "./make/partition/generate.ts";
import { partitionGenerator } from "./make/partition/generator.ts";
import { ratePartition } from "./make/partition/grade.ts";
import type { PartitionParams } from "./make/partition/params.ts";
import { clearReader } from "./read/clear.ts";
import { partitionReader } from "./read/partition.ts";
import { playReader } from "./read/play.ts";
import { TEXT } from "./text/index.ts";

export const partitionKind: Kind<"tetris-partition", PartitionParams, PartitionSettings> = {
  name: "tetris-partition",
  summary: "Share strips of falling blocks among buckets: 3-PARTITION as a real game",
  generator: partitionGenerator,
  canonical: canonicalPartition,
  rate: ratePartition,
  page: {
    title: (locale) => TEXT.in(locale)("partition.title"),
    text: TEXT,
    draw: drawPartition,
    drawAnswer: drawPartitionAnswer,
    lesson: partitionLesson,
    background: partitionBackground,
    hint: partitionHint,
  },
  reader: partitionReader,
  evidence: partitionEvidence,
};

export const clearKind: Kind<"tetris-clear", ClearParams, ClearSettings> = {
  name: "tetris-clear",
  summary: "Drop a few blocks in order so that every row of a small board vanishes",
  generator: clearGenerator,
  canonical: canonicalClear,
  rate: rateClear,
  page: {
    title: (locale) => TEXT.in(locale)("clear.title"),
    text: TEXT,
    draw: drawClear,
    drawAnswer: drawClearAnswer,
    lesson: clearLesson,
    hint: clearHint,
  },
  reader: clearReader,
  evidence: clearEvidence,
};

export const playKind: Kind<"tetris-play"> = {
  name: "tetris-play",
  summary: "Any game of falling blocks with a score to reach, for `verify` and `print`",
  canonical: canonicalPlay,
  page: {
    title: (locale) => TEXT.in(locale)("play.title"),
    text: TEXT,
    draw: drawPlay,
    drawAnswer: drawPlayAnswer,
    lesson: playLesson,
  },
  reader: playReader,
  evidence: playEvidence,
};

export const kinds: readonly Kind[] = [partitionKind, clearKind, playKind];
