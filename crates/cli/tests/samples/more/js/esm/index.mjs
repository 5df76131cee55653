import assert from 'node:assert/strict';
import { atLeastOne } from './util.mjs';

export default function minimumHealth(dungeon) {
  const n = dungeon[0].length;
  const start = Array.from({ length: n }, (_, j) => (j === n - 1 ? 1 : Infinity));
  return dungeon.reduceRight((dp, row) => {
    for (let j = n - 1; j >= 0; j--) dp[j] = atLeastOne(Math.min(dp[j], dp[j + 1] ?? Infinity) - row[j]);
    return dp;
  }, start)[0];
}

assert.equal(minimumHealth([[0]]), 1);
