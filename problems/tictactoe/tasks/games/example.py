def orders(lamps):
    if "-" not in lamps:
        return 1
    count = 0
    for lamp in range(3):
        if lamps[lamp] == "-":
            lamps[lamp] = "*"
            count += orders(lamps)
            lamps[lamp] = "-"
    return count

print(orders(["-", "-", "-"]))  # 6
