# Backtracks on the hit or ship with the fewest pieces. Two things make it fast enough for Python.
# A set of pieces is one number, with a bit for each. A ship must cover the hits that the others cannot.

import sys
from collections import defaultdict

SHIPS = dict(I="####", O="## ##", T="### .#.", S=".## ##.", Z="##. .##", J="#.. ###", L="..# ###")


def find(rows, letters):
    return {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter in letters}


def pieces_in(room):
    pieces = set()
    for ship, drawing in SHIPS.items():
        shape = find(drawing.split(), "#")
        for _ in range(4):
            top, left = min(shape)
            for y, x in room:
                squares = frozenset((y + r - top, x + c - left) for r, c in shape)
                if squares <= room:
                    pieces.add((ship, squares))
            shape = {(c, -r) for r, c in shape}
    return sorted(pieces, key=lambda piece: (piece[0], sorted(piece[1])))


def winnable(layouts):
    for shot in set().union(*layouts):
        if sum(shot not in layout for layout in layouts) == 1:
            return winnable([layout for layout in layouts if shot in layout])
    return len(layouts) <= 1


def can_win(rows):
    hits = find(rows, "x")
    pieces = pieces_in(find(rows, "x."))
    using = defaultdict(int)
    # For each n, the pieces that cover at least n hits.
    covering = defaultdict(int)
    for index, (ship, squares) in enumerate(pieces):
        for need in (ship, *squares):
            using[need] |= 1 << index
        for count in range(len(squares & hits) + 1):
            covering[count] |= 1 << index
    layouts = set()

    # False as soon as the layouts found cannot be won.
    def search(fits, ships, open_hits, covered):
        if not ships:
            if open_hits or covered in layouts:
                return True
            layouts.add(covered)
            return winnable(layouts)
        most = {ship: sum(bool(fits & using[ship] & covering[n]) for n in (1, 2, 3, 4)) for ship in ships}
        spare = sum(most.values()) - len(open_hits)
        if spare < 0:
            return True
        for ship in ships:
            if most[ship] > spare:
                fits &= ~using[ship] | covering[most[ship] - spare]
        options = min((fits & using[need] for need in (*open_hits, *ships)), key=int.bit_count)
        while options:
            index = options.bit_length() - 1
            options ^= 1 << index
            ship, squares = pieces[index]
            in_the_way = using[ship]
            for square in squares:
                in_the_way |= using[square]
            others = ships.replace(ship, "")
            if not search(fits & ~in_the_way, others, open_hits - squares, covered | squares):
                return False
        return True

    return search(covering[0], "".join(SHIPS), hits, frozenset()) and bool(layouts)


words = iter(sys.stdin.read().split())
for game, _width in enumerate(iter(words.__next__, "0"), 1):
    grid = [next(words) for _ in range(int(next(words)))]
    print(f"Game #{game}\n{'yes' if can_win(grid) else 'no'}.\n")
