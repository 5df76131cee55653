import { Matrix, makeMatrix } from './matrix';

export const calculateMinimumHP = (dungeon: Matrix): number => {
  const [m, n] = [dungeon.length, dungeon[0].length];
  const t = makeMatrix(m + 1, n + 1, Infinity);
  t[m][n - 1] = 1;
  for (let i = m - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--)
      t[i][j] = Math.max(1, Math.min(t[i + 1][j], t[i][j + 1]) - dungeon[i][j]);
  return t[0][0];
};
