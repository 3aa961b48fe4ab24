/**
 * Node 20 optimises much code that a short test never runs again, which costs a fifth of the CPU time.
 * Later versions lack this flag.
 */
export const V8_FLAGS = process.versions.v8.startsWith("11.") ? ["--interrupt-budget=600000"] : [];
