//! A sentence for each step, with the numbers filled in.

use dungeon_game::{Dungeon, Health, Move};

use crate::Event;

const MOST_LISTED: usize = 4;

pub(crate) fn spell(moves: &[Move]) -> String {
    moves.iter().map(|&step| if step == Move::Right { 'R' } else { 'D' }).collect()
}

pub(crate) fn arrival((need, gained): (Health, Health)) -> String {
    format!("(need {need}, gained {gained})")
}

/// What happened, with no capital and no full stop.
pub fn sentence(event: &Event, dungeon: &Dungeon) -> String {
    let room = |row, col| format!("room ({row},{col}) is {}", dungeon.room(row, col));
    match *event {
        Event::Settle { row, col, below, right, need } => {
            let last = (row + 1, col + 1) == (dungeon.rows(), dungeon.cols());
            let working = settling(dungeon.room(row, col), (right, below), last, need);
            format!("{}; {working}", room(row, col))
        }
        Event::Diagonal { ref rooms } => {
            let needs: Vec<_> = rooms
                .iter()
                .map(|(row, col, need)| format!("({row},{col}) needs {need}"))
                .collect();
            format!("one vector step settles a diagonal: {}", needs.join(", "))
        }
        Event::Call { row, col } => format!("ask what room ({row},{col}) needs"),
        Event::MemoHit { row, col, need, saved } => {
            let saving = match saved {
                ..0.5 => String::new(),
                ..1.5 => ", which saves 1 call".into(),
                ..1e15 => format!(", which saves {saved} calls"),
                _ => format!(", which saves about {saved:.1e} calls"),
            };
            format!("the memo knows that room ({row},{col}) needs {need}{saving}")
        }
        Event::Guess { low: 1, high, guess } if high == dungeon.health_bound() => format!(
            "a route has {} and none takes more than {}, so {high} is surely enough; of 1 to {high}, try {guess}",
            match dungeon.route_length() {
                1 => "1 room".into(),
                rooms => format!("{rooms} rooms"),
            },
            dungeon.worst_damage()
        ),
        Event::Guess { low, high, guess } => {
            format!("the search has {low} to {high} left; try {guess}")
        }
        Event::Reach { row, col, health: None } => format!("nobody gets to room ({row},{col})"),
        Event::Reach { row, col, health: Some(health) } => {
            let before = health - dungeon.room(row, col);
            let fate =
                if health < 1 { "and dies".into() } else { format!("and leaves with {health}") };
            format!("{}; at best he enters with {before}, {fate}", room(row, col))
        }
        Event::Judge { guess, enough: true } => {
            format!("{guess} gets through, so the answer is at most {guess}")
        }
        Event::Judge { guess, enough: false } => {
            format!("{guess} does not get through, so the answer is more")
        }
        Event::Route { ref moves, need, best } => {
            let route =
                if moves.is_empty() { "the only route".into() } else { format!("route {moves}") };
            format!("{route} needs {need}{}", if best { ", the least so far" } else { "" })
        }
        Event::Drop { row, col, need, gained } => {
            format!("{}; drop the arrival {}", room(row, col), arrival((need, gained)))
        }
        Event::Keep { row, col, ref arrivals } if arrivals.len() > MOST_LISTED => {
            format!("{}; go on with {} arrivals", room(row, col), arrivals.len())
        }
        Event::Keep { row, col, ref arrivals } => {
            let arrivals: Vec<_> = arrivals.iter().copied().map(arrival).collect();
            format!("{}; go on with {}", room(row, col), arrivals.join(" and "))
        }
        Event::Corner { rows, cols } if (rows, cols) == (dungeon.rows(), dungeon.cols()) => {
            "no further round is worth its cost, so solve the whole dungeon".into()
        }
        Event::Corner { rows, cols } => {
            format!("solve only the top-left {rows} x {cols}, as if each exit from it needed 1")
        }
        Event::Bound { health } => {
            format!("so the answer is at least {health}; try that in a band along the diagonal")
        }
        Event::Band { health, enough: true } => {
            format!("{health} gets through the band, so it is enough, and no less can be")
        }
        Event::Band { health, enough: false } => {
            format!("{health} does not get through; the corner or the band was too small")
        }
    }
}

fn settling(
    room: Health,
    exits: (Option<Health>, Option<Health>),
    last: bool,
    need: Health,
) -> String {
    let (cheaper, choice) = match exits {
        (Some(right), Some(below)) => {
            let cheaper = right.min(below);
            (
                cheaper,
                format!("right needs {right} and down needs {below}; the lesser is {cheaper}"),
            )
        }
        (Some(only), None) | (None, Some(only)) if last => {
            (only, format!("he must leave it with {only}"))
        }
        (Some(only), None) => (only, format!("its one exit, right, needs {only}")),
        (None, Some(only)) => (only, format!("its one exit, down, needs {only}")),
        (None, None) => return format!("it writes {need}"),
    };
    // A pitfall's value may not follow from the rule, and then no reason is given for it.
    match cheaper.saturating_sub(room) {
        owed if owed == need => format!("{choice}; so {need}"),
        ..1 if need == 1 => format!("{choice}; the potion covers that, but he must be alive; so 1"),
        _ => format!("{choice}; it writes {need}"),
    }
}
