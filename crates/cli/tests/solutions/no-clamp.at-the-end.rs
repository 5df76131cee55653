impl Solution {
    pub fn calculate_minimum_hp(mut d: Vec<Vec<i32>>) -> i32 {
        for i in 0..d.len() {
            for j in 0..d[0].len() {
                let up = i.checked_sub(1).map(|i| d[i][j]);
                let left = j.checked_sub(1).map(|j| d[i][j]);
                d[i][j] += up.max(left).unwrap_or(0);
            }
        }
        (1 - d[d.len() - 1][d[0].len() - 1]).max(1)
    }
}
