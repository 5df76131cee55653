//! A comparison's figures for scripts. A survey's CSV takes its cells from the same keys.

use serde_json::{Value, json};

use crate::{Changes, Comparison, Entry};

impl Comparison {
    /// What `compare --json` prints.
    pub fn to_json(&self, input: &str, changes: Option<&Changes>) -> Value {
        let mut results: Vec<_> = self.results.iter().map(Entry::to_json).collect();
        for (result, change) in results.iter_mut().zip(changes.iter().flat_map(|it| &it.rows)) {
            result["change"] = json!(change.factor());
            result["slower"] = json!(change.is_slower);
        }
        json!({
            "rows": self.rows, "cols": self.cols, "agree": self.agree(), "results": results,
            "input": input, "winners": self.winners(),
        })
    }
}

impl Entry {
    pub(crate) fn to_json(&self) -> Value {
        let mut row = json!({"strategy": self.about.name});
        match &self.outcome {
            Err(why) => row["skipped"] = json!(why.to_string()),
            Ok(measured) => {
                let (timing, tenths) = (measured.timing(), |ns: f64| (ns * 10.0).round() / 10.0);
                row["health"] = json!(measured.health);
                row["median_ns"] = json!(tenths(timing.median_ns));
                row["spread_ns"] = json!([tenths(timing.spread_ns.0), tenths(timing.spread_ns.1)]);
                row["samples"] = json!(measured.samples.len());
                row["peak_bytes"] = json!(measured.peak_bytes());
                // Where nothing was counted, each count is null.
                let counts = json!(measured.counts.unwrap_or_default());
                for (key, count) in counts.as_object().into_iter().flatten() {
                    row[key] = json!(measured.counts.and(Some(count)));
                }
            }
        }
        if let Some(fault) = self.fault() {
            row["failure"] = json!(fault.name());
        }
        if let Some(built) = &self.built {
            row["method"] = json!(built.method);
            row["rooms_read"] = json!(self.measured().and_then(|it| it.rooms_read));
            row["whole_program"] = json!(built.is_program);
        }
        row
    }
}
