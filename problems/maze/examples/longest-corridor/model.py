size = int(input())

longest = 0
for row in range(size):
    line = input()
    length = 0
    for column in range(size):
        if line[3 * column] == "#":
            length = 0
        else:
            length += 1
            longest = max(longest, length)
print(longest)
