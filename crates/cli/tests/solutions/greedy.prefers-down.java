class Solution {
    public int calculateMinimumHP(int[][] g) {
        int i = 0;
        int j = 0;
        int sum = g[0][0];
        int worst = sum;
        while (i + j < g.length + g[0].length - 2) {
            if (j == g[0].length - 1 || i + 1 < g.length && g[i + 1][j] >= g[i][j + 1]) {
                i++;
            } else {
                j++;
            }
            sum += g[i][j];
            worst = Math.min(worst, sum);
        }
        return worst >= 0 ? 1 : 1 - worst;
    }
}
