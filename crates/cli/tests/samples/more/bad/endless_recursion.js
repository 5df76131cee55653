var calculateMinimumHP = function (d) {
  const m = d.length, n = d[0].length;
  const go = (i, j) => i === m - 1 && j === n - 1 ? Math.max(1, 1 - d[i][j]) : Math.max(1, Math.min(go(i + 1, j), go(i, j + 1)) - d[i][j]);
  return go(0, 0);
};
