/** The build bundles yargs into this module, so that every command starts sooner. */

export { default as yargs } from "yargs";
export { hideBin, Parser } from "yargs/helpers";
