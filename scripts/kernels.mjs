// Compiles the families' WebAssembly kernels, given as folders. They share a process, because
// loading the compiler takes longer than compiling a kernel.

import { setFlagsFromString } from "node:v8";

// The compiler is itself WebAssembly, and is done before optimising it could pay.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
const { default: asc } = await import("assemblyscript/asc");

for (const folder of process.argv.slice(2)) {
  const { error } = await asc.main(["--config", `${folder}/asconfig.json`], {
    stdout: process.stdout,
    stderr: process.stderr,
  });
  if (error) process.exitCode = 1;
}
