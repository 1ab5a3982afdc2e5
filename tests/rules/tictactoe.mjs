// The rules of tic-tac-toe once more, sharing nothing with the product, to check its proofs.
export const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
export const EMPTY = 'TTTTTTTTT';

export const other = (symbol) => (symbol === 'X' ? 'O' : 'X');
export const put = (board, square, symbol) => board.slice(0, square) + symbol + board.slice(square + 1);
export const squaresOf = (board, symbol) =>
  [...board].flatMap((letter, square) => (letter === symbol ? [square] : []));
export const hasWon = (board, symbol) =>
  LINES.some((line) => line.every((square) => board[square] === symbol));
export const isOver = (board) => hasWon(board, 'X') || hasWon(board, 'O') || !board.includes('T');
export const winningSquares = (board, symbol) =>
  squaresOf(board, 'T').filter((square) => hasWon(put(board, square, symbol), symbol));

/** The board after a game, and the wins missed on each move. Throws on an illegal move. */
export function replay({ first, squares }) {
  let board = EMPTY;
  const missed = squares.map((square, move) => {
    const symbol = move % 2 ? other(first) : first;
    if (isOver(board) || board[square] !== 'T') throw new Error(`illegal move ${move} of ${squares}`);
    const wins = winningSquares(board, symbol);
    board = put(board, square, symbol);
    return wins.includes(square) ? [] : wins;
  });
  return { board, missed, masterly: missed.flat().length === 0 };
}

/** Tries every order of the marks that are still to be made. */
export function countGames(target, mover, board = EMPTY) {
  if (board === target) return { total: 1, masterly: 1 };
  const count = { total: 0, masterly: 0 };
  if (isOver(board)) return count;
  const wins = winningSquares(board, mover);
  for (const square of squaresOf(target, mover).filter((each) => board[each] === 'T')) {
    const { total, masterly } = countGames(target, other(mover), put(board, square, mover));
    count.total += total;
    if (wins.length === 0 || wins.includes(square)) count.masterly += masterly;
  }
  return count;
}

export function allProtocols() {
  return Array.from({ length: 3 ** 9 }, (_, number) =>
    number
      .toString(3)
      .padStart(9, '0')
      .replace(/./g, (digit) => 'TXO'[digit]),
  );
}
