from collections import deque

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
SQUARE = {f"{letter}{s // 3 + 1}{s % 3 + 1}": s
          for letter in "MO" for s in range(9)}

def read(board, square):
    return ".MO"[board // 3 ** square % 3]

def write(board, text):
    if text in SQUARE and read(board, SQUARE[text]) == ".":
        board += ".MO".index(text[0]) * 3 ** SQUARE[text]
    return board

def won(board):
    return any("".join(read(board, s) for s in line)
               in ("MOO", "OOM") for line in LINES)

n = int(input())
rows = "".join(input() for _ in range(n))
maze = [rows[i:i + 3] for i in range(0, len(rows), 3)]
start, found = maze.index("BBB"), set()
seen = {(start, 0)}
queue = deque([(start, 0)])  # @start
while queue:
    cell, board = queue.popleft()  # @take
    if won(board):
        found.add(board)  # @won
        continue
    for to in cell - n, cell + 1, cell + n, cell - 1:
        if maze[to] == "###":
            continue
        after = write(board, maze[to])
        if (to, after) in seen:
            continue  # @seen
        seen.add((to, after))
        queue.append((to, after))  # @push
print(len(found))  # @answer
