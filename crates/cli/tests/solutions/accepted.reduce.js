const calculateMinimumHP = (dungeon) => {
  console.log(dungeon.length);
  const start = dungeon[0].map((_, j, row) => (j === row.length - 1 ? 1 : Infinity));
  return dungeon.reduceRight((below, row) => {
    row.reduceRight((right, room, j) => (below[j] = Math.max(1, Math.min(right, below[j]) - room)), Infinity);
    return below;
  }, start)[0];
};

module.exports = calculateMinimumHP;
