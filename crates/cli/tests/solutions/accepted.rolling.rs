impl Solution {
    pub fn calculate_minimum_hp(mut dungeon: Vec<Vec<i32>>) -> i32 {
        let mut hp = vec![i32::MAX; dungeon[0].len()];
        hp[dungeon[0].len() - 1] = 1;
        while let Some(row) = dungeon.pop() {
            let mut right = i32::MAX;
            for (cell, room) in hp.iter_mut().zip(row).rev() {
                right = 1.max(right.min(*cell) - room);
                *cell = right;
            }
        }
        hp[0]
    }
}
