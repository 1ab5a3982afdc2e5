paper = "M23"
square = 3 * (int(paper[1]) - 1) + int(paper[2]) - 1
board = "........."
board = board[:square] + paper[0] + board[square + 1:]
print(board)  # .....M...
