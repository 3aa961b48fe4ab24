import { loadCatalogue } from "../built-in.ts";
import { PLUGINS } from "./plugin-flag.ts";

/** The built-in families and those of `--plugin`. Only a command that meets a kind imports this. */
export const catalogue = await loadCatalogue(PLUGINS);
