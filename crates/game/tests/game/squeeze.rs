//! `squeeze` takes a different path by shape and by luck, so it is tried on many of both.

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health, Position, Probe, Rolling, Solver, Squeeze};

#[derive(Default)]
struct Rounds {
    rooms: u64,
    verdicts: Vec<(Health, bool)>,
}

impl Probe for Rounds {
    fn room_settled(&mut self, _: Position, _: Health, _: Health, _: Health) {
        self.rooms += 1;
    }

    fn room_reached(&mut self, _: Position, _: Health, _: Health) {
        self.rooms += 1;
    }

    fn band_judged(&mut self, health: Health, enough: bool) {
        self.verdicts.push((health, enough));
    }
}

fn rounds(dungeon: &Dungeon) -> Rounds {
    let mut rounds = Rounds::default();
    assert_eq!(Squeeze.observe(dungeon, &mut rounds), Rolling.solve(dungeon));
    rounds
}

#[test]
fn it_is_exact_on_any_shape_and_its_rounds_keep_to_their_share() {
    let sides = [1, 2, 3, 5, 9, 17, 40, 131];
    let shapes = sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols)));
    let mut endings = [0, 0];
    for (seed, (rows, cols)) in (0..).zip(shapes) {
        for &family in Family::ALL {
            let Ok(dungeon) = Recipe::new(family, rows, cols).seed(seed).build() else { continue };
            let Rounds { rooms, verdicts } = rounds(&dungeon);
            let squeezed = verdicts.last().is_some_and(|verdict| verdict.1);
            let plain_pass = if squeezed { 0 } else { dungeon.area() };
            assert!(rooms <= plain_pass + dungeon.area() / 8 + 500, "{rows} x {cols}");
            assert!(verdicts.is_sorted(), "a larger corner never gives a lower bound");
            endings[usize::from(squeezed)] += 1;
        }
    }
    assert!(endings.iter().all(|&count| count > 50), "{endings:?}");
}

#[test]
fn it_reads_few_rooms_where_the_best_route_gains_health() {
    for (family, rows, cols) in [(Family::Hostile, 1200, 1200), (Family::Uniform, 300, 1500)] {
        let dungeon = Recipe::new(family, rows, cols).build().unwrap();
        assert!(rounds(&dungeon).rooms < dungeon.area() / 20);
        assert!(rounds(&dungeon.transposed()).rooms < dungeon.area() / 20);
    }
}

#[test]
fn one_far_room_is_never_missed() {
    let mut rooms = Recipe::new(Family::Healing, 200, 200).build().unwrap().into_rooms();
    rooms[200 * 200 - 1] = i32::MIN;
    let Rounds { verdicts, .. } = rounds(&Dungeon::new(200, 200, rooms).unwrap());
    assert!(verdicts.len() > 2 && verdicts.iter().all(|verdict| !verdict.1));
}
