//! The ways in which people write each wrong idea.

use dungeon_game::{Arrival, Dungeon, Health, Needs, Route};

use super::memos::{self, Recursion};
use crate::Pitfall::{
    self, DamageOnly, FinalTotal, ForwardDp, Greedy, MaxSum, MixedRoutes, PartialKey,
};
use crate::backward;
use crate::mixed_routes::{self, best_of_both, enter_and_mix};
use crate::routes::{self, Measure, by_damage, by_total, need, need_in_reverse};
use crate::ties::{self, DOWN, Merit, RIGHT, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Right,
    /// The answer to the classic, where a twist was asked.
    Classic,
    Wrong(Pitfall),
    /// The need of a route along the edges. A slip can cause that, so it only keeps a name away.
    FixedRoute,
}

type Claims = Box<dyn Fn(&Dungeon) -> Vec<Health>>;

/// One way to write an idea.
pub struct Variant {
    pub idea: Idea,
    /// The words that follow "It behaves as if it".
    pub as_if: &'static str,
    /// If it has a slip of its own, the pitfall that it would be without that.
    pub slipless: Option<Pitfall>,
    claims: Claims,
    /// How it judges the route that it takes.
    measure: Measure,
    /// How far a slip may move an answer.
    slack: u64,
}

impl Variant {
    fn new(
        idea: Idea,
        as_if: &'static str,
        claims: impl Fn(&Dungeon) -> Vec<Health> + 'static,
    ) -> Self {
        Self { idea, as_if, slipless: None, claims: Box::new(claims), measure: need, slack: 3 }
    }

    /// It takes a route whose rooms have the least `cost`, and judges that route by `measure`.
    fn choosing<Cost: Ord + 'static>(
        idea: Idea,
        as_if: &'static str,
        cost: fn(&[Health]) -> Cost,
        measure: Measure,
    ) -> Self {
        let claims = move |dungeon: &Dungeon| {
            let judged: Vec<_> =
                routes::all(dungeon).map(|(_, it)| (cost(&it), measure(&it))).collect();
            let least = judged.iter().map(|(cost, _)| cost).min();
            judged.iter().filter(|(cost, _)| Some(cost) == least).map(|&(_, claim)| claim).collect()
        };
        Self { measure, ..Self::new(idea, as_if, claims) }
    }

    /// The same, where a slip may move an answer this far.
    #[must_use]
    pub fn with_slack(self, slack: u64) -> Self {
        Self { slack, ..self }
    }

    /// Its answers on a small dungeon, over the ways of breaking its ties.
    pub fn claims(&self, dungeon: &Dungeon) -> Vec<Health> {
        (self.claims)(dungeon)
    }

    /// Whether the answer is one of its claims, but for a slip.
    pub fn allows(&self, claims: &[Health], answer: Health) -> bool {
        claims.iter().any(|&claim| gap(claim, answer) <= self.slack)
    }

    /// Whether no slip could make one of its claims look like one of the others.
    pub fn is_clearly_apart(&self, claims: &[Health], others: &[Health]) -> bool {
        claims.iter().all(|&claim| others.iter().all(|&other| gap(claim, other) > 2 * self.slack))
    }

    /// The route for which it would claim this, if there is one.
    pub fn route(&self, dungeon: &Dungeon, claim: Health) -> Option<Route> {
        let (Idea::Wrong(pitfall), None) = (self.idea, self.slipless) else { return None };
        let own = pitfall.route(dungeon);
        let fitting = routes::all(dungeon).filter(|(_, rooms)| (self.measure)(rooms) == claim);
        fitting.map(|(route, _)| route).max_by_key(|route| Some(route) == own.as_ref())
    }
}

fn gap(a: Health, b: Health) -> u64 {
    a.unsigned_abs().abs_diff(b.unsigned_abs())
}

/// The variants for one problem, the right idea among them.
pub struct Catalogue {
    pub(super) variants: Vec<Variant>,
}

