import type { Kind } from "../../kit/kind.ts";
import { forwardKind } from "./make/forward.ts";
import { patternKind } from "./make/pattern.ts";
import { reverseKind } from "./make/reverse.ts";
import { stillKind } from "./make/still.ts";

export const lifeKinds: readonly Kind[] = [reverseKind, stillKind, forwardKind, patternKind];
