function calculateMinimumHP(dungeon) {
  const rows = dungeon.length, cols = dungeon[0].length;
  function need(r, c) {
    if (r === rows || c === cols) return Infinity;
    const isLast = r === rows - 1 && c === cols - 1;
    const exit = isLast ? 1 : Math.min(need(r + 1, c), need(r, c + 1));
    return Math.max(1, exit - dungeon[r][c]);
  }
  return need(0, 0);
}
