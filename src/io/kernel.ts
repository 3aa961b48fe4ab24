import { readFileSync } from "node:fs";
import { packagePath } from "./package-path.ts";

let kernel: WebAssembly.Module | undefined;

/** The Life stepper that the build compiles from `src/kinds/life/kernel`. */
export function loadLifeKernel(): WebAssembly.Module {
  kernel ??= new WebAssembly.Module(readFileSync(packagePath("dist/assets/life.wasm")));
  return kernel;
}
