board = ["T", "T"]
for square in range(2):
    board[square] = "X"
    print("".join(board))  # XT, TX
    board[square] = "T"
