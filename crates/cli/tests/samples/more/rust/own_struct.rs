pub struct Solution {}

// submission codes start here

impl Solution {
    fn step(after: i32, room: i32) -> i32 {
        1.max(after - room)
    }

    pub fn calculate_minimum_hp(mut dungeon: Vec<Vec<i32>>) -> i32 {
        let n = dungeon[0].len();
        let mut f = vec![i32::max_value(); n + 1];
        f[n - 1] = 1;
        while let Some(row) = dungeon.pop() {
            for j in (0..n).rev() {
                f[j] = Self::step(f[j].min(f[j + 1]), row[j]);
            }
        }
        f[0]
    }
}

// submission codes end

fn main() {
    assert_eq!(Solution::calculate_minimum_hp(vec![vec![-3, 5]]), 4);
}
