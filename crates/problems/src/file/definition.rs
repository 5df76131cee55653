//! A teacher's problem, made to serve like one that is built in.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use dungeon_game::Dungeon;

use super::{ProblemFile, cases};
use crate::lists::ON_LISTS;
use crate::{Definition, Effort, Group, Problem, Suite};

impl ProblemFile {
    /// It lasts until the program ends.
    pub fn problem(&self, name: &str) -> Problem {
        let known = self.suite.iter().filter(|_| self.checksum.is_some());
        let answers: HashMap<_, _> =
            known.map(|it| (fingerprint(&it.dungeon()), it.answer)).collect();
        let sizes = format!("A dungeon has from {} up to {}.", self.bounds.smallest(), self.bounds);
        Problem(leak(Definition {
            name: name.to_owned().leak(),
            summary: "a teacher's problem",
            paragraphs: leak([&*self.statement.trim().to_owned().leak(), sizes.leak()]),
            answers: leak(move |it: &Dungeon| answers.get(&fingerprint(it)).copied()),
            suite: leak(self.as_a_suite()),
            lesson: None,
            is_from_a_file: true,
            ..ON_LISTS
        }))
    }

    fn as_a_suite(&self) -> Suite {
        let most = cases::small_sizes(&self.bounds).pop().unwrap_or_default();
        let sizes = format!("up to {} x {}", most.0, most.1).leak();
        let small = Group { name: "small", sizes, most, points: 60 };
        let groups = if self.suite.iter().all(|case| case.fits(most)) {
            vec![Group { points: 100, ..small }]
        } else {
            vec![small, Group { name: "large", sizes: "the rest", points: 40, ..small }]
        };

        let probes = self.suite.iter().filter(|case| case.fits(most)).skip(13).step_by(18).take(4);
        let rows =
            |dungeon: Dungeon| dungeon.to_rows().into_iter().map(|row| &*row.leak()).collect();
        let probes: Vec<_> = probes.map(|case| &*Vec::leak(rows(case.dungeon()))).collect();

        let cases = self.suite.clone();
        let make = move |_seed, effort| {
            let step = if effort == Effort::Brief { 7 } else { 1 };
            let small = cases.iter().filter(|case| case.fits(most)).step_by(step);
            let large = cases.iter().filter(|case| !case.fits(most));
            small.chain(large).map(cases::Case::dungeon).collect()
        };
        Suite {
            bounds: self.bounds.clone(),
            make: leak(make),
            probes: probes.leak(),
            groups: groups.leak(),
        }
    }
}

/// The page reads the file again for each check, so it must not keep the dungeons themselves.
fn fingerprint(dungeon: &Dungeon) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(dungeon)
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
