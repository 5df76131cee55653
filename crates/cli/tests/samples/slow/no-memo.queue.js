function calculateMinimumHP(dungeon) {
  let lastY = dungeon.length - 1;
  let lastX = dungeon[0].length - 1;
  let queue = [{ x: 0, y: 0, hp: 0, worst: 0 }];
  let results = [];

  while (queue.length > 0) {
    let knight = queue.shift();
    let hp = knight.hp + dungeon[knight.y][knight.x];
    let worst = Math.min(knight.worst, hp);

    if (knight.x == lastX && knight.y == lastY) {
      // found the princess
      results.push(1 - worst);
    }
    if (knight.x < lastX) queue.push({ x: knight.x + 1, y: knight.y, hp: hp, worst: worst });
    if (knight.y < lastY) queue.push({ x: knight.x, y: knight.y + 1, hp: hp, worst: worst });
  }

  results.sort((a, b) => a - b);
  return results[0];
}
