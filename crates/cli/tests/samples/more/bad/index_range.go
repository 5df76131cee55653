package leetcode

func calculateMinimumHP(dungeon [][]int) int {
	n := len(dungeon[0])
	dp := make([]int, n)
	for j := range dp {
		dp[j] = 1 << 30
	}
	dp[n-1] = 1
	for i := len(dungeon) - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			next := dp[j+1]
			if dp[j] < next {
				next = dp[j]
			}
			if dp[j] = next - dungeon[i][j]; dp[j] < 1 {
				dp[j] = 1
			}
		}
	}
	return dp[0]
}
