r, c = map(int, input("Enter rows and columns: ").split())
g = []
for i in range(r):
    g.append([int(x) for x in input("Row %d: " % (i + 1)).split()])

hp = [[999999999] * (c + 1) for _ in range(r + 1)]
hp[r - 1][c] = 1
for i in range(r - 1, -1, -1):
    for j in range(c - 1, -1, -1):
        hp[i][j] = max(1, min(hp[i + 1][j], hp[i][j + 1]) - g[i][j])
print("Minimum initial health:", hp[0][0])
