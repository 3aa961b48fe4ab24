// AssemblyScript, compiled to WebAssembly by the build. An instance holds one board or one plane,
// and `engine/` is its only caller.

export { boardPopulation, boardRow, createBoard, stepBoard } from "./board";
export { clearPlane, listPlane, planePopulation, setPlaneCell, stepPlane } from "./plane";
export { setRule } from "./rule";