impl Catalogue {
    /// The catalogue for a problem whose answers are given by `right`.
    pub fn new(
        right: impl Fn(&Dungeon) -> Health + 'static,
        is_twist: bool,
        wrong: Vec<Variant>,
    ) -> Self {
        let mut variants = vec![Variant::new(Idea::Right, "were right", move |it| vec![right(it)])];
        if is_twist {
            let as_if = "solved the classic problem, without the twist";
            variants.push(Variant::new(Idea::Classic, as_if, |it| vec![Needs::of(it).health()]));
            // A twist may move an answer so little that the usual slack would hide it.
            variants = variants.into_iter().map(|variant| variant.with_slack(1)).collect();
        }
        variants.extend(wrong);
        Self { variants }
    }

    pub fn right(&self, dungeon: &Dungeon) -> Health {
        self.variants[0].claims(dungeon)[0]
    }
}

pub fn of_the_classic() -> Vec<Variant> {
    [forward(&[DOWN, RIGHT]), by_route(), greedy(), mixed(), memos()]
        .into_iter()
        .flatten()
        .collect()
}

/// Going forward by these steps, with one arrival for each room.
pub fn forward(steps: &[Step]) -> Vec<Variant> {
    const LEAST_NEED: &str =
        "went forward, and kept only the way into each room that has needed least so far";
    const IN_HAND: &str =
        "went forward, and kept only the way into each room that has the most health left";
    const BLEND: &str =
        "went forward, and kept only one way into each room, chosen by its low point and its total";
    let merits: [(&str, Merit); 6] = [
        (LEAST_NEED, |way, room| -way.enter(room).need),
        (LEAST_NEED, |way, _| -way.need),
        (IN_HAND, |way, room| in_hand(way.enter(room))),
        (IN_HAND, |way, _| in_hand(way)),
        (BLEND, |way, room| way.enter(room).gained - way.enter(room).need),
        (BLEND, |way, _| way.gained - way.need),
    ];
    let variant = |(as_if, merit)| {
        let steps = steps.to_vec();
        Variant::new(Idea::Wrong(ForwardDp), as_if, move |dungeon| {
            ties::needs(ties::last_arrivals(dungeon, &steps, merit).unwrap_or_default())
        })
    };
    merits.map(variant).into()
}

/// The health that he has now, if he started with just enough.
fn in_hand(arrival: Arrival) -> Health {
    arrival.need + arrival.gained
}

fn by_route() -> Vec<Variant> {
    const TOTAL: &str = "judged a route by its total at the end, and not by its lowest point";
    const BEST_TOTAL: &str =
        "took the route with the best total, and then found what that one needs";
    const DAMAGE: &str = "ignored the potions, and took the route with the least damage";
    const MIRRORED: &str = "went forward with the rule that works only backward, so that a potion pays for the demons before it";
    let loss: Measure = |rooms| -rooms.iter().sum::<Health>();
    let choices: [(Pitfall, &str, Measure, Measure); 5] = [
        (FinalTotal, TOTAL, loss, by_total),
        (MaxSum, BEST_TOTAL, loss, need),
        (DamageOnly, DAMAGE, by_damage, by_damage),
        (DamageOnly, DAMAGE, by_damage, need),
        (ForwardDp, MIRRORED, need_in_reverse, need_in_reverse),
    ];
    let nearest_to_0 = Variant::new(Idea::Wrong(FinalTotal), TOTAL, |dungeon| {
        let last = ties::last_arrivals(dungeon, &[DOWN, RIGHT], |way, _| -way.gained.abs());
        last.into_iter().flatten().map(|arrival| by_total(&[arrival.gained])).collect()
    });
    let along_the_edges = Variant::new(Idea::FixedRoute, "", |dungeon| {
        let needs: Vec<_> = routes::all(dungeon).map(|(_, rooms)| need(&rooms)).collect();
        vec![needs[0], needs[needs.len() - 1]]
    });
    let chosen = choices.map(|(pitfall, as_if, cost, measure)| {
        Variant::choosing(Idea::Wrong(pitfall), as_if, cost, measure)
    });
    // A forward table of sums whose border is left at 0.
    let open = |pitfall, as_if, most: Health| {
        let claims = move |it: &Dungeon| {
            let reversed = it.rooms().iter().rev().copied().collect();
            let reversed = Dungeon::new(it.rows(), it.cols(), reversed).expect("the same size");
            let loss =
                backward::fill(&reversed, (0, 0), |_, exit, room| exit - room.min(most), &mut ());
            vec![1 + loss.max(0)]
        };
        Variant { slipless: Some(pitfall), ..Variant::new(Idea::Wrong(pitfall), as_if, claims) }
    };
    let others = [
        Variant { measure: by_total, ..nearest_to_0 },
        along_the_edges,
        open(FinalTotal, TOTAL, Health::MAX),
        open(DamageOnly, DAMAGE, 0),
    ];
    chosen.into_iter().chain(others).collect()
}

