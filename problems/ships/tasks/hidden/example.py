rows = ["ab", "cb"]
for row in range(2):
    for column in range(2):
        if rows[row][column] == "c":
            print(row, column)  # 1 0
