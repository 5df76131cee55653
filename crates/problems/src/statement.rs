//! Each problem in plain words.

use crate::Problem;

const WALK: &str = "A knight enters the top-left room of a grid, and must reach the bottom-right \
    room. The grid has 1 to 200 rows and columns, and each room holds a number from -1000 to 1000.";

const HEALTH: &str = "Each room that he enters, the first and the last too, adds its number to his \
    health. His health must never be below 1. Return the least health that he can start with.";

const USUAL: [[i32; 3]; 3] = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];

impl Problem {
    /// The rules and a worked example. Each paragraph is one line, with an empty line between them.
    pub fn statement(self) -> String {
        let (rooms, working) = self.example();
        let goal = if self == Self::BestTotal {
            "Return the greatest sum of the rooms on a route, the first and the last included. He \
             cannot die, and the answer may be 0 or less."
        } else {
            HEALTH
        };
        format!("{WALK}\n\n{}\n\n{goal}\n\nExample: {rooms:?}\n\n{working}", self.moves())
    }

    fn moves(self) -> &'static str {
        match self {
            Self::Classic | Self::BestTotal => "Each step goes one room right or one room down.",
            Self::Diagonal => {
                "Each step goes one room right, one room down, or diagonally: down and right at once."
            }
            Self::Shield => {
                "Each step goes one room right or one room down. He has a shield, which makes one \
                 room of his choice count as 0. He does not have to use it."
            }
            Self::Turns => {
                "Each step goes one room right or one room down. Leaving a room in another \
                 direction than he entered it costs 1 health. He pays after that room and before \
                 the next, and must survive it. The first move and the way out of the last room \
                 are free."
            }
        }
    }

    fn example(self) -> ([[i32; 3]; 3], &'static str) {
        match self {
            Self::Classic => (
                USUAL,
                "The answer is 7. He goes right, right, down, down. His health after each room is \
                 5, 2, 5, 6, 1.",
            ),
            Self::BestTotal => (
                USUAL,
                "The answer is 28. He goes down, down, right, right, through -2, -5, 10, 30, -5.",
            ),
            Self::Diagonal => (
                [[-2, -3, 3], [-5, 1, -10], [10, 30, -5]],
                "The answer is 3. He goes diagonally, down, right. His health after each room is \
                 1, 2, 32, 27.",
            ),
            Self::Shield => (
                USUAL,
                "The answer is 3. He goes down, down, right, right, and uses the shield on the \
                 first -5. His health after each room is 1, 1, 11, 41, 36.",
            ),
            Self::Turns => (
                USUAL,
                "The answer is 8. He goes right, right, down, down. His health after the first \
                 three rooms is 6, 3, 6. The turn leaves 5, and the last two rooms leave 6 and 1.",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use dungeon_core::Dungeon;

    use super::*;

    #[test]
    fn each_example_is_right_and_shows_what_its_twist_changes() {
        for &problem in Problem::ALL {
            let dungeon = Dungeon::from_rows(problem.example().0).unwrap();
            let answer = problem.answer(&dungeon);
            assert!(problem.statement().contains(&format!("answer is {answer}.")), "{problem:?}");
            assert_eq!(answer == Problem::Classic.answer(&dungeon), problem == Problem::Classic);
        }
    }
}
