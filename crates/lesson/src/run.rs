//! One recorded run. It can have 100,000 steps, so the page asks for the few that it is drawing.

use std::ops::Range;

use dungeon_game::{Dungeon, Options, Source};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::{Event, PitfallTrace, Step, Trace, sentence};
use serde_json::{Value, json};

use crate::{Fallible, listing, solved};

pub(crate) struct Run {
    dungeon: Dungeon,
    sources: &'static [Source],
    steps: Vec<Step>,
    /// What only a strategy has, or only a pitfall.
    outcome: Value,
}

impl Run {
    pub(crate) fn record(name: &str, dungeon: Dungeon) -> Fallible<Self> {
        let (sources, steps, outcome) = if let Some(pitfall) = Pitfall::named(name) {
            let PitfallTrace { health, claimed, steps, route, wrong_step, finding } =
                PitfallTrace::record(pitfall, &dungeon)?;
            let walk = route.map(|route| solved::walk(&dungeon, &route, health));
            let outcome = json!({"health": claimed, "wrong_step": wrong_step, "finding": finding, "walk": walk});
            (pitfall.solver().about().sources, steps, outcome)
        } else {
            let solver = dungeon_game::strategy(name, Options::default())
                .ok_or_else(|| format!("there is no strategy or pitfall named {name}"))?;
            let trace = Trace::without_text(&*solver, &dungeon)
                .map_err(|refusal| format!("on this dungeon, {name} is {refusal}"))?;
            let outcome = json!({"health": trace.health, "remark": trace.remark()});
            (solver.about().sources, trace.steps, outcome)
        };
        Ok(Self { dungeon, sources, steps, outcome })
    }

    /// Its answer, length and listing; and its milestones, the rare steps that stay in a picture
    /// long after they were taken, each with its index.
    pub(crate) fn outline(&self) -> Value {
        let is_milestone = |(_, event): &(usize, &Event)| {
            matches!(
                event,
                Event::Guess { .. } | Event::Judge { .. } | Event::Route { best: true, .. }
            )
        };
        let events = self.steps.iter().map(|step| &step.event).enumerate();
        let mut outline = self.outcome.clone();
        outline["length"] = self.steps.len().into();
        outline["milestones"] = json!(events.filter(is_milestone).collect::<Vec<_>>());
        outline["listing"] = json!(listing::files(self.sources));
        outline
    }

    pub(crate) fn events(&self, range: Range<usize>) -> Vec<&Event> {
        let steps = self.steps.iter().take(range.end).skip(range.start);
        steps.map(|step| &step.event).collect()
    }

    /// One step in words, with the rooms evaluated so far and the line to light.
    pub(crate) fn moment(&self, index: usize) -> Option<Value> {
        let Step { event, file, line, work, .. } = self.steps.get(index)?;
        let lit = listing::mistake(self.sources)
            .or_else(|| listing::work(self.sources, ((*file)?, *line as usize)));
        let text = sentence(event, &self.dungeon);
        Some(json!({"event": event, "text": text, "work": work, "lit": lit}))
    }
}
