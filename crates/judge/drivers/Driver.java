import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

/** Sends dungeons from standard input through a solution. */
final class Driver {
    private Driver() { }

    private static void say(final Object text) {
        System.out.println("\n\u0001dungeon " + text);
        System.out.flush();
    }

    private static int[] numbers(final String line) {
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public static void main(final String[] arguments) throws IOException {
        final BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        say("ready");
        for (String size = input.readLine(); size != null; size = input.readLine()) {
            final int[][] dungeon = new int[numbers(size)[0]][];
            for (int row = 0; row < dungeon.length; row++) {
                dungeon[row] = numbers(input.readLine());
            }
            say(new Solution().calculateMinimumHP(dungeon));
        }
    }
}
