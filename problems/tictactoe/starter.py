# The board, row by row: X, O, or T for empty.
protocol = input()

# Print the answer.
