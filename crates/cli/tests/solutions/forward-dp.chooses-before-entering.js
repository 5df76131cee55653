function calculateMinimumHP(dungeon) {
  let above = [{ low: 0, sum: 0 }];
  for (const row of dungeon) {
    const line = [];
    row.forEach((room, j) => {
      const [from] = [above[j], line[j - 1]].filter(Boolean).sort((a, b) => b.low - a.low || b.sum - a.sum);
      line.push({ low: Math.min(from.low, from.sum + room), sum: from.sum + room });
    });
    above = line;
  }
  return 1 - above.at(-1).low;
}
