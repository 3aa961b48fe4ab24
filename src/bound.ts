import { checkersFor } from "./check.ts";
import { kindsWith } from "./proof/checker.ts";
import * as proof from "./proof/index.ts";

export const CHECKERS = checkersFor({});
export const CNF_KINDS = kindsWith(CHECKERS, "hasFormula");
export const toCnf = proof.toCnf.bind(undefined, CHECKERS);
export const proveRecord = proof.proveRecord.bind(undefined, CHECKERS);
