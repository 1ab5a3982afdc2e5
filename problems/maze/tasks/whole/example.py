seen = {(4, 1, ".........")}
print((4, 1, ".........") in seen)  # True
print((4, 1, "....O....") in seen)  # False
