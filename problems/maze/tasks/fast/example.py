groups = {}
for board in ["M.O", "O.O", ".M."]:
    filled = board.replace("M", "*").replace("O", "*")
    if filled not in groups:
        groups[filled] = set()
    groups[filled].add(board)
print(len(groups["*.*"]))  # 2
