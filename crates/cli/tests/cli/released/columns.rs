//! The columns of the release's CSV files keep their names and places. More may follow them.

use std::fs;

use crate::{Run, dungeon};

const MARKS: &str =
    "file,verdict,score,mistake,line,one room,one row,one column,small,large,summary";
const SWEEP: &str = "vary,x,rows,cols,strategy,skipped,health,median_ns,spread_low_ns,spread_high_ns,\
    samples,peak_bytes,rooms_evaluated,calls,memo_hits,deepest_recursion,stack_bytes,guesses,routes,\
    live_arrivals";

#[test]
fn tables_start_with_the_columns_that_they_had() {
    for (line, columns) in
        [("mark .", MARKS), ("sweep --vary range --strategies brute-force", SWEEP)]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.rs"), "").unwrap();
        let mut command = dungeon(&[]);
        command.args(line.split(' ')).args(["--csv", "out.csv"]).current_dir(&folder);
        assert_eq!(Run::of(&mut command, "").code, 0, "{line}");
        let table = fs::read_to_string(folder.path().join("out.csv")).unwrap();
        assert!(table.starts_with(columns), "{table}");
    }
}
