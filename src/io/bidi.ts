import bidiFactory, { type Bidi } from "bidi-js";

/** Unicode's bidirectional algorithm. The package's types describe a default export that Node does not see. */
export const bidi = (bidiFactory as unknown as () => Bidi)();
