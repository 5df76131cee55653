//! Laws that every right solution of the classic keeps. A broken one needs no name to be understood.

use dungeon_game::{Dungeon, Health, Needs, Proof};
use dungeon_pitfalls::routes;

use crate::asker::Asker;
use crate::{Failure, Part, Stop};

type Rows = &'static [&'static [i32]];

const BETTER: &str =
    "A room was made better, and your answer went up. A better room can never make him need more.";
const SWAPPED: &str = "Two rooms of a single row changed places, and your answer did not follow. The order matters: a potion helps only against the demons after it.";
const PASSED: &str = "A room that every route passes changed, and your answer did not.";

/// Whether the answers to a pair break a law, given the right ones.
type Breaks = fn([Health; 2], [Health; 2]) -> bool;

const WENT_UP: Breaks = |[before, after], _| after > before;
const STAYED: Breaks = |[before, after], _| after == before;
const DID_NOT_FOLLOW: Breaks = |got, right| got[0].cmp(&got[1]) != right[0].cmp(&right[1]);

/// Pairs share dungeons where they can, since a whole program is asked only a few.
const PAIRS: [(&str, Breaks, [Rows; 2]); 7] = [
    (PASSED, STAYED, [&[&[-2, -3], &[-4, -5]], &[&[-2, -3], &[-4, -9]]]),
    (BETTER, WENT_UP, [&[&[-2, -3], &[-4, -9]], &[&[-2, -3], &[-4, -5]]]),
    (PASSED, STAYED, [&[&[-2, -3], &[-4, -5]], &[&[-6, -3], &[-4, -5]]]),
    (SWAPPED, DID_NOT_FOLLOW, [&[&[-1, -5, 5, -1]], &[&[-1, 5, -5, -1]]]),
    (BETTER, WENT_UP, [&[&[-1, 5, -5, -1]], &[&[-1, 20, -5, -1]]]),
    (BETTER, WENT_UP, [&[&[2]], &[&[7]]]),
    (BETTER, WENT_UP, [&[&[-2, -3], &[-4, -5]], &[&[-2, -3], &[-4, 20]]]),
];

/// Rooms with a low point at the start, in the middle and at the end, and with none.
const LINES: [&[i32]; 6] =
    [&[-1, -5, 5, -1], &[-1, 5, -5, -1], &[-4, 9], &[3, -2, -6], &[2, 7], &[-3]];

/// A law that the solution breaks, with its own answers.
#[derive(Clone, Debug)]
pub(crate) struct BrokenLaw {
    pub(crate) sentence: String,
    cases: Vec<(Dungeon, Health)>,
}

impl BrokenLaw {
    /// The first that is found. `got` is the wrong answer of the verdict.
    pub(crate) fn find(
        asker: &mut Asker,
        failure: &Failure,
        got: Health,
    ) -> Result<Option<Self>, Stop> {
        for (sentence, breaks, pair) in PAIRS {
            let [first, second] = [Dungeon::from_rows(pair[0])?, Dungeon::from_rows(pair[1])?];
            if let (Some(before), Some(after)) = (asker.ask(&first)?, asker.ask(&second)?)
                && breaks([before, after], [right(&first), right(&second)])
            {
                let cases = vec![(first, before), (second, after)];
                return Ok(Some(Self { sentence: sentence.into(), cases }));
            }
        }
        let dungeon = &failure.dungeon;
        if dungeon.rows() == 1 || dungeon.cols() == 1 || dungeon.route_length() > 9 {
            return Ok(None);
        }
        Ok(where_routes_meet(asker, dungeon, got)?.or_else(|| no_route(dungeon, got)))
    }

    pub(crate) fn report(&self) -> [Part; 2] {
        let width = self.cases.iter().map(|(it, _)| it.to_string().len()).max().unwrap_or(0);
        let line = |(dungeon, got): &(Dungeon, Health)| {
            let (rooms, right) = (dungeon.to_string(), right(dungeon));
            format!("  {rooms:width$}  you answer {got}, and the right answer is {right}")
        };
        let lines: Vec<_> = self.cases.iter().map(line).collect();
        [Part::Prose(self.sentence.clone()), Part::Verbatim(lines.join("\n"))]
    }
}

fn right(dungeon: &Dungeon) -> Health {
    Needs::of(dungeon).health()
}

fn where_routes_meet(
    asker: &mut Asker,
    dungeon: &Dungeon,
    got: Health,
) -> Result<Option<BrokenLaw>, Stop> {
    let route = Proof::of(dungeon).route;
    let best: Vec<_> = route.positions().map(|(row, col)| dungeon.row(row)[col]).collect();
    for rooms in [&best[..]].into_iter().chain(LINES) {
        let row = Dungeon::from_rows([rooms])?;
        for line in [row.transposed(), row] {
            if asker.ask(&line)? != Some(right(&line)) {
                return Ok(None);
            }
        }
    }
    let sentence = "You are right on every single row and column that was tried, even on this dungeon's best route laid out as a row. So look at the rooms where two routes meet or part.";
    let cases = vec![(dungeon.clone(), got), (Dungeon::from_rows([best])?, right(dungeon))];
    Ok(Some(BrokenLaw { sentence: sentence.into(), cases }))
}

fn no_route(dungeon: &Dungeon, got: Health) -> Option<BrokenLaw> {
    let mut needs: Vec<_> = routes::all(dungeon).map(|(_, rooms)| routes::need(&rooms)).collect();
    needs.sort_unstable();
    needs.dedup();
    let listed = needs.iter().map(Health::to_string).collect::<Vec<_>>().join(" or ");
    let sentence = format!(
        "Your answer is the need of no route at all. Each route of this dungeon needs {listed}."
    );
    (!needs.contains(&got)).then(|| BrokenLaw { sentence, cases: vec![(dungeon.clone(), got)] })
}
