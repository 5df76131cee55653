package dp;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import org.junit.Test;

public class DungeonGameJUnit {
    public int calculateMinimumHP(final int[][] rooms) {
        final int cols = rooms[0].length;
        int[] hp = new int[cols + 1];
        Arrays.fill(hp, Integer.MAX_VALUE);
        hp[cols - 1] = 1;
        for (int r = rooms.length - 1; r >= 0; r--) {
            for (int c = cols - 1; c >= 0; c--) {
                hp[c] = Math.max(1, Math.min(hp[c], hp[c + 1]) - rooms[r][c]);
            }
        }
        return hp[0];
    }

    @Test
    public void example() {
        assertEquals(7, calculateMinimumHP(new int[][] {{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}));
    }
}
