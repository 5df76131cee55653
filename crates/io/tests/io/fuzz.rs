//! The fuzz target for the text and `.npy` readers, fed with damaged samples. For a long run:
//!
//! ```sh
//! PROPTEST_CASES=1000000 PROPTEST_RNG_SEED=1 cargo test -p dungeon-io fuzz
//! ```

use std::fs;
use std::io::Cursor;

use dungeon_core::Dungeon;
use dungeon_io::{Format, NpyFile, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Panics if a reader does, or if what it gives for these bytes cannot be right.
fn target(bytes: &[u8]) {
    let formats = Format::ALL.iter().map(|&format| Reader::new().format(format));
    for reader in formats.chain([Reader::new(), Reader::new().skip_header(true)]) {
        match reader.read(bytes) {
            Ok(reading) => {
                let rooms: usize = reading.dungeons.iter().map(|it| it.rooms().len()).sum();
                assert!((1..=bytes.len()).contains(&rooms));
            }
            Err(error) => {
                assert_eq!(error.excerpt().is_some(), error.line_and_column().is_some());
                let choices = error.choices(|reader| reader.read(bytes));
                assert!(choices.iter().all(|(other, _)| *other != reader));
                let message = format!("{error}{}", error.excerpt().unwrap_or_default());
                assert!(message.len() < 1000, "{message}");
                assert!(!message.contains(|it: char| it.is_control() && it != '\n'), "{message:?}");
            }
        }
    }
    if let Ok(Some(mut file)) = NpyFile::open(Cursor::new(bytes)) {
        let mut rooms = 0;
        let in_slices = file.read_upward(|slice| rooms += slice.area()).ok().map(|()| rooms);
        let whole = Reader::new().read(bytes).ok();
        assert_eq!(in_slices, whole.map(|it| it.dungeons.iter().map(Dungeon::area).sum()));
    }
}

fn damaged_samples() -> impl Strategy<Value = Vec<u8>> {
    let folders = ["samples", "numpy"].map(|name| fs::read_dir(crate::fixture(name)).unwrap());
    let files = folders.into_iter().flatten().map(|file| fs::read(file.unwrap().path()).unwrap());
    let mut samples: Vec<_> = files.collect();
    samples.sort();
    let marks =
        r#"[ ] { } ( ) 1 -2 0 000 1e9 , ; . " ' # /* % & \\ \begin{matrix} | --- : é − (K)"#;
    let pieces: Vec<_> = marks.split(' ').chain([" ", "\t", "\n", "\r", "\nStdout\n"]).collect();
    let piece = prop_oneof![3 => select(pieces).prop_map(Vec::from), 1 => vec(any::<u8>(), 0..3)];
    let edits = vec((any::<Index>(), select(vec![0, 0, 1, 2, 9, 999]), piece), 1..8);
    (select(samples), edits).prop_map(|(mut bytes, edits)| {
        for (at, length, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn damaged_samples_are_read_or_refused(bytes in damaged_samples()) {
        target(&bytes);
    }
}
