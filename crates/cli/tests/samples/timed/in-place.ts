function calculateMinimumHP(d: number[][]): number {
  const m = d.length, n = d[0].length;
  for (let r = m - 1; r >= 0; r--)
    for (let c = n - 1; c >= 0; c--) {
      const below = r + 1 < m ? d[r + 1][c] : c + 1 < n ? Infinity : 1;
      d[r][c] = Math.max(1, Math.min(below, c + 1 < n ? d[r][c + 1] : Infinity) - d[r][c]);
    }
  return d[0][0];
}
