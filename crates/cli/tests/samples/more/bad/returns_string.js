function calculateMinimumHP(d) {
  const n = d[0].length, f = Array(n + 1).fill(Infinity);
  f[n - 1] = 1;
  for (let i = d.length - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--)
      f[j] = Math.max(1, Math.min(f[j], f[j + 1]) - d[i][j]);
  return `${f[0]} HP`;
}
