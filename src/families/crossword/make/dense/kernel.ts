/** What `kernel/index.ts` exports. Shelves are known by address, and cells and tables by index. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  /** Is told of each slot that is down to one word, if the network was started so. */
  onSettled(table: number, word: number): void;

  allocate(bytes: number): number;
  setScores(ranksOfWords: number, welcomesOfRanks: number, count: number): void;
  readWords(text: number, bytes: number, count: number): number;
  usesOf(point: number): number;
  setLetter(point: number, code: number, ease: number): void;
  countOfLength(length: number): number;
  addShelf(length: number): number;
  sizeOf(shelf: number): number;
  membersOf(shelf: number): number;
  placeOnShelf(word: number): number;
  countHaving(shelf: number, place: number, letter: number): number;

  openNetwork(area: number, slots: number, anyLetter: number): void;
  addTable(shelf: number): void;
  joinCell(table: number, place: number, cell: number, isDown: boolean): void;
  start(wantsSettled: boolean): void;
  lettersAt(cell: number): number;
  wordOf(table: number): number;
  failuresOf(table: number): number;
  setFailures(table: number, failures: number): void;

  restrict(cell: number, letters: number): void;
  pin(table: number, word: number): void;
  keepFirst(table: number, count: number): void;
  useUp(table: number, word: number): void;
  propagate(): number;
  revisions(): number;
  mark(): number;
  undoTo(mark: number): void;

  countOpenCells(): number;
  tightestCell(): number;
  weighLetters(cell: number, isPressed: boolean): void;
  welcomeOf(letter: number): number;
}

/** A kernel with a memory of its own. */
export function startKernel(module: WebAssembly.Module): Kernel {
  const onSettled: Kernel["onSettled"] = (table, word) => kernel.onSettled(table, word);
  const { exports } = new WebAssembly.Instance(module, { propagate: { onSettled } });
  const kernel = { ...exports } as unknown as Kernel;
  return kernel;
}

/** Returns the address of the copy. */
export function copyInto(
  kernel: Kernel,
  { buffer, byteOffset, byteLength }: ArrayBufferView,
): number {
  const address = kernel.allocate(byteLength);
  new Uint8Array(kernel.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
  return address;
}
