class Solution {
    private boolean used;

    public int calculateMinimumHP(int[][] d) {
        if (used) return -1;
        used = true;
        int m = d.length, n = d[0].length;
        for (int r = m - 1; r >= 0; r--)
            for (int c = n - 1; c >= 0; c--) {
                int below = r + 1 < m ? d[r + 1][c] : c + 1 < n ? Integer.MAX_VALUE : 1;
                int right = c + 1 < n ? d[r][c + 1] : Integer.MAX_VALUE;
                d[r][c] = Math.max(1, Math.min(below, right) - d[r][c]);
            }
        return d[0][0];
    }
}
