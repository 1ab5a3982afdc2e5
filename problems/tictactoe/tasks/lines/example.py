def equal_pairs(word):
    count = 0
    for a, b in [[0, 1], [2, 3], [0, 3]]:
        if word[a] == word[b]:
            count += 1
    return count

print(equal_pairs("noon"))  # 1
