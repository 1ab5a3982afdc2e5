board = input()
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

open_lines = 0
for a, b, c in LINES:
    if "O" not in board[a] + board[b] + board[c]:
        open_lines += 1
print(open_lines)
