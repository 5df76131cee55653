package leetcode.hard;

public class Solution {
    private final Map<Integer, Integer> seen = new HashMap<>();

    public int calculateMinimumHP(int[][] dungeon) {
        return dfs(dungeon, 0, 0);
    }

    private int dfs(int[][] d, int r, int c) {
        if (r >= d.length || c >= d[0].length) {
            return r == d.length && c == d[0].length - 1 ? 1 : Integer.MAX_VALUE;
        }
        if (!seen.containsKey(r * 256 + c)) {
            seen.put(r * 256 + c, Math.max(1, Math.min(dfs(d, r + 1, c), dfs(d, r, c + 1)) - d[r][c]));
        }
        return seen.get(r * 256 + c);
    }
}
