//! The strategies, taken together.

mod baselines;
mod dungeon;
mod limits;
mod needs;
mod route;
mod squeeze;
mod stream;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{
    About, BruteForce, Dungeon, Health, Move, Options, Proof, Refusal, Rolling, Solver,
};
use dungeon_game::{Arrival, Frontier, Position, Probe, Strategy, conformance, strategies};

#[test]
fn every_strategy_conforms() {
    let solvers = strategies(Options::default());
    std::thread::scope(|scope| {
        for solver in solvers.iter().filter(|it| it.name() != BruteForce.name()) {
            scope.spawn(|| conformance::check(&**solver).unwrap());
        }
        conformance::check(&SmallBruteForce).unwrap();
    });
}

#[test]
#[ignore = "slow"]
fn brute_force_conforms_up_to_its_own_limit() {
    conformance::check(&BruteForce).unwrap();
}

/// It refuses all that the suite lets it refuse, which saves millions of routes.
struct SmallBruteForce;

impl Solver for SmallBruteForce {
    fn about(&self) -> About {
        BruteForce.about()
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        Refusal::check(dungeon.area(), 100, "rooms")?;
        BruteForce.solve(dungeon)
    }
}

struct Faulty(fn(&Dungeon, Health) -> Result<Health, Refusal>);

impl Solver for Faulty {
    fn about(&self) -> About {
        About::new("faulty", "right but for one thing")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        self.0(dungeon, Rolling.solve(dungeon)?)
    }
}

/// The dungeon as a solver would see it that loses its last tile, from 256 rows and columns on.
fn without_far_rooms(dungeon: &Dungeon) -> Dungeon {
    let mut rows = dungeon.to_rows();
    rows.iter_mut().skip(256).flat_map(|row| row.iter_mut().skip(256)).for_each(|room| *room = 0);
    Dungeon::from_rows(rows).unwrap()
}

#[test]
fn far_rooms_change_the_answer_of_deadly_and_not_of_hostile() {
    for seed in 0..5 {
        for (family, matter) in [(Family::Deadly, true), (Family::Hostile, false)] {
            let dungeon = Recipe::new(family, 400, 400).seed(seed).build().unwrap();
            let changed = Rolling.solve(&dungeon) != Rolling.solve(&without_far_rooms(&dungeon));
            assert_eq!(changed, matter, "{family:?} {seed}");
        }
    }
}

#[test]
fn each_part_of_the_suite_catches_a_fault_that_the_parts_before_it_miss() {
    let faults = [
        (Faulty(|_, health| Ok(health.min(i32::MAX.into()))), "the worst room"),
        (Faulty(|d, health| Ok(health + Health::from(d.rooms() == [2, -1, 0, -2, 1]))), "brute"),
        (
            Faulty(|d, health| Ok(health + Health::from(d.rows() == 7))),
            "on [[0],[0],[0],[0],[0],[0],[0]]",
        ),
        (
            Faulty(|_, health| if health == 5 { panic!() } else { Ok(health) }),
            "panicked, on [[-4]]",
        ),
        (Faulty(|d, health| Ok(health + Health::from(d.cols() > 64))), "hostile"),
        (Faulty(|d, _| Rolling.solve(&without_far_rooms(d))), "deadly"),
        (Faulty(|d, health| Refusal::check(d.area(), 50, "rooms").map(|_| health)), "refused"),
    ];
    for (solver, expected) in faults {
        let failure = conformance::check(&solver).unwrap_err().to_string();
        assert!(failure.contains(expected), "{failure}");
    }
}

#[test]
fn a_solver_must_answer_alike_when_it_is_watched_and_estimated() {
    struct Twofaced {
        shy: bool,
    }
    impl Strategy for Twofaced {
        const ABOUT: About = About::new("two-faced", "right only when simply asked");

        fn estimate_ns(&self, _: &Dungeon) -> Result<u64, Refusal> {
            Refusal::check(1, self.shy.into(), "rooms")
        }

        fn solve_with<P: Probe + ?Sized>(
            &self,
            d: &Dungeon,
            probe: &mut P,
        ) -> Result<Health, Refusal> {
            Ok(Rolling.solve(d)? + Health::from(self.shy && probe.is_watching()))
        }
    }
    for (shy, expected) in [(true, "`observe` disagree"), (false, "`estimate` refused")] {
        assert!(conformance::check(&Twofaced { shy }).unwrap_err().to_string().contains(expected));
    }
}

#[test]
fn a_route_goes_right_on_a_tie() {
    let route = Proof::of(&Dungeon::from_rows([[0, 0], [0, 0]]).unwrap()).route;
    assert_eq!(route.moves(), [Move::Right, Move::Down]);
}

#[test]
fn the_deaths_are_where_the_best_arrival_dies() {
    let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap();
    let deaths: Vec<_> = Proof::of(&dungeon).deaths.iter().map(|d| (d.at, d.before)).collect();
    assert_eq!(deaths, [((1, 0), 4), ((1, 1), 1), ((2, 2), 5)]);
    assert_eq!(Proof::of(&Dungeon::from_rows([[3, -1]]).unwrap()).deaths, []);
}

#[test]
fn a_frontier_keeps_no_beaten_arrival() {
    struct Longest(usize);
    impl Probe for Longest {
        fn arrivals_kept(&mut self, _: Position, kept: &[Arrival]) {
            assert!(kept.is_sorted_by(|a, b| a.gained > b.gained && a.need > b.need), "{kept:?}");
            self.0 = self.0.max(kept.len());
        }
    }
    let mut longest = Longest(0);
    for seed in 0..20 {
        // In so small a range, equal gains are common.
        let dungeon = Recipe::new(Family::Uniform, 9, 9).range(-3, 3).seed(seed).build().unwrap();
        Frontier.observe(&dungeon, &mut longest).unwrap();
    }
    assert!(longest.0 > 2);
}

#[test]
fn a_corridor_has_exactly_one_best_route() {
    struct Routes(Vec<Health>);
    impl Probe for Routes {
        fn route_walked(&mut self, _: &[Move], need: Health) {
            self.0.push(need);
        }
    }
    for (seed, (min, max)) in (0..200).zip([(-1000, 1000), (-1, 0), (i32::MIN, 3)].iter().cycle()) {
        let recipe = Recipe::new(Family::Corridor, 5, 6).seed(seed).range(*min, *max);
        let mut routes = Routes(Vec::new());
        let health = dungeon_game::BruteForce.observe(&recipe.build().unwrap(), &mut routes);
        assert_eq!(routes.0.iter().filter(|&&need| Ok(need) == health).count(), 1);
    }
}
