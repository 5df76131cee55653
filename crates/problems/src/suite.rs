//! Which dungeons a problem allows, which are tried, and what they are worth.

use std::fmt;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

use dungeon_game::Dungeon;
use serde::{Deserialize, Serialize};

/// The dungeons that a solution is tried on. Problems may share one suite.
pub struct Suite {
    /// What the statement allows. All of the suite is within them.
    pub bounds: Bounds,
    /// Makes the dungeons from a seed, in any order.
    pub make: &'static (dyn Fn(u64, Effort) -> Vec<Dungeon> + Sync + RefUnwindSafe),
    /// The rows of a few tiny dungeons, which show whether a file is being run in the right way.
    pub probes: &'static [&'static [&'static [i32]]],
    /// The groups of a score, from small dungeons to large. Their points add up to 100.
    pub groups: &'static [Group],
}

impl Suite {
    pub fn dungeons(&self, seed: u64, effort: Effort) -> Vec<Dungeon> {
        let mut dungeons = (self.make)(seed, effort);
        dungeons.sort_by_key(Dungeon::area);
        dungeons
    }

    /// The place in `groups` of the first that has room for the dungeon, or else of the last.
    pub fn group_of(&self, dungeon: &Dungeon) -> usize {
        let fits = |group: &Group| dungeon.rows() <= group.most.0 && dungeon.cols() <= group.most.1;
        self.groups.iter().position(fits).unwrap_or(self.groups.len() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Few, since each one costs a new process.
    Brief,
    /// About ten times as many small ones.
    Thorough,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bounds {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub rooms: RangeInclusive<i32>,
    #[serde(skip)]
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The promise, as a phrase.
    pub words: &'static str,
    /// Changes the rooms that break it, and no others. They come row after row.
    pub enforce: fn(&mut [i32]),
}

impl Bounds {
    pub fn contains(&self, dungeon: &Dungeon) -> bool {
        self.nearest(dungeon).as_ref() == Some(dungeon)
    }

    /// The allowed dungeon of the same size that is most like this one, if that size is allowed.
    pub fn nearest(&self, dungeon: &Dungeon) -> Option<Dungeon> {
        if !self.rows.contains(&dungeon.rows()) || !self.cols.contains(&dungeon.cols()) {
            return None;
        }
        let (least, most) = (*self.rooms.start(), *self.rooms.end());
        let mut rooms: Vec<_> = dungeon.rooms().iter().map(|&it| it.clamp(least, most)).collect();
        if let Some(rule) = self.rule {
            (rule.enforce)(&mut rooms);
        }
        Dungeon::new(dungeon.rows(), dungeon.cols(), rooms).ok()
    }

    /// Whether the dungeons are one or two lists, and not grids with routes through them.
    pub fn are_lists(&self) -> bool {
        *self.rows.end() <= 2
    }

    pub fn largest_area(&self) -> u64 {
        *self.rows.end() as u64 * *self.cols.end() as u64
    }

    pub fn smallest(&self) -> String {
        format!("{} x {}", self.rows.start(), self.cols.start())
    }

    pub fn largest(&self) -> String {
        format!("{} x {}", self.rows.end(), self.cols.end())
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} rooms of {} to {}", self.largest(), self.rooms.start(), self.rooms.end())?;
        self.rule.map_or(Ok(()), |rule| write!(out, ", {}", rule.words))
    }
}

/// Dungeons of about one size, which are scored together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: &'static str,
    pub sizes: &'static str,
    /// The most rows, and the most columns.
    pub most: (usize, usize),
    pub points: u32,
}
