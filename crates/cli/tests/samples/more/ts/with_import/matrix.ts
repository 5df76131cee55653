export type Matrix = number[][];
export function makeMatrix(rows: number, cols: number, value: number): Matrix {
  return Array.from({ length: rows }, () => Array(cols).fill(value));
}
