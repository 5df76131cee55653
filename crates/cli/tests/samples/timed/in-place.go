func calculateMinimumHP(d [][]int) int {
	m, n := len(d), len(d[0])
	for r := m - 1; r >= 0; r-- {
		for c := n - 1; c >= 0; c-- {
			exit := math.MaxInt
			if r+1 < m {
				exit = d[r+1][c]
			}
			if c+1 < n {
				exit = min(exit, d[r][c+1])
			}
			if exit == math.MaxInt {
				exit = 1
			}
			d[r][c] = max(1, exit-d[r][c])
		}
	}
	return d[0][0]
}
