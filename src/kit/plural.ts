/** `1 puzzle`, `1,200 puzzles`: for messages, which are always in English. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
