import { readFileSync } from "node:fs";
import { packagePath } from "./package-path.ts";

const kernels = new Map<string, WebAssembly.Module>();

/** The WebAssembly that the build compiles from a family's `kernel/` folder. */
export function loadKernel(family: string): WebAssembly.Module {
  const kernel =
    kernels.get(family) ??
    new WebAssembly.Module(readFileSync(packagePath(`dist/assets/${family}.wasm`)));
  kernels.set(family, kernel);
  return kernel;
}
