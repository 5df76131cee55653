impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        // This survives the first room. Make it survive them all.
        1.max(1 - dungeon[0][0])
    }
}
