/** The engine's functions, bound to the built-in families. */

import { loadCatalogue } from "../../src/built-in.ts";
import { generatedKinds } from "../../src/job/section.ts";
import { kindsWith } from "../../src/proof/checker.ts";
import * as proof from "../../src/proof/index.ts";
import * as registry from "../../src/registry/catalogue.ts";

export const catalogue = await registry.loadKinds(await loadCatalogue());

export const CHECKERS = catalogue.checkers;
export const KINDS = [...catalogue.kinds.values()];
export const GENERATORS = new Map(
  generatedKinds(catalogue).map((kind) => [kind.name, kind.generator]),
);
export const CNF_KINDS = kindsWith(CHECKERS, "hasFormula");

export const kindNamed = registry.kindNamed.bind(undefined, catalogue);
export const toCnf = proof.toCnf.bind(undefined, CHECKERS);
export const proveRecord = proof.proveRecord.bind(undefined, CHECKERS);
