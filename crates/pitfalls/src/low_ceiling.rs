//! Wrong: binary search below a fixed bound.

use dungeon_game::{Dungeon, Health, Probe, survives};

use crate::{BINARY_SEARCH, Method, Notes};

fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    // The mistake: nothing shows that 2,000 is enough.
    let (mut low, mut high): (Health, Health) = (1, 2000);
    while low < high {
        let guess = low.midpoint(high);
        probe.guess_made(low, high, guess);
        let enough = survives(dungeon, guess, &mut ());
        probe.guess_judged(guess, enough);
        (low, high) = if enough { (low, guess) } else { (guess + 1, high) };
    }
    low
}

pub(crate) const NOTES: Notes = Notes {
    name: "low-ceiling",
    idea: "search for the health below a fixed bound",
    tempts: "A room does at most 1,000 damage, so a few thousand seems to be enough.",
    fails: "Damage adds up along the route, to as much as 399,000 in this problem. A search cannot find an answer above its upper limit.",
    hopeless: "",
    repair: "Start with an upper limit that is always enough: 1 + (rows + cols - 1) * the worst damage.",
    lesson: BINARY_SEARCH,
    counterexample: &[&[-1000, -1000]],
    sources: &[("low_ceiling.rs", include_str!("low_ceiling.rs"))],
    method: Method::Loop(claim),
};
