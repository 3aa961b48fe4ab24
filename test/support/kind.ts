export { attempt, make } from "../../src/testing/make.ts";
export { assertWithin as expectWithin, drawn } from "../../src/testing/within.ts";
