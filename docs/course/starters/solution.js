/**
 * @param {number[][]} dungeon
 * @returns {number}
 */
var calculateMinimumHP = function (dungeon) {
  // This survives the first room. Make it survive them all.
  return Math.max(1, 1 - dungeon[0][0]);
};
