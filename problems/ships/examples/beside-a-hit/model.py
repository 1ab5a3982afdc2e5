width, height = map(int, input().split())
rows = [input() for _ in range(height)]


def is_hit(row, column):
    return 0 <= row < height and 0 <= column < width and rows[row][column] == "x"


beside = 0
for row in range(height):
    for column in range(width):
        sides = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        if rows[row][column] == "." and any(is_hit(*side) for side in sides):
            beside += 1
print(beside)
