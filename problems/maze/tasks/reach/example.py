road = "#.#...#"
seen = {4}
to_do = [4]
while len(to_do) > 0:
    place = to_do.pop()
    for near in [place - 1, place + 1]:
        if road[near] != "#" and near not in seen:
            seen.add(near)
            to_do.append(near)
print(len(seen))  # 3
