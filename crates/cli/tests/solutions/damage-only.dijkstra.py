class Solution:
    def calculateMinimumHP(self, d):
        queue, done = [(0, 0, 0)], {}
        while queue:
            cost, i, j = heappop(queue)
            if i < len(d) and j < len(d[0]) and (i, j) not in done:
                done[i, j] = cost = cost + max(0, -d[i][j])
                heappush(queue, (cost, i + 1, j))
                heapq.heappush(queue, (cost, i, j + 1))
        return done[len(d) - 1, len(d[0]) - 1] + 1