/// Stepping to the better room. Such a walk is the first in a dictionary of routes, if better
/// rooms come sooner there.
pub fn greedy() -> Vec<Variant> {
    type Order = fn(&[Health]) -> Vec<Health>;
    const ONWARD: &str = "always stepped to the better of the two next rooms";
    const BACK: &str = "walked back from the last room, always to the better of two rooms";
    let orders: [(&str, Order); 2] = [
        (ONWARD, |rooms| rooms.iter().map(|room| -room).collect()),
        (BACK, |rooms| rooms.iter().rev().map(|room| -room).collect()),
    ];
    let with_each_measure = |(as_if, order)| {
        [need, by_total, by_damage, need_in_reverse]
            .map(|measure| Variant::choosing(Idea::Wrong(Greedy), as_if, order, measure))
    };
    orders.into_iter().flat_map(with_each_measure).collect()
}

fn mixed() -> Vec<Variant> {
    const AS_IF: &str =
        "kept the best low point and the best total for each room, even from different routes";
    fn best_in_hand(above: Arrival, left: Arrival) -> Arrival {
        let need = above.need.min(left.need);
        Arrival { need, gained: in_hand(above).max(in_hand(left)) - need }
    }
    let meetings: [fn(Arrival, Arrival, Health) -> Arrival; 4] = [
        enter_and_mix,
        |above, left, room| best_of_both(above, left).enter(room),
        |above, left, room| best_in_hand(above.enter(room), left.enter(room)),
        |above, left, room| best_in_hand(above, left).enter(room),
    ];
    let variant = |meet| {
        Variant::new(Idea::Wrong(MixedRoutes), AS_IF, move |it| {
            vec![mixed_routes::claim(it, meet, &mut ())]
        })
    };
    meetings.map(variant).into()
}

fn memos() -> Vec<Variant> {
    const AS_IF: &str =
        "remembered one result for each room, although the result depends on the health so far";
    let storing = |result| Recursion { result, stores_the_last_room: false };
    let lowest_ahead = storing(|_, after, rest| rest.unwrap_or(Health::MIN).max(1 - after.gained));
    let recursions = [
        // The result is the whole route's need, its total, the health to add, or the low point ahead.
        storing(|_, after, rest| rest.unwrap_or(after.need)),
        storing(|_, after, rest| rest.unwrap_or(1 - after.gained)),
        storing(|before, after, rest| rest.unwrap_or(1) + after.need - before.need),
        lowest_ahead,
        Recursion { stores_the_last_room: true, ..lowest_ahead },
    ];
    let mut variants = Vec::new();
    // In the transposed dungeon, the exit to the right is tried first.
    for turn in [Dungeon::clone, Dungeon::transposed] {
        let idea = Idea::Wrong(PartialKey);
        for recursion in recursions {
            variants.push(Variant::new(idea, AS_IF, move |it| vec![recursion.claim(&turn(it))]));
        }
        for marks_deaths in [false, true] {
            variants.push(Variant::new(idea, AS_IF, move |it| {
                memos::searched(&turn(it), marks_deaths)
            }));
        }
    }
    variants
}
