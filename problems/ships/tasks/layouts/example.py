found = set()
found.add(frozenset({1, 2} | {3, 4}))
found.add(frozenset({1, 3} | {2, 4}))
print(len(found))  # 1
