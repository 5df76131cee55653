package homework;

final class Grids {
    static int[][] filled(int rows, int cols, int value) {
        int[][] g = new int[rows][cols];
        for (int[] row : g) java.util.Arrays.fill(row, value);
        return g;
    }
}
