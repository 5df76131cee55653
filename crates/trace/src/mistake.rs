//! A run of a wrong idea, and the step at which it goes wrong.

use dungeon_game::{Dungeon, Health, Needs, Position, Route, WALL};
use dungeon_pitfalls::Pitfall;

use crate::{Event, Step, TooLong, Trace, narrate};

/// Every step of a pitfall's run, set against the right answer.
#[derive(Clone, Debug, PartialEq)]
pub struct PitfallTrace {
    pub health: Health,
    pub claimed: Health,
    pub steps: Vec<Step>,
    /// The route that it chose, if it chooses one and claims what that needs.
    pub route: Option<Route>,
    /// If its answer is wrong, the index of the step that throws the last winning route away, or
    /// that holds the first wrong value.
    pub wrong_step: Option<usize>,
    /// What is wrong with that step, or that nothing went wrong.
    pub finding: String,
}

impl PitfallTrace {
    pub fn record(pitfall: Pitfall, dungeon: &Dungeon) -> Result<Self, TooLong> {
        let Trace { health: claimed, steps, .. } = Trace::record(pitfall.solver(), dungeon)?;
        let needs = Needs::of(dungeon);
        let health = needs.health();

        let mut faults = steps
            .iter()
            .enumerate()
            .filter_map(|(index, step)| Some((index, fault(pitfall, &step.event, &needs)?)));
        let found = if claimed == health {
            None
        } else if pitfall == Pitfall::FinalTotal
            || steps.iter().any(|step| matches!(step.event, Event::Drop { .. }))
        {
            // A total counts only at the end, and dropping a winning arrival does no harm while
            // another is left.
            faults.next_back()
        } else {
            faults.next()
        };
        let lucky = || format!("On this dungeon it happens to give the right answer, {health}.");
        let (wrong_step, finding) =
            found.map_or_else(|| (None, lucky()), |(index, why)| (Some(index), why));
        let route = pitfall.route(dungeon).filter(|it| it.least_health(dungeon) == Ok(claimed));
        Ok(Self { health, claimed, steps, route, wrong_step, finding })
    }
}

fn fault(pitfall: Pitfall, event: &Event, needs: &Needs) -> Option<String> {
    let health = needs.health();
    // The least starting health for an arrival, if it goes on in the best way.
    let at_best = |at: Position, (need, gained): (Health, Health)| {
        let (below, right) = needs.exits(at);
        need.max(below.min(right) - gained)
    };
    match *event {
        Event::Settle { row, col, below, right, need } if need != needs[(row, col)] => {
            let exits = needs.exits((row, col));
            let wall = below.filter(|_| exits.0 == WALL).or(right.filter(|_| exits.1 == WALL));
            let wall = wall.map(|value| format!(" The exit that needs {value} is really a wall."));
            Some(format!(
                "This is the first wrong value: room ({row},{col}) needs {}, not {need}.{}",
                needs[(row, col)],
                wall.unwrap_or_default()
            ))
        }
        Event::Guess { high, .. } if high < health => Some(format!(
            "The first wrong value is the ceiling: the answer, {health}, is above {high}, so no guess can find it."
        )),
        Event::Drop { row, col, need, gained } if at_best((row, col), (need, gained)) == health => {
            let cause = if pitfall == Pitfall::PartialKey {
                "The memo answers for the first arrival. "
            } else {
                ""
            };
            Some(format!(
                "{cause}This throws the winning route away: the arrival {} in room ({row},{col}) could have finished with {health}.",
                narrate::arrival((need, gained))
            ))
        }
        Event::Keep { row, col, ref arrivals } => {
            let arrival @ (need, gained) = *arrivals.first()?;
            let least = at_best((row, col), arrival);
            match pitfall {
                Pitfall::Greedy if least > health => Some(format!(
                    "One step throws the winning route away: once he steps into room ({row},{col}), he must have started with at least {least}, where {health} would have done."
                )),
                Pitfall::MixedRoutes if least < health => Some(format!(
                    "No route reaches room ({row},{col}) with the arrival {}: the need is from one way in, and the gain from another.",
                    narrate::arrival(arrival)
                )),
                Pitfall::FinalTotal => Some(format!(
                    "It looks only at the total, {gained}. But this route falls to {} on the way, so it needs {need}.",
                    1 - need
                )),
                _ => None,
            }
        }
        Event::Settle { .. }
        | Event::Diagonal { .. }
        | Event::Call { .. }
        | Event::MemoHit { .. }
        | Event::Guess { .. }
        | Event::Reach { .. }
        | Event::Judge { .. }
        | Event::Route { .. }
        | Event::Drop { .. }
        | Event::Corner { .. }
        | Event::Bound { .. }
        | Event::Band { .. } => None,
    }
}
