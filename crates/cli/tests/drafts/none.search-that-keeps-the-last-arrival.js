// guess the health and see if he makes it
function canFinish(grid, health) {
  let left = grid.map(row => row.map(() => 0)); // 0 = dead
  left[0][0] = health;

  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[0].length; x++) {
      if (left[y][x] <= 0) continue;
      if (y + 1 < grid.length) {
        left[y + 1][x] = Math.max(left[y + 1][x], left[y][x] + grid[y + 1][x]);
      }
      if (x + 1 < grid[0].length) {
        left[y][x + 1] = left[y][x] + grid[y][x + 1];
      }
    }
  }
  return left[grid.length - 1][grid[0].length - 1] > 0;
}

function calculateMinimumHP(dungeon) {
  let low = 1;
  let high = 400001;
  while (low < high) {
    let guess = Math.floor((low + high) / 2);
    if (canFinish(dungeon, guess)) {
      high = guess;
    } else {
      low = guess + 1;
    }
  }
  return low;
}
