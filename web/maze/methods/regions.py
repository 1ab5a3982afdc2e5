LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
SQUARE = {f"{letter}{s // 3 + 1}{s % 3 + 1}": s
          for letter in "MO" for s in range(9)}

def read(board, square):
    return ".MO"[board // 3 ** square % 3]

def write(board, text):
    if text in SQUARE and read(board, SQUARE[text]) == ".":
        board += ".MO".index(text[0]) * 3 ** SQUARE[text]
    return board

def won(board):
    return any("".join(read(board, s) for s in line)
               in ("MOO", "OOM") for line in LINES)

def flood(cell, board, region, papers):
    if write(board, maze[cell]) != board:
        papers.add(maze[cell])
    elif maze[cell] != "###" and cell not in region:
        region.add(cell)
        for to in cell - n, cell + 1, cell + n, cell - 1:
            flood(to, board, region, papers)

n = int(input())
rows = "".join(input() for _ in range(n))
maze = [rows[i:i + 3] for i in range(0, len(rows), 3)]
start, found = maze.index("BBB"), set()
groups = [{0}] + [set() for _ in range(511)]
for filled, boards in enumerate(groups):
    if not boards:
        continue
    region, papers = set(), set()  # @set
    flood(start, min(boards), region, papers)  # @flood
    for paper in sorted(papers):
        after = {write(board, paper) for board in boards}
        found |= {board for board in after if won(board)}
        groups[filled | 1 << SQUARE[paper]] |= after - found  # @write
print(len(found))  # @answer
