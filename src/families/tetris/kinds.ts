import type { Kind } from "../../kit/kind.ts";
import { playKind } from "./draw/play.ts";
import { clearKind } from "./make/clear/generator.ts";
import { partitionKind } from "./make/partition/generator.ts";

export const tetrisKinds: readonly Kind[] = [partitionKind, clearKind, playKind];
