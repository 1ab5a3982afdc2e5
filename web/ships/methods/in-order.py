SHIPS = dict(I="####", O="## ##", T="### .#.", S=".## ##.",
             Z="##. .##", J="#.. ###", L="..# ###")
TURNS = dict(I=2, O=1, T=4, S=2, Z=2, J=4, L=4)

def find(rows, letters):
    return {(r, c) for r, row in enumerate(rows)
            for c in range(len(row)) if row[c] in letters}

def pieces(ship):
    shape = find(SHIPS[ship].split(), "#")
    for _ in range(TURNS[ship]):
        for y, x in sorted(find(rows, "xo.")):
            yield {ship} | {(y+r, x+c) for r, c in shape}
        shape = {(c, -r) for r, c in shape}

def winnable(left):
    for shot in set().union(*left):
        if sum(shot not in layout for layout in left) == 1:
            return winnable([x for x in left if shot in x])
    return len(left) <= 1

def search(fits, free):
    ships = [ship for ship in SHIPS if ship in free]
    open_hits = sorted(hits & free)
    if len(open_hits) > 4 * len(ships):
        return  # @too-many-hits
    if not ships:
        layouts.add(frozenset(room - free))  # @layout
        return
    fits = [piece for piece in fits if piece <= free]
    need = ships[0]
    options = [piece for piece in fits if need in piece]  # @choose @no-place
    for piece in options:
        if winnable(layouts):
            free -= piece  # @place
            search(fits, free)
            free |= piece  # @back

output = ""
for game, size in enumerate(iter(input, "0 0"), 1):
    rows, layouts = list(iter(input, "")), set()  # @game
    hits, room = find(rows, "x"), find(rows, "x.")
    every = [piece for s in SHIPS for piece in pieces(s)]
    search(every, room | set(SHIPS))
    word = "yes" if layouts and winnable(layouts) else "no"  # @verdict
    output += f"Game #{game}\n{word}.\n\n"
print(output, end="")  # @answer
