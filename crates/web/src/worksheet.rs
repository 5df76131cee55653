//! Printable exercises, with the answer keys on pages of their own.

use std::collections::HashSet;

use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_game::{Dungeon, Move, Needs, Position, Proof, Route};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::PitfallTrace;

const RULES: &str = "<p>A knight enters the top-left room, moves right or down, and leaves from the \
    bottom-right room. Each room changes his health, which must never be below 1. A room’s <i>need</i> \
    is the least health with which he can enter it and still get out; leaving the last room needs 1. \
    Rooms are named (row, column).</p>\n\
    <p class=\"rule\">need = max(1, min(need below, need to the right) − room)</p>\n";

/// Sheets of exercises, from which pages can be made with or without the answers.
#[derive(Clone, Debug)]
pub struct Worksheets {
    seed: u64,
    sheets: Vec<Sheet>,
}

#[derive(Clone, Debug)]
struct Sheet {
    /// Whose it is, as HTML.
    owner: Option<String>,
    dungeons: Vec<Dungeon>,
}

impl Worksheets {
    /// One sheet of `count` exercises, with a blank for the name. A seed always gives the same ones,
    /// and a greater count only adds to them.
    pub fn one(seed: u64, count: usize) -> Self {
        Self {
            seed,
            sheets: vec![Sheet { owner: None, dungeons: exercises(seed).take(count).collect() }],
        }
    }

    /// A numbered sheet for each name. No dungeon comes twice, and a name added at the end changes
    /// no other sheet.
    pub fn for_names(seed: u64, count: usize, names: &[String]) -> Self {
        let mut dungeons = exercises(seed);
        let sheet = |(number, name)| Sheet {
            owner: Some(format!("<bdi>{}</bdi> · sheet {number}", html_escape::encode_text(name))),
            dungeons: dungeons.by_ref().take(count).collect(),
        };
        Self { seed, sheets: (1..).zip(names).map(sheet).collect() }
    }

    pub fn questions(&self) -> String {
        page("worksheet", self.sheets.iter().map(Sheet::questions))
    }

    pub fn keys(&self) -> String {
        page("answer keys", self.sheets.iter().map(|sheet| sheet.key(self.seed)))
    }

    /// A page on which each sheet is followed by its key.
    pub fn with_keys(&self) -> String {
        let both = |sheet: &Sheet| sheet.questions() + &sheet.key(self.seed);
        page(&format!("worksheet {}", self.seed), self.sheets.iter().map(both))
    }
}

fn page(title: &str, sheets: impl Iterator<Item = String>) -> String {
    format!(
        include_str!("../assets/worksheet.html"),
        title = title,
        style = include_str!("../assets/css/worksheet.css"),
        sheets = sheets.collect::<String>(),
    )
}

impl Sheet {
    fn questions(&self) -> String {
        let owner = self.owner.as_deref().unwrap_or("Name <span class=\"blank long\"></span>");
        let sections = self.sections(question);
        format!(
            "<div class=\"sheet\">\n<header><h1>The Dungeon Game</h1><p>{owner}</p></header>\n{RULES}{sections}</div>\n"
        )
    }

    fn key(&self, seed: u64) -> String {
        let command =
            format!("<code>dungeon worksheet --seed {seed} --count {}</code>", self.dungeons.len());
        let (label, sections) = (self.owner.as_ref().unwrap_or(&command), self.sections(answer));
        format!(
            "<div class=\"key\">\n<header><h1>Answer key</h1><p>{label}</p></header>\n{sections}</div>\n"
        )
    }

    /// Each heading names the owner, since a sheet may have several pages.
    fn sections(&self, body: fn(&Dungeon) -> String) -> String {
        let owner =
            self.owner.as_ref().map(|it| format!(" <small>{it}</small>")).unwrap_or_default();
        let section = |(number, dungeon)| {
            format!("<section><h2>Dungeon {number}{owner}</h2>{}</section>\n", body(dungeon))
        };
        (1..).zip(&self.dungeons).map(section).collect()
    }
}

/// The 4 x 4 dungeons of single digits that suit a worksheet, each only once.
fn exercises(seed: u64) -> impl Iterator<Item = Dungeon> {
    let recipe = Recipe::new(Family::Uniform, 4, 4).range(-9, 9);
    let draw = move |seed| recipe.seed(seed).build().expect("the recipe is valid");
    let mut used = HashSet::new();
    seeds(seed).map(draw).filter(move |dungeon| suits(dungeon) && used.insert(dungeon.clone()))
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

fn question(dungeon: &Dungeon) -> String {
    format!(
        "<div class=\"grids\">{}{}</div>\n<ol type=\"a\">\
         <li>Fill in the table of needs. The least starting health is <span class=\"blank\"></span></li>\
         <li>Draw the best route on the dungeon, always taking the exit that needs less.</li>\
         <li>Greedy always steps to the neighbour with the greater number. Its route needs <span class=\"blank\"></span><br>\
         It goes wrong when it steps into room <span class=\"blank\"></span> because <span class=\"blank long\"></span></li></ol>",
        grid("Rooms", dungeon, |(row, col)| number(dungeon.room(row, col), false)),
        grid("Needs", dungeon, |_| "<td></td>".into()),
    )
}

fn answer(dungeon: &Dungeon) -> String {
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
        "<div class=\"grids\">{}{}{}</div>\n<ol type=\"a\">\
         <li>The least starting health is <b>{}</b>.</li><li>The best route goes {}.</li>\
         <li>Greedy goes {}, and needs <b>{}</b>. {}</li></ol>",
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
#[path = "../tests/unit/worksheet.rs"]
mod tests;
