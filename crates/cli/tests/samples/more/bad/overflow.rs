impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let n = dungeon[0].len();
        let mut f = vec![i32::MAX; n + 1];
        f[n - 1] = 1;
        for row in dungeon.iter().rev() {
            for j in (0..n).rev() {
                f[j] = (f[j] - row[j]).min(f[j + 1] - row[j]).max(1);
            }
        }
        f[0]
    }
}
