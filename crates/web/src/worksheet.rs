//! A printable page of exercises, with the answer key on pages of its own.

use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_game::{Dungeon, Move, Needs, Position, Proof, Route};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::PitfallTrace;

/// `count` exercises. A seed always gives the same ones, and a greater count only adds to them.
pub fn worksheet(seed: u64, count: usize) -> String {
    let dungeons: Vec<_> = exercises(seed).take(count).collect();
    let all = |section: fn(usize, &Dungeon) -> String| {
        (1..).zip(&dungeons).map(|(n, it)| section(n, it)).collect::<String>()
    };
    format!(
        include_str!("../assets/worksheet.html"),
        style = include_str!("../assets/css/worksheet.css"),
        seed = seed,
        count = count,
        questions = all(question),
        answers = all(answer),
    )
}

/// The 4 x 4 dungeons of single digits that suit a worksheet.
fn exercises(seed: u64) -> impl Iterator<Item = Dungeon> {
    let recipe = Recipe::new(Family::Uniform, 4, 4).range(-9, 9);
    let draw = move |seed| recipe.seed(seed).build().expect("the recipe is valid");
    seeds(seed).map(draw).filter(suits)
}

/// Whether it defeats the three tempting ideas, and has one right answer to each question.
fn suits(dungeon: &Dungeon) -> bool {
    let needs = Needs::of(dungeon);
    // The first test is implied by the second, and is much quicker.
    let defeats = |pitfall: &Pitfall| {
        pitfall.solver().solve(dungeon) != Ok(needs.health()) && pitfall.is_defeated_by(dungeon)
    };
    let no_ties = |route: &Route, worth: &dyn Fn(Position) -> i64| {
        let tied =
            |(row, col)| row < 3 && col < 3 && worth((row + 1, col)) == worth((row, col + 1));
        !route.positions().any(tied)
    };
    let room = |(row, col)| dungeon.room(row, col);
    [Pitfall::ForwardDp, Pitfall::MaxSum, Pitfall::Greedy].iter().all(defeats)
        && no_ties(&needs.route(), &|at| needs[at])
        && Pitfall::Greedy.route(dungeon).is_some_and(|route| no_ties(&route, &room))
}

fn grid(caption: &str, dungeon: &Dungeon, cell: impl Fn(Position) -> String) -> String {
    let row = |row| {
        let cells = (0..dungeon.cols()).map(|col| cell((row, col)));
        format!("<tr><th>{row}</th>{}</tr>", cells.collect::<String>())
    };
    let heads: Vec<_> = (0..dungeon.cols()).map(|col| format!("<th>{col}</th>")).collect();
    let rows: String = (0..dungeon.rows()).map(row).collect();
    format!("<table><caption>{caption}</caption><tr><th></th>{}</tr>{rows}</table>", heads.concat())
}

fn number(value: i64, marked: bool) -> String {
    format!(
        "<td{}>{}</td>",
        if marked { " class=\"route\"" } else { "" },
        value.to_string().replace('-', "−")
    )
}

fn question(index: usize, dungeon: &Dungeon) -> String {
    format!(
        "<section><h2>Dungeon {index}</h2><div class=\"grids\">{}{}</div>\n<ol type=\"a\">\
         <li>Fill in the table of needs. The least starting health is <span class=\"blank\"></span></li>\
         <li>Draw the best route on the dungeon, always taking the exit that needs less.</li>\
         <li>Greedy always steps to the neighbour with the greater number. Its route needs <span class=\"blank\"></span><br>\
         It goes wrong when it steps into room <span class=\"blank\"></span> because <span class=\"blank long\"></span></li></ol></section>\n",
        grid("Rooms", dungeon, |(row, col)| number(dungeon.room(row, col), false)),
        grid("Needs", dungeon, |_| "<td></td>".into()),
    )
}

fn answer(index: usize, dungeon: &Dungeon) -> String {
    let (needs, proof) = (Needs::of(dungeon), Proof::of(dungeon));
    let greedy = PitfallTrace::record(Pitfall::Greedy, dungeon).expect("the dungeon is small");
    let greedy_route = greedy.route.as_ref().expect("greedy chooses a route");
    let on = |route: &Route, at| route.positions().any(|room| room == at);
    let rooms = |caption, route| {
        grid(caption, dungeon, |at| number(dungeon.room(at.0, at.1), on(route, at)))
    };
    let words = |route: &Route| {
        let words =
            route.moves().iter().map(|&step| if step == Move::Right { "right" } else { "down" });
        words.collect::<Vec<_>>().join(", ")
    };
    format!(
        "<section><h2>Dungeon {index}</h2><div class=\"grids\">{}{}{}</div>\n<ol type=\"a\">\
         <li>The least starting health is <b>{}</b>.</li><li>The best route goes {}.</li>\
         <li>Greedy goes {}, and needs <b>{}</b>. {}</li></ol></section>\n",
        grid("Needs", dungeon, |at| number(needs[at], false)),
        rooms("The best route", &proof.route),
        rooms("Greedy’s route", greedy_route),
        proof.health,
        words(&proof.route),
        words(greedy_route),
        greedy.claimed,
        greedy.finding,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_keeps_its_exercise_and_the_tempting_ideas_fail_on_it() {
        let dungeon = exercises(0).next().unwrap();
        assert_eq!(dungeon.to_string(), "[[-9,-6,9,-7],[-5,3,3,-5],[-2,-5,-7,-5],[4,5,-4,0]]");
        for pitfall in [Pitfall::Greedy, Pitfall::MaxSum, Pitfall::ForwardDp] {
            assert!(pitfall.solver().solve(&dungeon).unwrap() > Needs::of(&dungeon).health());
        }
    }

    #[test]
    fn the_answers_are_all_in_the_key() {
        let page = worksheet(3, 2);
        let (questions, key) = page.split_once("<div class=\"key\">").unwrap();
        assert_eq!(
            (questions.matches("<section>").count(), questions.matches("<b>").count()),
            (2, 0)
        );
        assert_eq!((key.matches("<section>").count(), key.matches("<b>").count()), (2, 4));
    }
}
