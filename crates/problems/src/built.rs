//! Dungeons that are built for a purpose.
//!
//! Large random dungeons are all alike: the best route stays near the diagonal, health changes
//! slowly, and few ways into a room are worth keeping. A wrong solution can rely on each of these.

use std::ops::RangeInclusive;

use dungeon_game::families::seeds;
use dungeon_game::{Dungeon, Position};

use crate::fan::Fan;
use Way::{Left, Stairs, Top, Winding};

/// The worst room there is.
pub(crate) const WALL: i32 = -1000;

/// What the rooms of one step are like.
struct Ground {
    /// The room that the route enters.
    route: RangeInclusive<i32>,
    /// The other rooms, each of which is also less than that one.
    others: RangeInclusive<i32>,
}

const RICH: Ground = Ground { route: 980..=1000, others: 975..=1000 };
const GAIN: Ground = Ground { route: 980..=1000, others: WALL..=-900 };
const MIXED: Ground = Ground { route: -990..=500, others: WALL..=500 };
const LEVEL: Ground = Ground { route: -5..=5, others: WALL..=5 };
const LOSS: Ground = Ground { route: -995..=-985, others: WALL..=-985 };
const WORST: Ground = Ground { route: -999..=-999, others: WALL..=WALL };

/// The parts of a route, each with its share of the steps.
type Profile = &'static [(usize, Ground)];

/// The last room is the lowest point, so every room of the route counts.
const SLOPE: Profile = &[(9, MIXED), (1, LOSS)];
/// A great gain, all of which is needed for a greater loss.
const HILL: Profile = &[(49, GAIN), (51, LOSS)];
/// A great gain pays for all of a great loss, so the answer is 1.
const SAVINGS: Profile = &[(51, GAIN), (49, LOSS)];
/// The lowest point is halfway. Along the border of a square, that is a corner.
const VALLEY: Profile = &[(1, LOSS), (1, GAIN)];
const DIP: Profile = &[(3, RICH), (4, LOSS), (7, RICH)];
/// The first room or two decide, and all the others are potions.
const BAD_START: Profile = &[(1, LOSS), (49, RICH)];
/// The deepest dip is the second of three.
const WAVES: Profile = &[(2, LOSS), (3, GAIN), (4, LOSS), (4, GAIN), (3, LOSS)];

/// Most are small, since each room costs every right solution time. A new one goes at the end, so
/// that the others keep their seeds.
pub(crate) fn dungeons(seed: u64) -> Vec<Dungeon> {
    let mut build = Builder(seeds(seed));
    vec![
        // The greatest gain there is room for. Even a knight with diagonal steps keeps to the border.
        build.ridge((200, 200), Top, HILL),
        build.ridge((200, 130), Left, SLOPE),
        build.ridge((110, 200), Winding, SLOPE),
        build.ridge((40, 70), Left, HILL),
        build.ridge((70, 20), Top, SLOPE),
        // Over a hundred turns, each of which is worth its price.
        build.ridge((60, 60), Stairs, HILL),
        build.ridge((200, 4), Winding, SAVINGS),
        build.ridge((3, 3), Winding, &[(1, WORST)]),
        build.ridge((30, 30), Top, VALLEY),
        build.ridge((30, 30), Left, VALLEY),
        build.ridge((25, 150), Winding, DIP),
        build.ridge((20, 25), Winding, BAD_START),
        build.ridge((35, 30), Winding, BAD_START),
        // A shield is wasted on the worst rooms, and on the last dip.
        build.ridge((12, 200), Winding, WAVES),
        build.ridge((200, 12), Winding, WAVES),
        build.lure((60, 75), Top),
        build.lure((75, 60), Left),
        Fan { depth: 0, lanes: 1, doors: 5, winner: 2 }.dungeon(),
        Fan { depth: 0, lanes: 1, doors: 30, winner: 13 }.dungeon().transposed(),
        Fan { depth: 0, lanes: 3, doors: 97, winner: 9 }.dungeon().transposed(),
        Fan { depth: 12, lanes: 3, doors: 97, winner: 145 }.dungeon(),
        Fan { depth: 0, lanes: 3, doors: 97, winner: 283 }.dungeon(),
        // A deep dip that is worth its price, and then a great treasure that is not.
        build.fork(&[(3, LOSS), (8, GAIN), (9, WORST)], &[(11, LEVEL), (9, LOSS)]),
        build.fork(&[(3, LOSS), (15, GAIN), (2, WORST)], &[(9, LEVEL), (1, LOSS)]).transposed(),
        build.ridge((101, 101), Left, SLOPE),
        // Every best route meets a tie at every second step.
        fill((30, 30), |(row, col)| if row.abs_diff(col) > 1 { WALL } else { -1 }),
    ]
}

