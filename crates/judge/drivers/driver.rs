//! Sends dungeons from standard input through a solution.

mod supplied {
    pub struct Solution;
}

// A glob gives way to the solution's own `struct Solution`, if it has one.
mod solution {
    use super::supplied::*;

    include!("Solution.rs");

    pub fn dungeon_answer(dungeon: Vec<Vec<i32>>) -> impl std::fmt::Display {
        Solution::calculate_minimum_hp(dungeon)
    }
}

fn main() {
    let mut lines = std::io::stdin()
        .lines()
        .map_while(Result::ok)
        .map(|line| line.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<i32>>());
    println!("\n\x01dungeon ready");
    while let Some(size) = lines.next() {
        let dungeon = lines.by_ref().take(size[0] as usize).collect();
        let answer = solution::dungeon_answer(dungeon);
        println!("\n\x01dungeon {answer}");
    }
}
