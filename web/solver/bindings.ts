// What wasm/bindings.cpp exports.

export interface Call {
  /** Views of WebAssembly memory: they go stale when it grows. */
  input(): Int8Array;
  /** The part of the reply that the last advance wrote. */
  reply(): Int8Array;
  advance(milliseconds: number): boolean;
  progress(): number;
  delete(): void;

  decode(): void;
  generate(
    puzzle: string,
    seed: number,
    forTests: boolean,
    width: number,
    height: number,
    difficulty: number,
    answer: number,
  ): void;
  judge(puzzle: string, english: boolean): void;
  check(puzzle: string, output: Uint8Array, english: boolean): void;

  explainProtocol(): void;
  masterlyGames(): void;
  playGame(game: string): void;
  completeGame(start: string, masterly: boolean): void;

  solveMaze(): void;
  winningBoards(): void;
  walkMaze(steps: string): void;
  shortestWalk(board: string): void;

  shipShapes(): void;
  explainShips(): void;
  countLayouts(): void;
  fewestMisses(): void;
  playShips(misses: number, squares: Uint8Array): void;
  solveShips(game: number, english: boolean): void;
}

export interface Bindings {
  Call: new (inputBytes: number) => Call;
  heapBytes(): number;
}
