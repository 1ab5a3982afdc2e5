table = {}
def ways(stairs):
    if stairs < 2:
        return 1
    if stairs not in table:
        table[stairs] = ways(stairs - 1) + ways(stairs - 2)
    return table[stairs]

print(ways(40))  # 165580141
