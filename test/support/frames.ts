export { FRAMES, frame } from "../../src/testing/frames.ts";
