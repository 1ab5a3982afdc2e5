def water(degrees):
    if degrees < -273:
        return "invalid"
    if degrees < 0:
        return "ice"
    return "liquid"

print(water(-5))  # ice
