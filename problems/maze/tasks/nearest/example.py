from collections import deque

queue = deque([(4, 0)])
queue.append((5, 1))
place, steps = queue.popleft()
print(place, steps)  # 4 0
