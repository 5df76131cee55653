//! The speed ratios that the docs quote, as Markdown tables.
//!
//! Criterion times one contender after another, so a machine whose speed drifts skews their ratio.
//! Here the contenders take turns, and each figure is the median over the turns.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use dungeon_benches::{baseline, read_once, rolling_without_hooks, tuned_scalar};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{FileType, Reader};
use dungeon_game::{Dungeon, Health, Rolling, Solver, Squeeze, Vectors, Wavefront};

type Contender<'a> = (String, Box<dyn Fn() + 'a>);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wanted = |title: &str| filter.as_ref().is_none_or(|filter| title.contains(filter));
    let large = [Family::Hostile, Family::Deadly, Family::Uniform, Family::Extreme];
    let shapes = [(10_000, 10_000), (4096, 4096), (200, 200), (3, 3)];
    let thin = [(1, 1_000_000), (1_000_000, 1), (1_000_000, 8)];
    let others = shapes.into_iter().chain(thin).map(|shape| (Family::Deadly, shape));

    for (family, (rows, cols)) in large.map(|it| (it, (4000, 4000))).into_iter().chain(others) {
        let title = format!("solving {} {rows}x{cols}", family.name());
        if wanted(&title) {
            let dungeon = Recipe::new(family, rows, cols).build().expect("the recipe is valid");
            race(&title, &dungeon, &solvers(&dungeon));
        }
    }
    for family in [Family::Hostile, Family::Deadly] {
        let title = format!("route {} 10000x10000", family.name());
        if wanted(&title) {
            let dungeon = Recipe::new(family, 10_000, 10_000).build().expect("the recipe is valid");
            race(&title, &dungeon, &routes(&dungeon));
        }
    }
    if wanted("seeds") {
        println!("\n| squeeze on 4000x4000, 11 seeds | least | median | most |\n|---|--:|--:|--:|");
        large[..3].iter().for_each(|&family| squeeze_by_seed(family));
    }
    if wanted("reading") {
        let dungeon =
            Recipe::new(Family::Hostile, 4000, 4000).build().expect("the recipe is valid");
        race("reading hostile 4000x4000", &dungeon, &readers(&dungeon));
    }
}

fn solvers(dungeon: &Dungeon) -> Vec<Contender<'_>> {
    let health = Rolling.solve(dungeon).expect("rolling has no limit");
    let plain = |name: &str, solve: fn(&Dungeon) -> Health| -> Contender {
        (name.into(), Box::new(move || assert_eq!(solve(black_box(dungeon)), health)))
    };
    let strategy = |name: String, solver: Box<dyn Solver>| -> Contender {
        (name, Box::new(move || assert_eq!(solver.solve(black_box(dungeon)), Ok(health))))
    };
    let one = Wavefront::new().threads(NonZeroUsize::MIN);

    let mut all = Vec::new();
    if dungeon.health_bound() <= i32::MAX.into() {
        all.push(plain("baseline", baseline));
        all.push(plain("tuned scalar", tuned_scalar));
    }
    all.push(strategy("rolling".into(), Box::new(Rolling)));
    all.push(plain("rolling without hooks", rolling_without_hooks));
    all.push(strategy("squeeze".into(), Box::new(Squeeze)));
    for vectors in Vectors::available().into_iter().take(2) {
        let name = format!("wavefront, {}, one thread", vectors.name());
        all.push(strategy(name, Box::new(one.vectors(vectors))));
    }
    for threads in [2, 64].into_iter().filter_map(NonZeroUsize::new) {
        all.push(strategy(format!("wavefront, {threads} threads"), Box::new(one.threads(threads))));
    }
    all.push(("read once".into(), Box::new(|| _ = black_box(read_once(black_box(dungeon))))));
    all
}

fn routes(dungeon: &Dungeon) -> Vec<Contender<'_>> {
    let health = baseline(dungeon);
    let mut all: Vec<Contender> = Vec::new();
    for threads in [1, 2].into_iter().filter_map(NonZeroUsize::new) {
        let solver = Wavefront::new().threads(threads);
        let answer = move || assert_eq!(solver.solve(dungeon), Ok(health));
        let route = move || assert_eq!(solver.route(dungeon).least_health(dungeon), Ok(health));
        all.push((format!("answer, threads: {threads}"), Box::new(answer)));
        all.push((format!("route, threads: {threads}"), Box::new(route)));
    }
    all
}

/// The speed of `squeeze` is a matter of luck, so one seed says little. The baseline runs in between,
/// and leaves the caches cold.
fn squeeze_by_seed(family: Family) {
    let speed = |seed| {
        let recipe = Recipe::new(family, 4000, 4000).seed(seed);
        let dungeon = &recipe.build().expect("the recipe is valid");
        let mut pair = solvers(dungeon);
        pair.retain(|(name, _)| name == "baseline" || name == "squeeze");
        let times = medians(dungeon, &pair, Duration::ZERO);
        times[0] / times[1]
    };
    let mut speeds: Vec<_> = (0..11).map(speed).collect();
    speeds.sort_by(f64::total_cmp);
    println!("| {} | {:.2}x | {:.2}x | {:.2}x |", family.name(), speeds[0], speeds[5], speeds[10]);
}

fn readers(dungeon: &Dungeon) -> Vec<Contender<'_>> {
    let health = baseline(dungeon);
    let written = |kind: FileType| {
        let mut bytes = Vec::new();
        kind.write(&mut bytes, dungeon).expect("memory is writable");
        bytes
    };
    let json = written(FileType::Json);
    let serde = move || {
        let rows: Vec<Vec<i32>> = serde_json::from_slice(&json).expect("it is JSON");
        let mut need = vec![i32::MAX; rows[0].len() + 1];
        need[rows[0].len() - 1] = 1;
        for rooms in rows.iter().rev() {
            for col in (0..rooms.len()).rev() {
                need[col] = (need[col].min(need[col + 1]) - rooms[col]).max(1);
            }
        }
        assert_eq!(Health::from(need[0]), health);
    };
    let mut all: Vec<Contender> = vec![("serde_json, rolling row".into(), Box::new(serde))];
    for kind in [FileType::Json, FileType::Csv, FileType::Txt] {
        let bytes = written(kind);
        let ours = move || {
            let reading = Reader::new().read(&bytes[..]).expect("it was just written");
            assert_eq!(Wavefront::new().solve(&reading.dungeons[0]), Ok(health));
        };
        all.push((format!("reader on {kind:?}, wavefront"), Box::new(ours)));
    }
    all
}

/// The nanoseconds a room of each contender, over at least nine turns and this long.
fn medians(dungeon: &Dungeon, contenders: &[Contender], least: Duration) -> Vec<f64> {
    let batch = (2_000_000 / (dungeon.area() + 20)).max(1);
    let mut times = vec![Vec::new(); contenders.len()];
    let start = Instant::now();
    while times[0].len() < 9 || start.elapsed() < least {
        for ((_, run), times) in contenders.iter().zip(&mut times) {
            let start = Instant::now();
            (0..batch).for_each(|_| run());
            times.push(start.elapsed());
        }
    }
    let median = |times: &mut Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e9 / (batch * dungeon.area()) as f64
    };
    times.iter_mut().map(median).collect()
}

fn race(title: &str, dungeon: &Dungeon, contenders: &[Contender]) {
    let medians = medians(dungeon, contenders, Duration::from_secs(3));
    println!("\n| {title} | ns a room | speed |\n|---|--:|--:|");
    for ((name, _), median) in contenders.iter().zip(&medians) {
        println!("| {name} | {median:.3} | {:.2}x |", medians[0] / median);
    }
}
