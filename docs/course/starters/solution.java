class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        // This survives the first room. Make it survive them all.
        return Math.max(1, 1 - dungeon[0][0]);
    }
}
