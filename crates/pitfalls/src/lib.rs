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

use dungeon_game::{Dungeon, Route, Solver};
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

/// What there is to say about a pitfall. Each text is a sentence or two.
#[derive(Clone, Copy, Debug)]
pub struct Notes {
    pub tempts: &'static str,
    pub fails: &'static str,
    /// Why no small change can save it, as a clause. It is empty for what is only a slip.
    pub hopeless: &'static str,
    pub repair: &'static str,
    /// The course's lesson on it, as a path in the repository.
    pub lesson: &'static str,
    counterexample: &'static [&'static [i32]],
}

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

    fn parts(self) -> (&'static dyn Solver, Notes) {
        match self {
            Self::Greedy => (&greedy::Greedy, greedy::NOTES),
            Self::MaxSum => (&max_sum::MaxSum, max_sum::NOTES),
            Self::ForwardDp => (&forward_dp::ForwardDp, forward_dp::NOTES),
            Self::NoClamp => (&no_clamp::NoClamp, no_clamp::NOTES),
            Self::ZeroHealth => (&zero_health::ZeroHealth, zero_health::NOTES),
            Self::SkipLastRoom => (&skip_last_room::SkipLastRoom, skip_last_room::NOTES),
            Self::DamageOnly => (&damage_only::DamageOnly, damage_only::NOTES),
            Self::OpenBorder => (&open_border::OpenBorder, open_border::NOTES),
            Self::LowCeiling => (&low_ceiling::LowCeiling, low_ceiling::NOTES),
            Self::SmallInfinity => (&small_infinity::SmallInfinity, small_infinity::NOTES),
            Self::FinalTotal => (&final_total::FinalTotal, final_total::NOTES),
            Self::MixedRoutes => (&mixed_routes::MixedRoutes, mixed_routes::NOTES),
            Self::PartialKey => (&partial_key::PartialKey, partial_key::NOTES),
        }
    }

    /// The idea, ready to run or to watch like any strategy.
    pub fn solver(self) -> &'static dyn Solver {
        self.parts().0
    }

    /// Why it looks right, why it fails, and the repair.
    pub fn notes(self) -> Notes {
        self.parts().1
    }

    pub fn name(self) -> &'static str {
        self.solver().name()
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
        match self {
            Self::Greedy => Some(greedy::walk(dungeon, &mut ()).1),
            Self::MaxSum => Some(max_sum::choose(dungeon, &mut ()).1),
            Self::ForwardDp => Some(forward_dp::choose(dungeon, &mut ()).1),
            Self::FinalTotal => Some(final_total::choose(dungeon, &mut ()).1),
            Self::NoClamp
            | Self::ZeroHealth
            | Self::SkipLastRoom
            | Self::DamageOnly
            | Self::OpenBorder
            | Self::LowCeiling
            | Self::SmallInfinity
            | Self::MixedRoutes
            | Self::PartialKey => None,
        }
    }

    /// Whether it is sure to answer wrongly on this dungeon, however it breaks ties. With too many
    /// ties to follow, nothing is sure.
    pub fn is_defeated_by(self, dungeon: &Dungeon) -> bool {
        let right = dungeon_game::Rolling.solve(dungeon);
        ties::claims(self, dungeon)
            .is_some_and(|claims| claims.iter().all(|&claim| Ok(claim) != right))
    }
}

/// Makes a [`Solver`] of the function that a pitfall's file defines, so the file holds only the idea.
macro_rules! pitfall {
    (
        $type:ident,
        name: $name:literal,
        idea: $idea:literal,
        sources: [$($file:literal),+],
        claim: |$dungeon:ident, $probe:ident| $claim:expr,
    ) => {
        pub(crate) struct $type;

        impl dungeon_game::Strategy for $type {
            const ABOUT: dungeon_game::About =
                dungeon_game::About::new($name, $idea).sources(&[$(($file, include_str!($file))),+]);

            fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, dungeon_game::Refusal> {
                Ok(50 * dungeon.area())
            }

            fn solve_with<P: Probe + ?Sized>(
                &self,
                $dungeon: &Dungeon,
                $probe: &mut P,
            ) -> Result<Health, dungeon_game::Refusal> {
                Ok($claim)
            }
        }
    };
}
use pitfall;
