class Solution {
    static int[][] memo = new int[201][201];

    int go(int[][] d, int i, int j) {
        if (i == d.length || j == d[0].length) {
            return j == d[0].length - 1 ? 1 : Integer.MAX_VALUE;
        }
        if (memo[i][j] == 0) {
            memo[i][j] = Math.max(1, Math.min(go(d, i + 1, j), go(d, i, j + 1)) - d[i][j]);
        }
        return memo[i][j];
    }

    public int calculateMinimumHP(int[][] d) {
        return go(d, 0, 0);
    }
}
