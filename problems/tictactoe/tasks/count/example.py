count = 0
for letter in "banana":
    if letter == "a":
        count += 1
print(count)  # 3
