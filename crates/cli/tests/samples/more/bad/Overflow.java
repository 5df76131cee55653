class Solution {
    public int calculateMinimumHP(int[][] d) {
        int n = d[0].length;
        int[] f = new int[n + 1];
        Arrays.fill(f, Integer.MAX_VALUE);
        f[n - 1] = 1;
        for (int i = d.length - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                f[j] = Math.max(1, Math.min(f[j] - d[i][j], f[j + 1] - d[i][j]));
        return f[0];
    }
}
