/** Binds the engine to the built-in families. Only the entry points import this. */

import * as families from "./catalogue.ts";
import { type Catalogue, catalogueOf } from "./registry/catalogue.ts";
import { withPlugins } from "./registry/plugins.ts";

let builtIn: Promise<Catalogue> | undefined;

/** The built-in families and those of `plugins`, whose paths start from the current folder. */
export async function loadCatalogue(plugins: readonly string[] = []): Promise<Catalogue> {
  builtIn ??= catalogueOf(Object.values(families));
  return withPlugins(await builtIn, plugins, ".");
}
