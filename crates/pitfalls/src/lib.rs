//! Common wrong algorithms for the Dungeon Game, kept apart from the right ones.
//!
//! Each is one short file that says why it looks right, why it fails and how to repair it.
//! [`recognise()`] names the one that gives exactly someone's answers, and [`ideas`] sees through slips.
//!
//! This crate is internal to the `dungeon` command, and may change in any release.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod backward;
mod damage_only;
mod final_total;
mod forward_dp;
mod greedy;
pub mod ideas;
mod low_ceiling;
mod max_sum;
mod mixed_routes;
mod no_clamp;
mod one_arrival;
mod open_border;
mod partial_key;
mod recognise;
pub mod routes;
mod skip_last_room;
mod small_infinity;
mod ties;
mod zero_health;

use dungeon_game::{About, Dungeon, Health, Probe, Refusal, Route, Solver, Source};
pub use recognise::{Recognised, recognise};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pitfall {
    Greedy,
    MaxSum,
    ForwardDp,
    NoClamp,
    ZeroHealth,
    SkipLastRoom,
    DamageOnly,
    OpenBorder,
    LowCeiling,
    SmallInfinity,
    FinalTotal,
    MixedRoutes,
    PartialKey,
}

/// What there is to say about a pitfall, and how to run it. Each text is a sentence or two.
pub struct Notes {
    name: &'static str,
    idea: &'static str,
    pub tempts: &'static str,
    pub fails: &'static str,
    /// Why no small change can save it, as a clause. It is empty for what is only a slip.
    pub hopeless: &'static str,
    pub repair: &'static str,
    /// The course's lesson on it, as a path in the repository.
    pub lesson: &'static str,
    counterexample: &'static [&'static [i32]],
    sources: &'static [Source],
    method: Method,
}

enum Method {
    Loop(fn(&Dungeon, &mut dyn Probe) -> Health),
    /// It also gives the route that it takes.
    Route(fn(&Dungeon, &mut dyn Probe) -> (Health, Route)),
    /// It is one call deep for each room of a route.
    Recursion(fn(&Dungeon, &mut dyn Probe) -> Health),
}

/// This many calls fit on any stack.
const DEEPEST: u64 = 1000;

const BACKWARD: Source = ("backward.rs", include_str!("backward.rs"));
const ONE_ARRIVAL: Source = ("one_arrival.rs", include_str!("one_arrival.rs"));

const FAILING_IDEAS: &str = "docs/course/02-three-ideas-that-fail.md";
const RECURRENCE: &str = "docs/course/03-the-backward-question.md";
const MEMO: &str = "docs/course/04-the-memo.md";
const TABLE: &str = "docs/course/05-the-table.md";
const BINARY_SEARCH: &str = "docs/course/07-binary-search.md";

impl Pitfall {
    pub const ALL: &[Self] = &[
        Self::Greedy,
        Self::MaxSum,
        Self::ForwardDp,
        Self::NoClamp,
        Self::ZeroHealth,
        Self::SkipLastRoom,
        Self::DamageOnly,
        Self::OpenBorder,
        Self::LowCeiling,
        Self::SmallInfinity,
        Self::FinalTotal,
        Self::MixedRoutes,
        Self::PartialKey,
    ];

    pub fn notes(self) -> &'static Notes {
        match self {
            Self::Greedy => &greedy::NOTES,
            Self::MaxSum => &max_sum::NOTES,
            Self::ForwardDp => &forward_dp::NOTES,
            Self::NoClamp => &no_clamp::NOTES,
            Self::ZeroHealth => &zero_health::NOTES,
            Self::SkipLastRoom => &skip_last_room::NOTES,
            Self::DamageOnly => &damage_only::NOTES,
            Self::OpenBorder => &open_border::NOTES,
            Self::LowCeiling => &low_ceiling::NOTES,
            Self::SmallInfinity => &small_infinity::NOTES,
            Self::FinalTotal => &final_total::NOTES,
            Self::MixedRoutes => &mixed_routes::NOTES,
            Self::PartialKey => &partial_key::NOTES,
        }
    }

    /// The idea, ready to run or to watch like any strategy.
    pub fn solver(self) -> &'static dyn Solver {
        self.notes()
    }

    pub fn name(self) -> &'static str {
        self.notes().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|pitfall| pitfall.name() == name)
    }

    /// A dungeon on which it fails, however it breaks ties. It has as few rooms as possible, with
    /// each room within ±1000.
    #[expect(clippy::missing_panics_doc, reason = "the tests build every counterexample")]
    pub fn counterexample(self) -> Dungeon {
        Dungeon::from_rows(self.notes().counterexample).expect("it is rectangular")
    }

    pub fn route(self, dungeon: &Dungeon) -> Option<Route> {
        let Method::Route(choose) = self.notes().method else { return None };
        Some(choose(dungeon, &mut ()).1)
    }

    /// Whether it is sure to answer wrongly on this dungeon, however it breaks ties. With too many
    /// ties to follow, nothing is sure.
    pub fn is_defeated_by(self, dungeon: &Dungeon) -> bool {
        let right = dungeon_game::Rolling.solve(dungeon);
        ties::claims(self, dungeon)
            .is_some_and(|claims| claims.iter().all(|&claim| Ok(claim) != right))
    }
}

impl Solver for Notes {
    fn about(&self) -> About {
        About::new(self.name, self.idea).sources(self.sources)
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        self.observe(dungeon, &mut ())
    }

    fn observe(&self, dungeon: &Dungeon, probe: &mut dyn Probe) -> Result<Health, Refusal> {
        Ok(match self.method {
            Method::Loop(claim) => claim(dungeon, probe),
            Method::Route(choose) => choose(dungeon, probe).0,
            Method::Recursion(claim) => {
                Refusal::check(dungeon.route_length(), DEEPEST, "rooms on a route")?;
                claim(dungeon, probe)
            }
        })
    }
}
