LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def won(board):
    return any(board[a] == board[b] == board[c] != "T"
               for a, b, c in LINES)

def put(board, square, player):
    return board[:square] + player + board[square + 1:]

def count(board, player, other):
    if board == goal:
        return 1, 1  # @reached
    if won(board):
        return 0, 0  # @over
    empty = [s for s in range(9) if board[s] == "T"]
    wins = [s for s in empty if won(put(board, s, player))]
    masterly = total = 0
    for square in [s for s in empty if goal[s] == player]:
        after = put(board, square, player)  # @play
        good, games = count(after, other, player)
        if wins and square not in wins:
            good = 0
        masterly, total = masterly + good, total + games  # @add
    return masterly, total  # @done

goal = input()
masterly = total = 0
if len(goal) == 9 and set(goal) <= set("XOT"):
    for first, second in "XO", "OX":
        good, games = count("T" * 9, first, second)  # @start
        masterly, total = masterly + good, total + games
answer = f"PROTOKOLAM ATBILST {masterly} MEISTARVARIANTI."
if total == 0:
    answer = "NAV KOREKTS DESU PROTOKOLS."
elif "T" in goal and not won(goal):
    answer = "DESAS NAV PABEIGTAS."
print(answer)  # @answer
