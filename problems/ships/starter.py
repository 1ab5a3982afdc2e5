import sys

words = iter(sys.stdin.read().split())
while True:
    width, height = int(next(words)), int(next(words))
    if width == 0:
        break
    rows = [next(words) for _ in range(height)]

    # Print "Game #k", "yes." or "no.", and a blank line.
