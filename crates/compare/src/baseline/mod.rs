//! A comparison that is kept, to hold later runs against.
//!
//! A machine's speed drifts, so times are not compared. Each sample is divided by that of one fixed
//! strategy just after it, and those ratios are.

mod changes;

use std::hash::Hasher;

use anyhow::{Context, ensure};
use dungeon_game::{Dungeon, Health};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::changes::Changes;
use crate::{Comparison, Entry, Timing, machine};

const FORMAT: u64 = 1;
const REFERENCE: &str = "rolling";
const UNREADABLE: &str = "it is not a comparison that `--save` wrote";

/// A saved comparison. Its JSON is a stored format: keys may be added, and none may change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Baseline {
    format: u64,
    version: String,
    processor: String,
    threads: usize,
    dungeon: Identity,
    reference: String,
    results: Vec<Saved>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Identity {
    rows: usize,
    cols: usize,
    fingerprint: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Saved {
    strategy: String,
    method: Option<String>,
    health: Health,
    median_ns: f64,
    peak_bytes: Option<u64>,
    /// The median and the quartiles of its time over that of the reference just after it.
    ratio: f64,
    ratio_spread: (f64, f64),
}

impl Identity {
    /// The fingerprint is the 64-bit FNV-1a hash of the rooms, each as four little-endian bytes.
    fn of(dungeon: &Dungeon) -> Self {
        let mut hasher = FnvHasher::default();
        for room in dungeon.rooms() {
            hasher.write(&room.to_le_bytes());
        }
        let hash = hasher.finish();
        Self { rows: dungeon.rows(), cols: dungeon.cols(), fingerprint: format!("{hash:016x}") }
    }
}

impl Baseline {
    /// Keeps the rows that were measured. `threads` is the most that a strategy was allowed.
    ///
    /// # Errors
    /// If there are none, or they were not measured [with a reference](crate::Comparer::has_reference).
    pub fn of(comparison: &Comparison, dungeon: &Dungeon, threads: usize) -> anyhow::Result<Self> {
        let save = |entry: &Entry| {
            let measured = entry.measured().filter(|it| !it.ratios.is_empty())?;
            let ratios = Timing::of(measured.ratios.clone());
            Some(Saved {
                strategy: entry.about.name.into(),
                method: entry.built.as_ref().and_then(|built| built.method.clone()),
                health: measured.health,
                median_ns: measured.timing().median_ns,
                peak_bytes: measured.peak_bytes(),
                ratio: ratios.median_ns,
                ratio_spread: ratios.spread_ns,
            })
        };
        let results: Vec<_> = comparison.results.iter().filter_map(save).collect();
        ensure!(!results.is_empty(), "nothing was measured against the reference");
        Ok(Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            processor: machine::processor(),
            threads,
            dungeon: Identity::of(dungeon),
            reference: REFERENCE.into(),
            results,
        })
    }

    /// Reads what [`json`](Self::json) wrote, to be held against a run on this dungeon.
    ///
    /// # Errors
    /// If it is no baseline, one of a later format, or one of another dungeon.
    pub fn read(json: &[u8], dungeon: &Dungeon) -> anyhow::Result<Self> {
        let json = json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json);
        let json: Value = serde_json::from_slice(json).context(UNREADABLE)?;
        let format = json["format"].as_u64().context(UNREADABLE)?;
        ensure!(
            format == FORMAT,
            "it has format {format}, and this version of dungeon reads only format {FORMAT}"
        );
        let baseline = Self::deserialize(json).context(UNREADABLE)?;
        let is_sound = |it: &Saved| {
            0.0 < it.ratio_spread.0 && (it.ratio_spread.0..=it.ratio_spread.1).contains(&it.ratio)
        };
        ensure!(
            baseline.results.iter().all(is_sound),
            "{UNREADABLE}: a ratio is outside its spread"
        );
        let Identity { rows, cols, .. } = baseline.dungeon;
        ensure!(
            baseline.dungeon == Identity::of(dungeon),
            "it is of another dungeon, of {rows} x {cols}. Every room must be the same"
        );
        Ok(baseline)
    }

    /// The text to store.
    #[expect(clippy::missing_panics_doc, reason = "numbers and strings can always be written")]
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    fn row(&self, name: &str) -> Option<&Saved> {
        self.results.iter().find(|saved| saved.strategy == name)
    }
}
