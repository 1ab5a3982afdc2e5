n = int(input())
# A cell is "###", "...", "BBB" or a paper.
maze = []
for _ in range(n):
    line = input()
    maze.append([line[3*i:3*i+3] for i in range(n)])

# Print the number of winning boards.
