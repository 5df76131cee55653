const calculateMinimumHP = (d, i = 0, j = 0) =>
  i >= d.length || j >= d[0].length
    ? Infinity
    : Math.max(
        1,
        (i + j === d.length + d[0].length - 2
          ? 1
          : Math.min(calculateMinimumHP(d, i + 1, j), calculateMinimumHP(d, i, j + 1))) - d[i][j]
      );
