import type { Kind } from "../../kit/kind.ts";
import { crossword } from "./make/clued/generator.ts";
import { krissKross } from "./make/kriss-kross/generator.ts";

export const crosswordKinds: readonly Kind[] = [krissKross, crossword];
