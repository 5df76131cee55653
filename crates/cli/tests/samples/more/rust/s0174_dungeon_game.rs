//! # 174. Dungeon Game
//! Walk backwards from the princess.
#![allow(dead_code)]

use crate::Solution;
use std::cmp::{max, min};

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut t = vec![vec![std::i32::MAX; n + 1]; m + 1];
        t[m][n - 1] = 1;
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                t[i][j] = max(1, min(t[i + 1][j], t[i][j + 1]) - dungeon[i][j]);
            }
        }
        t[0][0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_room() {
        assert_eq!(Solution::calculate_minimum_hp(vec![vec![0]]), 1);
    }
}
