shape = [(0, 0), (0, 1)]
turned = []
for down, right in shape:
    turned.append((right, -down))
place = set()
for down, right in turned:
    place.add((5 + down, 2 + right))
print(place == {(6, 2), (5, 2)})  # True
