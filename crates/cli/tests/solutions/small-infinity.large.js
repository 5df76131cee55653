var calculateMinimumHP = function (rooms) {
  const memo = new Map();
  const from = (i, j) => {
    if (i === rooms.length && j === rooms[0].length - 1) return 1;
    if (!(rooms[i] && j in rooms[i])) return 1.5e5;
    const key = i * 200 + j;
    if (!memo.has(key)) memo.set(key, Math.max(1, Math.min(from(i + 1, j), from(i, j + 1)) - rooms[i][j]));
    return memo.get(key);
  };
  return from(0, 0);
};
