function calculateMinimumHP(dungeon) {
	const m = dungeon.length, n = dungeon[0].length;
	const memo = Array.from({ length: m }, () => Array(n).fill(-1));

	function dfs(i, j) {
		if (memo[i][j] !== -1) return memo[i][j];
		if (i >= m || j >= n) return Number.MAX_SAFE_INTEGER;
		if (i === m - 1 && j === n - 1) return Math.max(1, 1 - dungeon[i][j]);

		down = dfs(i + 1, j);
		right = dfs(i, j + 1);

		memo[i][j] = Math.max(1, Math.min(down, right) - dungeon[i][j]);
		return memo[i][j];
	}

	return dfs(0, 0);
}
