package homework;

public final class Knight {
    private Knight() {}

    private static int leastHealth(int[][] map) {
        int m = map.length, n = map[0].length;
        int[][] t = Grids.filled(m + 1, n + 1, Integer.MAX_VALUE);
        t[m - 1][n] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                t[i][j] = Math.max(1, Math.min(t[i + 1][j], t[i][j + 1]) - map[i][j]);
        return t[0][0];
    }

    public static void main(String... args) {
        System.out.println(leastHealth(new int[][] {{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}));
    }
}
