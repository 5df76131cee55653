import mytools.*;

public int calculateMinimumHP(int[][] d) {
    int[] need = new int[d[0].length + 1];
    Arrays.fill(need, 1 << 30);
    need[d[0].length - 1] = 1;
    for (int r = d.length - 1; r >= 0; r--)
        for (int c = d[0].length - 1; c >= 0; c--) need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - d[r][c]);
    return need[0];
}

void main() {
    IO.println(calculateMinimumHP(Grids.example()));
}
