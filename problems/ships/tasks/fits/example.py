places = [[{1, 2}, {2, 3}], [{1, 4}]]
def fits(piece, covered):
    if piece == 2:
        return True
    for place in places[piece]:
        if len(place & covered) == 0:
            if fits(piece + 1, covered | place):
                return True
    return False

print(fits(0, set()))  # True
