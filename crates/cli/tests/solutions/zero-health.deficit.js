var calculateMinimumHP = function (d) {
  for (let i = d.length - 1; i >= 0; i--) {
    for (let j = d[i].length - 1; j >= 0; j--) {
      const next = [d[i + 1]?.[j], d[i][j + 1]].filter((x) => x !== undefined);
      d[i][j] = Math.min(0, d[i][j] + (next.length ? Math.max(...next) : 0));
    }
  }
  return Math.abs(d[0][0]);
};