#[derive(Clone, Copy)]
enum Way {
    /// Along the first row, and down the last column.
    Top,
    /// Down the first column, and along the last row.
    Left,
    Stairs,
    /// Anywhere: each route is as likely.
    Winding,
}

struct Builder<Random>(Random);

impl<Random: Iterator<Item = u64>> Builder<Random> {
    /// A dungeon whose best route goes this way, with this profile.
    ///
    /// At each step, a route enters one of the rooms with `row + col == step`. This route's room is
    /// always the best of those, so no other route can need less.
    fn ridge(&mut self, size: (usize, usize), way: Way, profile: Profile) -> Dungeon {
        let route = self.route(size, way);
        let grounds = spread(profile, route.len());
        let best = self.rooms(&grounds);
        fill(size, |(row, col)| {
            let step = row + col;
            if route[step] == (row, col) {
                return best[step];
            }
            let (least, most) = grounds[step].others.clone().into_inner();
            self.pick(least..=most.min(best[step] - 1))
        })
    }

    /// Two long rows with these profiles. He may leave the first at any time, but cannot go back.
    fn fork(&mut self, first: Profile, second: Profile) -> Dungeon {
        let rows = [first, second].map(|profile| self.rooms(&spread(profile, 200)));
        Dungeon::from_rows(rows).expect("the rows are equally long")
    }

    /// A poor route between walls, in a field of potions that looks better from both ends. A wall
    /// cuts the field in two. Walls are two rooms thick, against a shield or a diagonal step, and
    /// the route has the worst room of all.
    fn lure(&mut self, size: (usize, usize), way: Way) -> Dungeon {
        let route = self.route(size, way);
        let (middle, walled) = (route.len() / 2, 8..route.len() - 8);
        fill(size, |(row, col)| {
            let step = row + col;
            match row.abs_diff(route[step].0) {
                0 if step == middle => WALL,
                0 => self.pick(-4..=0),
                1 | 2 if walled.contains(&step) => self.pick(LOSS.route),
                _ if step == middle || step == middle + 1 => self.pick(LOSS.route),
                _ => self.pick(0..=3),
            }
        })
    }

    fn route(&mut self, (rows, cols): (usize, usize), way: Way) -> Vec<Position> {
        let (mut row, mut col) = (0, 0);
        let mut route = vec![(row, col)];
        for _ in 2..rows + cols {
            let (downs, rights) = (rows - 1 - row, cols - 1 - col);
            let goes_down = match way {
                Top => rights == 0,
                Left => downs > 0,
                Stairs => downs > rights,
                Winding => self.below((downs + rights) as u64) < downs as u64,
            };
            (row, col) = if goes_down { (row + 1, col) } else { (row, col + 1) };
            route.push((row, col));
        }
        route
    }

    fn rooms(&mut self, grounds: &[&Ground]) -> Vec<i32> {
        grounds.iter().map(|ground| self.pick(ground.route.clone())).collect()
    }

    fn pick(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (least, most) = range.into_inner();
        let offset = self.below(u64::from(most.abs_diff(least)) + 1);
        least + i32::try_from(offset).expect("the range is small")
    }

    fn below(&mut self, count: u64) -> u64 {
        self.0.next().expect("seeds never end") % count
    }
}

fn spread(profile: Profile, steps: usize) -> Vec<&'static Ground> {
    let shares: Vec<_> = profile.iter().flat_map(|(share, ground)| vec![ground; *share]).collect();
    (0..steps).map(|step| shares[step * shares.len() / steps]).collect()
}

pub(crate) fn fill((rows, cols): (usize, usize), room: impl FnMut(Position) -> i32) -> Dungeon {
    let rooms = (0..rows * cols).map(|index| (index / cols, index % cols)).map(room);
    Dungeon::new(rows, cols, rooms.collect()).expect("the size is valid")
}
