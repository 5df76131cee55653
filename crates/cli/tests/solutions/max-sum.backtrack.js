var calculateMinimumHP = function (dungeon) {
  const best = dungeon.map((row) => [...row]);
  const at = (i, j) => best[i]?.[j] ?? -Infinity;
  const [m, n] = [best.length, best[0].length];
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      if (i < m - 1 || j < n - 1) best[i][j] += Math.max(at(i + 1, j), at(i, j + 1));
    }
  }
  let [i, j, sum, low] = [0, 0, 0, 0];
  while (i < m && j < n) {
    sum += dungeon[i][j];
    low = Math.min(low, sum);
    if (at(i + 1, j) > at(i, j + 1)) i++;
    else j++;
  }
  return 1 - low;
};
