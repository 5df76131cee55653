//! Strategies, or a solution, measured in the page. `views/compare.js`, in `web`, draws the figures.

use std::hint::black_box;
use std::time::Duration;

use dungeon_diagnosis::{Answer, Reply, Stop, Subject};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Options, Rolling, Solver};
use dungeon_trace::Counts;
use serde::Deserialize;
use serde_json::json;

use crate::{ask_the_page, checking};

/// A strategy that expects to take longer is left out.
const BUDGET: Duration = Duration::from_millis(500);
/// A sample lasts this many milliseconds or more, since a browser's clock may count only whole ones.
const SHORTEST_SAMPLE: f64 = 20.0;
const SAMPLES: usize = 3;

#[derive(Deserialize)]
pub(crate) struct Request {
    family: String,
    /// The sides of the dungeons, which are square, from the smallest.
    sides: Vec<usize>,
    strategies: Vec<String>,
    /// It is measured in place of the strategies.
    solution: Option<checking::Request>,
}

pub(crate) fn compare(request: &Request) -> Result<(), Stop> {
    let family = Family::named(&request.family).ok_or("there is no such family")?;
    let dungeons = request.sides.iter().map(|&side| Recipe::new(family, side, side).build());
    let dungeons = dungeons.collect::<Result<Vec<_>, _>>()?;
    if let Some(solution) = &request.solution {
        return measure_solution(solution, &dungeons);
    }
    let mut solvers = dungeon_game::strategies(Options::default());
    solvers.retain(|solver| request.strategies.iter().any(|name| name == solver.name()));
    dungeons.iter().try_for_each(|dungeon| measure_strategies(&solvers, dungeon))
}

fn measure_strategies(solvers: &[Box<dyn Solver>], dungeon: &Dungeon) -> Result<(), Stop> {
    let fits = solvers.iter().filter(|it| it.estimate(dungeon).is_ok_and(|time| time <= BUDGET));
    let mut all: Vec<_> = fits.map(|solver| (&**solver, Vec::new())).collect();
    // They take turns, so that a change in the machine's speed falls on all of them.
    for _ in 0..SAMPLES {
        for (solver, times) in &mut all {
            times.push(sample(*solver, dungeon)?);
        }
    }
    for (solver, times) in all {
        let counts = Counts::of(solver, dungeon, None).ok().flatten();
        tell(solver.name(), dungeon, counts.map(|it| it.rooms_evaluated), times)?;
    }
    Ok(())
}

/// The milliseconds of one solve, from batches that double until the clock can measure them.
fn sample(solver: &dyn Solver, dungeon: &Dungeon) -> Result<f64, Stop> {
    let clock = || ask_the_page::<f64>(&json!({"do": "clock"}));
    let right = Rolling.solve(dungeon);
    let (start, mut runs) = (clock()?, 0);
    loop {
        if !(0..=runs).all(|_| solver.solve(black_box(dungeon)) == right) {
            return Err(format!("{} gave no right answer.", solver.name()).into());
        }
        runs = 2 * runs + 1;
        let elapsed = clock()? - start;
        if elapsed >= SHORTEST_SAMPLE {
            return Ok(elapsed / f64::from(runs));
        }
    }
}

/// It stops at the first dungeon that gets no right answer.
fn measure_solution(solution: &checking::Request, dungeons: &[Dungeon]) -> Result<(), Stop> {
    let (trial, loaded) = solution.load()?;
    let mut runner = loaded.map_err(|_| "It does not load. Check it to see why.")?;
    for dungeon in dungeons {
        let right = Rolling.solve(dungeon)?;
        let mut times = Vec::new();
        for _ in 0..SAMPLES {
            // It starts afresh, so nothing that it remembers can help.
            runner.restart();
            let run = runner.ask(dungeon, trial.limits)?;
            let fault = match run.reply {
                Reply::Answer(Answer::Number(health)) if health == right => {
                    times.push(run.time.as_secs_f64() * 1000.0);
                    continue;
                }
                Reply::Answer(_) => "gave a wrong answer",
                Reply::TimedOut | Reply::Flooded | Reply::Stalled => "ran out of time",
                Reply::OutOfMemory => "ran out of memory",
                Reply::Crash(..) | Reply::ReadInput(_) => "crashed",
            };
            let side = dungeon.rows();
            return Err(format!("At {side} × {side} it {fault}. Check it to learn more.").into());
        }
        tell("yours", dungeon, runner.rooms_read(dungeon, right, trial.limits)?, times)?;
    }
    Ok(())
}

fn tell(name: &str, dungeon: &Dungeon, rooms: Option<u64>, mut ms: Vec<f64>) -> Result<(), Stop> {
    ms.sort_by(f64::total_cmp);
    let figure =
        json!({"name": name, "side": dungeon.rows(), "rooms": rooms, "ms": ms[SAMPLES / 2]});
    ask_the_page(&json!({"do": "tell", "figure": figure}))
}
