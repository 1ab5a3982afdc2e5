// What the tic-tac-toe calls return. Squares count from 0, row by row.

export type Player = 'X' | 'O';

export interface Game {
  first: Player;
  squares: number[];
}

export interface Count {
  masterly: number;
  /** Masterly or not. */
  total: number;
}

export type Reason = { squares: number[] } & (
  | { kind: 'too-many' | 'two-winners' | 'move-after-win'; symbol: Player }
  | { kind: 'foreign-character' | 'wrong-length'; corrected: string }
);

export type ProtocolExplanation = Count & {
  output: string;
  /** The first nine characters, as typed. */
  cells: string[];
} & (
    | { verdict: 'invalid'; reason: Reason }
    | { verdict: 'unfinished'; movers: { symbol: Player; wins: number[] }[] }
    | { verdict: 'finished'; line: number[] }
  );

export interface MasterlyGames {
  /** X's games first, then in the order of their squares. */
  games: Game[];
  /** How many games end in this position, masterly or not. */
  total: number;
}

export interface Branch extends Count {
  symbol: Player;
  square: number;
}

export interface Move {
  symbol: Player;
  square: number;
  /** Where the player could have won at once instead. */
  missedWins: number[];
  /** From `completeGame`: every move here that leads on to the protocol, this one included. */
  branches: Branch[];
}

export interface Replay {
  moves: Move[];
  over: boolean;
  /** Who is to move: `null` once it is over. */
  next: Player | null;
  /** No win has been missed so far. */
  masterly: boolean;
  /** The winner's squares in a line. */
  line: number[];
}
