import type { Readers } from "../../../kit/reader.ts";
import { clearReader } from "./clear.ts";
import { partitionReader } from "./partition.ts";
import { playReader } from "./play.ts";

export const tetrisReaders: Readers = {
  "tetris-partition": partitionReader,
  "tetris-clear": clearReader,
  "tetris-play": playReader,
};
