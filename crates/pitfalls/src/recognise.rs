//! Naming the pitfall behind a list of answers. A wrong name is worse than none.

use std::collections::HashSet;

use dungeon_game::{Dungeon, Health, Needs, Position, WALL};

use crate::{Pitfall, backward, small_infinity, ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recognised {
    pub pitfall: Pitfall,
    /// Their own ceiling or infinity, for the two pitfalls that have one. A ceiling that is not
    /// itself returned is known only as the greatest answer that was right.
    pub constant: Option<Health>,
}

/// The wrong answers that a pitfall must predict exactly, with no tie involved, to be named.
const EVIDENCE: usize = 3;

struct Case<'a> {
    dungeon: &'a Dungeon,
    right: Health,
    got: Health,
}

/// The one pitfall that would give all of these answers, if there is one and enough of them are
/// wrong. Constants are inferred, and any way of breaking ties is allowed.
pub fn recognise<'a>(
    answers: impl IntoIterator<Item = (&'a Dungeon, Health)>,
) -> Option<Recognised> {
    let cases = cases(answers);
    let mut named = Pitfall::ALL.iter().filter_map(|&pitfall| explain(pitfall, &cases));
    named.next().filter(|_| named.next().is_none())
}

fn cases<'a>(answers: impl IntoIterator<Item = (&'a Dungeon, Health)>) -> Vec<Case<'a>> {
    let case = |(dungeon, got)| Case { dungeon, right: Needs::of(dungeon).health(), got };
    // The same answer twice is no more evidence than once.
    let mut seen = HashSet::new();
    let mut cases: Vec<_> = answers.into_iter().filter(|&it| seen.insert(it)).map(case).collect();
    // Wrong answers and small dungeons first: they rule a pitfall out soonest.
    cases.sort_by_key(|case| (case.got == case.right, case.dungeon.area()));
    cases
}

/// Tries the pitfall as it is written here, and the other ways in which people write the same idea.
fn explain(pitfall: Pitfall, cases: &[Case]) -> Option<Recognised> {
    let with_constant = |constant| Recognised { pitfall, constant: Some(constant) };
    let others: &[fn(&Dungeon) -> Health] = match pitfall {
        Pitfall::LowCeiling => return ceiling(cases).map(with_constant),
        Pitfall::SmallInfinity => return infinity(cases).map(with_constant),
        // Its answers are those of `no-clamp`, so answers alone cannot choose between the two.
        Pitfall::FinalTotal => return None,
        // The floor is applied to the last room's need, and perhaps to the answer.
        Pitfall::NoClamp => &[floor_in_last_room, |d| floor_in_last_room(d).max(1)],
        // 0 is alive everywhere but at the start, or only in the floor, or only at the way out.
        Pitfall::ZeroHealth => &[
            |d| (Needs::of(d).health() - 1).max(1),
            |d| backward::fill(d, (WALL, 1), |_, exit, room| (exit - room).max(0), &mut ()),
            |d| backward::fill(d, (WALL, 0), plain, &mut ()),
        ],
        // The border is left at 0, perhaps with the last room set by hand.
        Pitfall::OpenBorder => &[|d| backward::fill(d, (0, 0), plain, &mut ()), last_room_by_hand],
        Pitfall::ForwardDp
        | Pitfall::Greedy
        | Pitfall::MaxSum
        | Pitfall::SkipLastRoom
        | Pitfall::DamageOnly
        | Pitfall::MixedRoutes
        | Pitfall::PartialKey => &[],
    };
    // Going forward, the two arrivals may be compared before they enter the room, and not after.
    let compared_before = |d: &Dungeon| ties::one_arrival(d, |arrival, _| -arrival.need);
    let explains = fits(cases, |dungeon| ties::claims(pitfall, dungeon))
        || others.iter().any(|claim| fits_exactly(cases, claim))
        || pitfall == Pitfall::ForwardDp && fits(cases, compared_before);
    explains.then_some(Recognised { pitfall, constant: None })
}

fn floor_in_last_room(d: &Dungeon) -> Health {
    let rule = |at, exit, room| if is_last(d, at) { plain(at, exit, room) } else { exit - room };
    backward::fill(d, (WALL, 1), rule, &mut ())
}

fn last_room_by_hand(d: &Dungeon) -> Health {
    let rule = |at, exit, room| plain(at, if is_last(d, at) { 1 } else { exit }, room);
    backward::fill(d, (0, 0), rule, &mut ())
}

/// The right rule for a room's need.
fn plain(_: Position, exit: Health, room: Health) -> Health {
    (exit - room).max(1)
}

fn is_last(dungeon: &Dungeon, at: Position) -> bool {
    at == (dungeon.rows() - 1, dungeon.cols() - 1)
}

fn fits_exactly(cases: &[Case], claim: impl Fn(&Dungeon) -> Health) -> bool {
    fits(cases, |dungeon| Some(vec![claim(dungeon)]))
}

/// Whether every answer is one that `claims` allows, and it predicts enough wrong ones exactly.
fn fits(cases: &[Case], claims: impl Fn(&Dungeon) -> Option<Vec<Health>>) -> bool {
    let mut evidence = 0;
    for case in cases {
        let Some(claims) = claims(case.dungeon) else { continue };
        if !claims.contains(&case.got) {
            return false;
        }
        evidence += usize::from(claims.len() == 1 && case.got != case.right);
    }
    evidence >= EVIDENCE
}

/// A low ceiling is right up to some answer, and gives one fixed reply for every answer above it.
fn ceiling(cases: &[Case]) -> Option<Health> {
    let (wrong, right) = cases.split_at(cases.partition_point(|case| case.got != case.right));
    let reply = wrong.first()?.got;
    let greatest_right =
        right.iter().map(|case| case.right).max().filter(|&greatest| greatest >= 10)?;
    let fits = wrong.iter().all(|case| case.got == reply && case.right > greatest_right);
    let is_bound = reply >= greatest_right && wrong.iter().all(|case| reply < case.right);
    (fits && wrong.len() >= EVIDENCE).then_some(if is_bound { reply } else { greatest_right })
}

/// A wrong answer rises with the border's value, so each one narrows that value down.
fn infinity(cases: &[Case]) -> Option<Health> {
    let least_border_for = |case: &Case| {
        let (mut low, mut high) = (2, case.dungeon.health_bound());
        while low < high {
            let border = low.midpoint(high);
            let reached = small_infinity::claim(case.dungeon, border, &mut ()) >= case.got;
            (low, high) = if reached { (low, border) } else { (border + 1, high) };
        }
        low
    };
    let wrong = cases.iter().take_while(|case| case.got != case.right);
    let border = wrong.take(20).map(least_border_for).max()?;
    fits_exactly(cases, |dungeon| small_infinity::claim(dungeon, border, &mut ())).then_some(border)
}
