use std::io::Cursor;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{FileType, NpyFile};
use dungeon_game::{Options, Rolling, Solver, solve_npy};

#[test]
fn a_streamed_file_gets_the_answer_of_the_whole_dungeon() {
    // The first range stays in 32 bits, the second leaves them part-way, the third never fits. All
    // lose health on average, so that every slice counts in the answer.
    for (min, max) in [Family::Deadly.range(), (-400_000, -100_000), (i32::MIN, i32::MAX / 10)] {
        for (rows, cols) in [(1, 1), (20_000, 90), (70, 20_000)] {
            let recipe = Recipe::new(Family::Deadly, rows, cols).range(min, max);
            let mut bytes = Vec::new();
            FileType::Npy.write_rooms(&mut bytes, (rows, cols), recipe.rooms().unwrap()).unwrap();
            let mut file = NpyFile::open(Cursor::new(bytes)).unwrap().unwrap();
            let mut fractions = Vec::new();
            let health = solve_npy(&mut file, Options::default(), |done| fractions.push(done));
            assert_eq!(health.ok(), Rolling.solve(&recipe.build().unwrap()).ok());
            assert!(fractions.is_sorted() && fractions.last() == Some(&1.0));
            assert_eq!(fractions.len() > 2, rows > 1);
        }
    }
}
