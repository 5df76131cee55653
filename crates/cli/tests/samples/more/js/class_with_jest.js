class Dungeon {
  static #need(after, room) { return Math.max(1, after - room); }

  calculateMinimumHP(grid) {
    const n = grid[0].length;
    const hp = Array(n + 1).fill(Infinity);
    hp[n - 1] = 1;
    for (const row of [...grid].reverse())
      for (let j = n; j--; ) hp[j] = Dungeon.#need(Math.min(hp[j], hp[j + 1]), row[j]);
    return hp[0];
  }
}
module.exports = Dungeon;

describe('174. Dungeon Game', () => {
  it('one room', () => {
    expect(new Dungeon().calculateMinimumHP([[-3]])).toBe(4);
  });
});
