wins = [2, 5]
for square in [1, 2, 3]:
    if len(wins) > 0 and square not in wins:
        continue
    print(square)  # 2
