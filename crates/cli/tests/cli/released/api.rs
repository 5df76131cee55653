//! A program that uses every public item of the release, with its signature. The test is that this
//! compiles, so a line here is never changed or removed. A new release adds its own items.

#![expect(clippy::ref_option_ref, reason = "a field is checked by reference, whatever its type")]

use std::alloc::GlobalAlloc;
use std::error::Error;
use std::ffi::OsString;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Seek, Write};
use std::num::NonZeroUsize;
use std::ops::Index;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dungeon_core::{
    About, Arrival, Dungeon, DungeonError, Health, Move, Position, Probe, Refusal, Route,
    RouteError, Solver, Source, Strategy,
};

/// Each expression has the type. A function is given as a pointer, which checks its signature.
macro_rules! typed {
    ($($value:expr => $type:ty;)+) => { $(let _: $type = $value;)+ };
}

/// Each type has the traits, and can be sent and shared between threads.
macro_rules! traits {
    ([$($bounds:tt)+] $($type:ty),+) => {{
        fn has<T: Send + Sync + Unpin + Debug + $($bounds)+>() {}
        $(has::<$type>();)+
    }};
}

/// The fields of a variant have the types.
macro_rules! fields {
    ($value:expr => $($variant:path { $($field:tt: $type:ty),* })+) => {
        $($(if let $variant { $field: it, .. } = $value { let _: &$type = it; })*)+
    };
}

trait Plain: Clone + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + UnwindSafe + RefUnwindSafe> Plain for T {}

fn yields<T>(_: impl Iterator<Item = T>) {}

#[expect(dead_code, reason = "it only has to compile")]
fn dungeons_and_routes(dungeon: &Dungeon, route: &Route, error: &DungeonError) {
    typed! {
        Health::MAX => i64;
        Position::default() => (usize, usize);
        Source::default() => (&'static str, &'static str);
        dungeon_core::MAX_ROOMS => usize;
        dungeon_core::WALL => Health;
        Dungeon::new => fn(usize, usize, Vec<i32>) -> Result<Dungeon, DungeonError>;
        Dungeon::from_rows::<[i32; 1]>([[0]]) => Result<Dungeon, DungeonError>;
        Dungeon::from_rows(dungeon.to_rows().iter().rev()) => Result<Dungeon, DungeonError>;
        Dungeon::check_size => fn(usize, usize) -> Result<usize, DungeonError>;
        [Dungeon::rows, Dungeon::cols] => [fn(&Dungeon) -> usize; 2];
        [Dungeon::area, Dungeon::route_length] => [fn(&Dungeon) -> u64; 2];
        [Dungeon::worst_damage, Dungeon::health_bound] => [fn(&Dungeon) -> Health; 2];
        Dungeon::room => fn(&Dungeon, usize, usize) -> Health;
        Dungeon::row => fn(&Dungeon, usize) -> &[i32];
        Dungeon::rooms => fn(&Dungeon) -> &[i32];
        Dungeon::into_rooms => fn(Dungeon) -> Vec<i32>;
        Dungeon::to_rows => fn(&Dungeon) -> Vec<Vec<i32>>;
        Dungeon::transposed => fn(&Dungeon) -> Dungeon;
        DungeonError::Empty => DungeonError;
        DungeonError::Ragged { row: 0_usize, expected: 0_usize, found: 0_usize } => DungeonError;
        DungeonError::WrongCount { rows: 0_usize, cols: 0_usize, found: 0_usize } => DungeonError;
        DungeonError::TooLarge { rows: 0_usize, cols: 0_usize } => DungeonError;
        error => &dyn Error;
        |it| match it { Move::Right => 0, Move::Down => 1 } => fn(Move) -> u8;
        Move::leads_from => fn(Move, Position) -> Position;
        Route::new(std::iter::once(Move::Down)) => Route;
        Route::moves => fn(&Route) -> &[Move];
        Route::least_health => fn(&Route, &Dungeon) -> Result<Health, RouteError>;
        route.walk(dungeon, 1_i64).map(yields::<(Position, Health)>) => Result<(), RouteError>;
        Arrival { need: 1_i64, gained: 0_i64 } => Arrival;
        Arrival::START => Arrival;
        Arrival::enter => fn(Arrival, Health) -> Arrival;
    }
    yields::<Position>(route.positions());
    traits!([Plain + Eq + Hash + Display] Dungeon);
    traits!([Plain + Eq + Hash] Route);
    traits!([Plain + Copy + Eq + Hash] Move, Arrival);
    traits!([Plain + Eq + Error] DungeonError, RouteError, Refusal);
}

