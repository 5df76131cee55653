import sys, time
start = time.time()
rows, cols, *rooms = map(int, sys.stdin.read().split())
need = [10**9] * (cols - 1) + [1, 10**9]
for r in reversed(range(rows)):
    for c in reversed(range(cols)):
        need[c] = max(1, min(need[c], need[c + 1]) - rooms[r * cols + c])
print("Least health:", need[0])
print(f"Took {time.time() - start:.3f} s for {rows * cols} rooms")
