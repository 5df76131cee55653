class Solution {
    private final Map<Pair<Integer, Integer>, Integer> seen = new HashMap<>();

    public int calculateMinimumHP(int[][] dungeon) {
        seen.put(new Pair<>(dungeon.length, dungeon[0].length - 1), 1);
        for (int r = dungeon.length - 1; r >= 0; r--) {
            for (int c = dungeon[0].length - 1; c >= 0; c--) {
                int down = seen.getOrDefault(new Pair<>(r + 1, c), Integer.MAX_VALUE);
                int right = seen.getOrDefault(new Pair<>(r, c + 1), Integer.MAX_VALUE);
                seen.put(new Pair<>(r, c), Math.max(1, Math.min(down, right) - dungeon[r][c]));
            }
        }
        return seen.get(new Pair<>(0, 0));
    }
}