#[expect(dead_code, reason = "it only has to compile")]
fn traits_to_implement<P: Probe + ?Sized>(probe: &mut P, dungeon: &Dungeon, refusal: &Refusal) {
    struct Least;
    impl Probe for Least {}
    impl Solver for Least {
        fn about(&self) -> About {
            Own::ABOUT
        }
        fn solve(&self, _: &Dungeon) -> Result<Health, Refusal> {
            Ok(1)
        }
    }
    struct Own;
    impl Strategy for Own {
        const ABOUT: About = About::new("", "").complexity("", "").sources(&[("", "")]);
        fn estimate_ns(&self, _: &Dungeon) -> Result<u64, Refusal> {
            Ok(1)
        }
        fn solve_with<P: Probe + ?Sized>(&self, _: &Dungeon, _: &mut P) -> Result<Health, Refusal> {
            Ok(1)
        }
    }
    let About { name, idea, time, space, sources, .. } = Own.about();
    typed! {
        [name, idea, time, space] => [&'static str; 4];
        sources => &'static [Source];
        (refusal.limit, refusal.unit) => (u64, &'static str);
        Refusal::check => fn(u64, u64, &'static str) -> Result<u64, Refusal>;
        &Own => &dyn Solver;
        &mut () => &mut dyn Probe;
        Own::observe => fn(&Own, &Dungeon, &mut dyn Probe) -> Result<Health, Refusal>;
        Own::estimate => fn(&Own, &Dungeon) -> Result<Duration, Refusal>;
        Own::name => fn(&Own) -> &'static str;
        P::is_watching => fn(&P) -> bool;
        P::room_settled => fn(&mut P, Position, Health, Health, Health);
        P::diagonal_settled => fn(&mut P, &mut dyn Iterator<Item = (Position, Health)>);
        P::call_entered => fn(&mut P, Position);
        P::memo_hit => fn(&mut P, Position, Health);
        P::guess_made => fn(&mut P, Health, Health, Health);
        P::room_reached => fn(&mut P, Position, Health, Health);
        P::guess_judged => fn(&mut P, Health, bool);
        P::route_walked => fn(&mut P, &[Move], Health);
        P::arrival_dropped => fn(&mut P, Position, Arrival);
        P::arrivals_kept => fn(&mut P, Position, &[Arrival]);
        dungeon_binary_search::survives::<P>(dungeon, 1_i64, probe) => bool;
    }
    traits!([Plain + Copy] About);
}

#[expect(dead_code, reason = "it only has to compile")]
fn solvers() {
    use dungeon_table::Needs;
    use dungeon_wavefront::{Climb, Vectors, Wavefront};
    typed! {
        dungeon_binary_search::BinarySearch => dungeon_game::BinarySearch;
        dungeon_brute_force::BruteForce => dungeon_game::BruteForce;
        dungeon_frontier::Frontier => dungeon_game::Frontier;
        dungeon_memo::Memo => dungeon_game::Memo;
        dungeon_rolling::Rolling => dungeon_game::Rolling;
        dungeon_table::Table => dungeon_game::Table;
        Needs::of => fn(&Dungeon) -> dungeon_game::Needs;
        Needs::health => fn(&Needs) -> Health;
        Needs::route => fn(&Needs) -> Route;
        Needs::exits => fn(&Needs, Position) -> (Health, Health);
        Needs::row => fn(&Needs, usize) -> &[Health];
        Wavefront::new => fn() -> dungeon_game::Wavefront;
        Wavefront::threads => fn(Wavefront, NonZeroUsize) -> Wavefront;
        Wavefront::vectors => fn(Wavefront, Vectors) -> Wavefront;
        Vectors::four_lanes => fn() -> dungeon_game::Vectors;
        Vectors::available => fn() -> Vec<Vectors>;
        Vectors::name => fn(Vectors) -> &'static str;
        Climb::new => fn(Wavefront) -> Climb;
        Climb::add_above => fn(&mut Climb, &Dungeon);
        Climb::health => fn(&Climb) -> Option<Health>;
    }
    traits!([Plain + Copy + Strategy]
        dungeon_game::BinarySearch, dungeon_game::BruteForce, dungeon_game::Frontier,
        dungeon_game::Memo, dungeon_game::Rolling, dungeon_game::Table, Wavefront);
    traits!([Plain + Eq + Index<Position, Output = Health>] Needs);
    traits!([Plain + Copy + Default] Wavefront, Vectors);
    traits!([Plain] Climb);
}

#[expect(dead_code, reason = "it only has to compile")]
fn families(error: &dungeon_families::RecipeError) {
    use dungeon_families::Family::{Corridor, Extreme, Healing, Hostile, Trap, Uniform};
    use dungeon_families::{Family, Recipe, RecipeError, seeds};
    typed! {
        [Hostile, Uniform, Healing, Corridor, Extreme, Trap] => [Family; 6];
        Family::ALL => &'static [dungeon_game::families::Family];
        [Family::name, Family::description] => [fn(Family) -> &'static str; 2];
        Family::named => fn(&str) -> Option<Family>;
        Family::range => fn(Family) -> (i32, i32);
        Recipe::new => fn(Family, usize, usize) -> Recipe;
        Recipe::seed => fn(Recipe, u64) -> Recipe;
        Recipe::range => fn(Recipe, i32, i32) -> Recipe;
        Recipe::build => fn(Recipe) -> Result<Dungeon, RecipeError>;
        Recipe::new(Trap, 1, 1).rooms().map(yields::<i32>) => Result<(), RecipeError>;
        RecipeError::Size => fn(DungeonError) -> RecipeError;
    }
    yields::<u64>(seeds(0_u64));
    fields!(error =>
        RecipeError::EmptyRange { min: i32, max: i32 }
        RecipeError::Unfit { family: Family, needs: &'static str });
    traits!([Plain + Copy + Default + Eq + Hash] Family);
    traits!([Plain + Copy + Eq] Recipe);
    traits!([Plain + Eq + Error + From<DungeonError>] RecipeError);
}

#[expect(dead_code, reason = "it only has to compile")]
fn files<F: Read + Seek + Send>(
    (source, mut out): (impl Read, impl Write),
    (mut file, reading): (dungeon_io::NpyFile<F>, dungeon_io::Reading),
    (take, progress): (impl FnMut(&Dungeon), impl FnMut(f64)),
) {
    use dungeon_game::{Options, solve_npy};
    use dungeon_io::{FileType, Format, NpyFile, ReadError, Reader, Reading};
    typed! {
        [Format::Brackets, Format::Rows, Format::Sized, Format::Cases] => [Format; 4];
        Format::ALL => &'static [dungeon_game::io::Format];
        Format::name => fn(Format) -> &'static str;
        Format::named => fn(&str) -> Option<Format>;
        Reader::new => fn() -> Reader;
        Reader::format => fn(Reader, Format) -> Reader;
        Reader::skip_header => fn(Reader, bool) -> Reader;
        Reader::read(Reader::new(), source) => Result<Reading, ReadError>;
        (&reading.dungeons, &reading.warnings) => (&Vec<Dungeon>, &Vec<String>);
        ReadError::line_and_column => fn(&ReadError) -> Option<(u64, u64)>;
        ReadError::excerpt => fn(&ReadError) -> Option<String>;
        ReadError::io_error => fn(&ReadError) -> Option<&io::Error>;
        NpyFile::open => fn(F) -> Result<Option<NpyFile<F>>, ReadError>;
        NpyFile::shape => fn(&NpyFile<F>) -> (usize, usize);
        file.read_upward(take) => Result<(), ReadError>;
        solve_npy(&mut file, Options::default(), progress) => Result<Health, ReadError>;
        [FileType::Json, FileType::Csv, FileType::Txt, FileType::Npy] => [FileType; 4];
        FileType::of => fn(&Path) -> Option<FileType>;
        FileType::Txt.write(&mut out, &reading.dungeons[0]) => io::Result<()>;
        FileType::Txt.write_rooms(out, (1_usize, 1_usize), [0_i32]) => io::Result<()>;
    }
    drop(reading);
    traits!([Plain + Copy + Eq] Format, FileType);
    traits!([Plain + Copy + Default] Reader);
    traits!([Plain + Eq] Reading);
    traits!([Error + From<io::Error> + From<DungeonError>] ReadError);
    traits!([Sized] NpyFile<std::fs::File>);
}

#[expect(dead_code, reason = "it only has to compile")]
fn game(proof: &dungeon_game::Proof) {
    use dungeon_game::{self as game, Death, Options, Proof, conformance};
    typed! {
        None::<(About, Arrival, Dungeon, DungeonError, Health)> =>
            Option<(game::About, game::Arrival, game::Dungeon, game::DungeonError, game::Health)>;
        None::<(Move, Position, Refusal, Route, RouteError)> =>
            Option<(game::Move, game::Position, game::Refusal, game::Route, game::RouteError)>;
        None::<(Source, &dyn Probe)> => Option<(game::Source, &dyn game::Probe)>;
        <game::Table as game::Strategy>::ABOUT => About;
        (game::MAX_ROOMS, game::WALL) => (usize, Health);
        game::survives => fn(&Dungeon, Health, &mut ()) -> bool;
        game::strategies => fn(Options) -> Vec<Box<dyn game::Solver>>;
        game::strategy => fn(&str, Options) -> Option<Box<dyn Solver>>;
        Options::threads => fn(Options, NonZeroUsize) -> Options;
        Options::vectors => fn(Options, game::Vectors) -> Options;
        Proof::of => fn(&Dungeon) -> Proof;
        (proof.health, &proof.route) => (Health, &Route);
        (&proof.walk, &proof.deaths) => (&Vec<(Position, Health)>, &Vec<Death>);
        (proof.deaths[0].at, proof.deaths[0].before) => (Position, Health);
        conformance::check => fn(&dyn Solver) -> Result<(), conformance::Failure>;
    }
    traits!([Plain + Copy + Default] Options);
    traits!([Plain + Eq] Proof);
    traits!([Plain + Copy + Eq] Death);
    traits!([Plain + Eq + Error] conformance::Failure);
}

#[expect(dead_code, reason = "it only has to compile")]
fn pitfalls<'a>(answers: impl Iterator<Item = (&'a Dungeon, Health)> + Clone) {
    use dungeon_pitfalls::{Notes, Pitfall, Recognised, clue, recognise};
    let Notes { tempts, fails, repair, lesson, .. } = Pitfall::Greedy.notes();
    typed! {
        [Pitfall::MaxSum, Pitfall::ForwardDp, Pitfall::NoClamp, Pitfall::ZeroHealth] => [Pitfall; 4];
        [Pitfall::SkipLastRoom, Pitfall::DamageOnly, Pitfall::OpenBorder] => [Pitfall; 3];
        [Pitfall::LowCeiling, Pitfall::SmallInfinity] => [Pitfall; 2];
        Pitfall::ALL => &'static [Pitfall];
        Pitfall::solver => fn(Pitfall) -> &'static dyn Solver;
        Pitfall::notes => fn(Pitfall) -> Notes;
        Pitfall::name => fn(Pitfall) -> &'static str;
        Pitfall::named => fn(&str) -> Option<Pitfall>;
        Pitfall::counterexample => fn(Pitfall) -> Dungeon;
        Pitfall::route => fn(Pitfall, &Dungeon) -> Option<Route>;
        Pitfall::is_defeated_by => fn(Pitfall, &Dungeon) -> bool;
        [tempts, fails, repair, lesson] => [&'static str; 4];
        clue(answers.clone()) => Option<&'static str>;
        recognise(answers) => Option<Recognised>;
        |it| (it.pitfall, it.constant) => fn(Recognised) -> (Pitfall, Option<Health>);
    }
    traits!([Plain + Copy + Eq + Hash] Pitfall);
    traits!([Plain + Copy + Eq] Recognised);
    traits!([Plain + Copy] Notes);
}

#[expect(dead_code, reason = "it only has to compile")]
fn comparing(
    (solvers, dungeon, out): (&[&dyn Solver], &Dungeon, impl Write),
    mut progress: impl FnMut(f64),
    (measured, skipped): (dungeon_compare::Measured, &dungeon_compare::Skipped),
) {
    use dungeon_compare::{Comparer, Comparison, CountingAllocator, Counts, Entry, Measured};
    use dungeon_compare::{Skipped, Sweep, Timing, Vary};
    let comparison: Comparison = Comparer::run(Comparer::new(), solvers, dungeon, &mut progress);
    let sweep: Sweep = Sweep::run(Vary::Size, solvers, progress);
    let (Measured { health, steady, timing, counts, .. }, all) = (measured, Counts::default());
    typed! {
        Comparer::budget => fn(Comparer, Duration) -> Comparer;
        (comparison.rows, comparison.cols, &comparison.results) => (usize, usize, &Vec<Entry>);
        Comparison::agree => fn(&Comparison) -> bool;
        |it| (it.about, it.outcome) => fn(Entry) -> (About, Result<Measured, Skipped>);
        Skipped::Refused => fn(Refusal) -> Skipped;
        (health, steady, timing, counts) => (Health, bool, Timing, Option<Counts>);
        Measured::peak_bytes => fn(&Measured) -> Option<u64>;
        (timing.median_ns, timing.spread_ns, timing.samples) => (f64, (f64, f64), usize);
        Counts::of => fn(&dyn Solver, &Dungeon) -> Result<Counts, Refusal>;
        [all.rooms_evaluated, all.calls, all.memo_hits, all.deepest_recursion] => [u64; 4];
        [all.stack_bytes, all.guesses, all.routes, all.live_arrivals] => [u64; 4];
        &CountingAllocator => &dyn GlobalAlloc;
        [Vary::Size, Vary::Shape, Vary::Range] => [Vary; 3];
        Vary::ALL => &'static [Vary];
        Vary::name => fn(Vary) -> &'static str;
        Vary::named => fn(&str) -> Option<Vary>;
        Sweep::agree => fn(&Sweep) -> bool;
        Sweep::html => fn(&Sweep, &str) -> String;
        sweep.write_csv(out) => io::Result<()>;
    }
    fields!(skipped => Skipped::OverBudget { estimate: Duration, budget: Duration });
    traits!([Plain + Copy + Default] Comparer);
    traits!([Plain + Display] Comparison, Sweep);
    traits!([Plain] Entry);
    traits!([Plain + Eq + Error + From<Refusal>] Skipped);
    traits!([Plain + Copy] Measured, CountingAllocator);
    traits!([Plain + Copy + Default + Eq] Counts);
    traits!([Plain + Copy + PartialEq] Timing);
    traits!([Plain + Copy + Eq] Vary);
}

#[expect(dead_code, reason = "it only has to compile")]
fn tracing(step: &dungeon_trace::Step, error: &dungeon_trace::TraceError) {
    use dungeon_pitfalls::Pitfall;
    use dungeon_trace::{Event, PitfallTrace, Step, Trace, TraceError};
    typed! {
        Trace::record => fn(&dyn Solver, &Dungeon) -> Result<Trace, TraceError>;
        |it| (it.strategy, it.health, it.steps) => fn(Trace) -> (&'static str, Health, Vec<Step>);
        PitfallTrace::record => fn(Pitfall, &Dungeon) -> Result<PitfallTrace, TraceError>;
        |it| (it.health, it.claimed, it.steps) => fn(PitfallTrace) -> (Health, Health, Vec<Step>);
        |it| (it.route, it.wrong_step) => fn(PitfallTrace) -> (Option<Route>, Option<usize>);
        |it| it.finding => fn(PitfallTrace) -> String;
        TraceError::Refused => fn(Refusal) -> TraceError;
        (&step.text, step.file, step.line, step.work) => (&String, Option<&'static str>, u32, u64);
    }
    fields!(error => TraceError::TooLong { strategy: &'static str, fits: (usize, usize) });
    fields!(&step.event =>
        Event::Settle {
            row: usize, col: usize, below: Option<Health>, right: Option<Health>, need: Health
        }
        Event::Diagonal { rooms: Vec<(usize, usize, Health)> }
        Event::Call { row: usize, col: usize }
        Event::MemoHit { row: usize, col: usize, need: Health, saved: f64 }
        Event::Guess { low: Health, high: Health, guess: Health }
        Event::Reach { row: usize, col: usize, health: Option<Health> }
        Event::Judge { guess: Health, enough: bool }
        Event::Route { moves: String, need: Health, best: bool }
        Event::Drop { row: usize, col: usize, need: Health, gained: Health }
        Event::Keep { row: usize, col: usize, arrivals: Vec<(Health, Health)> });
    traits!([Plain + PartialEq + serde::Serialize] Trace, Step, Event);
    traits!([Plain + PartialEq] PitfallTrace);
    traits!([Plain + Eq + Error + From<Refusal>] TraceError);
}

#[expect(dead_code, reason = "it only has to compile")]
fn judging<'a>(
    (solution, flag, progress): (&dungeon_judge::Solution, &'a AtomicBool, impl FnMut(f64)),
    (verdict, error): (&dungeon_judge::Verdict, &dungeon_judge::JudgeError),
) {
    use dungeon_judge::{Answer, Failure, Judge, JudgeError, Solution, Verdict};
    use dungeon_pitfalls::Recognised;
    typed! {
        Solution::File => fn(PathBuf) -> Solution;
        Solution::Command => fn(Vec<OsString>) -> Solution;
        Judge::new => fn() -> Judge<'a>;
        Judge::seed => fn(Judge<'a>, u64) -> Judge<'a>;
        Judge::time_limit => fn(Judge<'a>, Duration) -> Judge<'a>;
        Judge::interrupt(Judge::new(), flag) => Judge<'a>;
        Judge::check(Judge::new(), solution, progress) => Result<Verdict, JudgeError>;
        Verdict::name => fn(&Verdict) -> &'static str;
        Verdict::failure => fn(&Verdict) -> Option<&Failure>;
        |it| (it.dungeon, it.expected) => fn(Failure) -> (Dungeon, Health);
        |it| match it { Answer::Number(it) => Ok(it), Answer::Other(it) => Err(it) } =>
            fn(Answer) -> Result<Health, String>;
        JudgeError::Folder => fn(io::Error) -> JudgeError;
        JudgeError::Interrupted => JudgeError;
    }
    fields!(verdict =>
        Verdict::Accepted { dungeons: usize }
        Verdict::WrongAnswer {
            failure: Failure, got: Answer, mistake: Option<Recognised>, clue: Option<&'static str>
        }
        Verdict::LeftoverState { failure: Failure, got: Option<Answer> }
        Verdict::TimeLimit {
            failure: Failure, limit: Duration, tries_every_route: bool, flooding: bool
        }
        Verdict::Crash { failure: Failure, message: String }
        Verdict::CompileError { message: String });
    fields!(error =>
        JudgeError::Unreadable { path: PathBuf, cause: io::Error }
        JudgeError::UnknownLanguage { path: PathBuf }
        JudgeError::Missing { program: String }
        JudgeError::Unstartable { program: String, cause: io::Error });
    traits!([Plain + Copy + Default] Judge<'a>);
    traits!([Plain] Solution, Verdict, Failure);
    traits!([Plain + Eq + Display] Answer);
    traits!([Error] JudgeError);
}

#[expect(dead_code, reason = "it only has to compile")]
fn pages() {
    use dungeon_web::{PageError, Playground};
    typed! {
        dungeon_web::page => fn(&Dungeon, Option<&str>) -> Result<String, PageError>;
        dungeon_web::worksheet => fn(u64, usize) -> String;
        Playground::bind => fn(u16, &Dungeon) -> io::Result<Playground>;
        Playground::url => fn(&Playground) -> String;
        Playground::serve => fn(Playground) -> io::Result<()>;
    }
    traits!([Plain + Eq + Error] PageError);
    traits!([Sized] Playground);
}
