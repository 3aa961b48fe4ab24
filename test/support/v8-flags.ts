/**
 * Node 20 optimises much code that a short test never runs again, and collects garbage on threads for
 * which the tests leave no core. That costs a quarter of the CPU time. Later versions lack some flags.
 */
const FOR_NODE_20 = [
  "--interrupt-budget=600000",
  "--wasm-tiering-budget=20000000",
  "--single-threaded-gc",
  "--min-semi-space-size=8",
];

export const V8_FLAGS = process.versions.v8.startsWith("11.") ? FOR_NODE_20 : [];
