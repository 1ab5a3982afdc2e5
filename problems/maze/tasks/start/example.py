grid = [["a", "b"], ["c", "d"]]
for row in range(2):
    for column in range(2):
        if grid[row][column] == "c":
            print(row, column)  # 1 0
