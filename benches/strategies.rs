//! Every strategy, by size, shape and family, with throughput in rooms.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use dungeon_benches::{baseline, read_once};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Options, Solver, Table, strategies};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    // In this family the answer depends on the far rooms too, so checking it checks more.
    let deadly = |(rows, cols)| (format!("{rows}x{cols}"), Recipe::new(Family::Deadly, rows, cols));

    let sizes = [10, 200, 1000, 4000].map(|side| deadly((side, side)));
    group(&mut criterion, "size", sizes);
    let shapes = [(1, 1_000_000), (8, 125_000), (125_000, 8), (1_000_000, 1)].map(deadly);
    group(&mut criterion, "shape", shapes);
    let families = Family::ALL.iter().map(|&it| (it.name().into(), Recipe::new(it, 1000, 1000)));
    group(&mut criterion, "family", families);
    criterion.final_summary();
}

fn group(criterion: &mut Criterion, name: &str, cases: impl IntoIterator<Item = (String, Recipe)>) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for (label, recipe) in cases {
        let dungeon = &recipe.build().expect("the recipe is valid");
        let health = Table.solve(dungeon);
        group.throughput(Throughput::Elements(dungeon.area()));

        group.bench_function(BenchmarkId::new("read-once", &label), |bencher| {
            bencher.iter(|| read_once(black_box(dungeon)));
        });
        if dungeon.health_bound() <= i32::MAX.into() {
            group.bench_function(BenchmarkId::new("baseline", &label), |bencher| {
                bencher.iter(|| assert_eq!(Ok(baseline(black_box(dungeon))), health));
            });
        }
        for solver in strategies(Options::default()) {
            if solver.estimate(dungeon).is_ok() {
                group.bench_function(BenchmarkId::new(solver.name(), &label), |bencher| {
                    bencher.iter(|| assert_eq!(solver.solve(black_box(dungeon)), health));
                });
            }
        }
    }
    group.finish();
}
