layouts = [{1, 2}, {1, 3}, {2, 4}]
for shot in [1, 3]:
    misses = 0
    for layout in layouts:
        if shot not in layout:
            misses += 1
    print(misses == 1)  # True, False
