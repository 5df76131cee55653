//! Each pitfall is wrong in just the way that it says.

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health, Needs};
use dungeon_pitfalls::{Pitfall, recognise};
use itertools::Itertools;

const TEMPTING: [Pitfall; 3] = [Pitfall::Greedy, Pitfall::MaxSum, Pitfall::ForwardDp];

fn claim(pitfall: Pitfall, dungeon: &Dungeon) -> Health {
    pitfall.solver().solve(dungeon).unwrap()
}

fn mixed() -> Vec<Dungeon> {
    let recipes = (0..150).flat_map(|seed| {
        let small = Recipe::new(Family::Hostile, 4, 5).range(-9, 6);
        [small, Recipe::new(Family::Trap, 5, 4), Recipe::new(Family::Hostile, 2, 2 * seed + 1)]
            .map(|it| it.seed(seed as u64))
    });
    recipes.map(|recipe| recipe.build().unwrap()).collect()
}

#[test]
fn known_cases_get_the_known_wrong_answers() {
    let cases: [(&str, &[&[i32]], Health, Health); 13] = [
        ("greedy", &[&[-1, -1, 1], &[0, -1, -1]], 3, 4),
        ("max-sum", &[&[-2, -2, 2], &[-1, 0, 0]], 4, 5),
        ("forward-dp", &[&[-2, -2, 2, -2], &[-1, 0, 0, -2]], 5, 6),
        ("no-clamp", &[&[-1, 2]], 2, 0),
        ("zero-health", &[&[0]], 1, 0),
        ("skip-last-room", &[&[-1]], 2, 1),
        ("damage-only", &[&[1, -1]], 1, 2),
        ("open-border", &[&[0, -1]], 2, 1),
        ("low-ceiling", &[&[-1000, -1000, 0]], 2001, 2000),
        ("small-infinity", &[&[-1000; 34]], 34001, 33768),
        ("final-total", &[&[-5, 3]], 6, 3),
        ("mixed-routes", &[&[0, -3, 9, 0], &[0, 0, 0, -5]], 4, 1),
        ("partial-key", &[&[0, 0, -4, 0], &[-3, 0, 0, 0]], 1, 4),
    ];
    for (name, rows, right, claimed) in cases {
        let dungeon = Dungeon::from_rows(rows).unwrap();
        let found = (Needs::of(&dungeon).health(), claim(Pitfall::named(name).unwrap(), &dungeon));
        assert_eq!(found, (right, claimed), "{name}");
    }
}

#[test]
fn no_dungeon_with_fewer_rooms_defeats_a_pitfall() {
    for &pitfall in Pitfall::ALL {
        let example = pitfall.counterexample();
        assert!(pitfall.is_defeated_by(&example), "{pitfall:?}");
        let fewer = example.rooms().len() - 1;
        // The last two fail only on large needs, and the largest come from the worst rooms.
        let large = matches!(pitfall, Pitfall::LowCeiling | Pitfall::SmallInfinity);
        let values = if large { -1000..=-1000 } else { -2..=2 };
        for (rows, cols) in (1..=fewer).cartesian_product(1..=fewer).filter(|(r, c)| r * c <= fewer)
        {
            for rooms in (0..rows * cols).map(|_| values.clone()).multi_cartesian_product() {
                let dungeon = Dungeon::new(rows, cols, rooms).unwrap();
                assert!(!pitfall.is_defeated_by(&dungeon), "{pitfall:?} fails on {dungeon}");
            }
        }
    }
}

#[test]
fn the_chosen_route_needs_what_is_claimed() {
    for (dungeon, pitfall) in mixed().iter().cartesian_product(TEMPTING) {
        assert_eq!(
            pitfall.route(dungeon).unwrap().least_health(dungeon),
            Ok(claim(pitfall, dungeon))
        );
    }
}

#[test]
fn traps_defeat_the_tempting_ideas() {
    let ranges = [(-9, 9), (-200, 200), (-1000, 1000), (i32::MIN, i32::MAX)];
    let shapes =
        [(2, 3), (3, 2), (3, 3), (2, 4), (2, 5), (4, 3), (4, 4), (6, 7), (2, 30), (25, 20)];
    for (((rows, cols), (min, max)), seed) in
        shapes.into_iter().cartesian_product(ranges).cartesian_product(0..60)
    {
        let trap =
            Recipe::new(Family::Trap, rows, cols).range(min, max).seed(seed).build().unwrap();
        let defeated = TEMPTING.iter().filter(|pitfall| pitfall.is_defeated_by(&trap)).count();
        assert!(defeated >= if rows * cols >= 10 { 3 } else { 1 }, "{defeated} by {trap}");
    }
}

#[test]
fn each_pitfall_is_recognised_even_with_its_ties_broken_the_other_way() {
    let dungeons = mixed();
    for &pitfall in Pitfall::ALL {
        let answers =
            dungeons.iter().map(|dungeon| (dungeon, claim(pitfall, &dungeon.transposed())));
        let named = recognise(answers).unwrap_or_else(|| panic!("{pitfall:?} has no name"));
        let constant = match pitfall {
            Pitfall::LowCeiling => Some(2000),
            Pitfall::SmallInfinity => Some(1 << 15),
            _ => None,
        };
        let name = if pitfall == Pitfall::FinalTotal { Pitfall::NoClamp } else { pitfall };
        assert_eq!((named.pitfall, named.constant), (name, constant));
    }
}

#[test]
fn other_faults_get_no_name() {
    let dungeons = mixed();
    let faults: [fn(&Dungeon, Health) -> Health; 6] = [
        |_, right| right,
        |_, _| 1,
        |_, right| right + 1,
        |dungeon, right| if dungeon.cols() > 200 { right - 7 } else { right },
        |dungeon, _| claim(Pitfall::Greedy, dungeon).min(claim(Pitfall::MaxSum, dungeon)),
        |dungeon, _| claim(Pitfall::ForwardDp, dungeon) - 1,
    ];
    for fault in faults {
        assert_eq!(recognise(dungeons.iter().map(|d| (d, fault(d, Needs::of(d).health())))), None);
    }
}

#[test]
fn partial_key_refuses_a_route_that_would_overflow_the_stack() {
    let solve =
        |cols| Pitfall::PartialKey.solver().solve(&Dungeon::new(1, cols, vec![-1; cols]).unwrap());
    assert_eq!(solve(1000), Ok(1001));
    assert!(solve(100_000).is_err());
}

#[test]
fn a_name_takes_three_different_wrong_answers() {
    let dungeons = [2, 3, 3, 4].map(|size| Dungeon::from_rows([[size, -size]]).unwrap());
    let named = |count| {
        let answers = dungeons[..count].iter().map(|it| (it, claim(Pitfall::DamageOnly, it)));
        recognise(answers).map(|named| named.pitfall)
    };
    assert_eq!([named(3), named(4)], [None, Some(Pitfall::DamageOnly)]);
}
