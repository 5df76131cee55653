//! The files in `numpy/` were written by `numpy.save`.

use std::fs;
use std::io::Cursor;

use dungeon_core::Dungeon;
use dungeon_io::{FileType, NpyFile};

use crate::{fixture, read, shown};

const ROOMS: [i32; 12] = [-12, 0, 1, -12, 2, -4, -5, 6, -9, -2, -12, -12];

fn saved(name: &str) -> Vec<u8> {
    fs::read(fixture("numpy").join(format!("{name}.npy"))).unwrap()
}

#[test]
fn every_type_and_order_is_read_whole_and_in_slices() {
    let kinds = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8"];
    let names = kinds
        .iter()
        .flat_map(|kind| ["little-c", "big-fortran"].map(|way| format!("{kind}-{way}")));
    for name in names.chain(["i4-version-2".into(), "i4-version-3".into()]) {
        let shift = if name.starts_with('u') { 12 } else { 0 };
        let dungeon = Dungeon::new(3, 4, ROOMS.map(|room| room + shift).into()).unwrap();
        assert_eq!(shown(read(saved(&name))), dungeon.to_string(), "{name}");

        let mut file = NpyFile::open(Cursor::new(saved(&name))).unwrap().unwrap();
        let stored = if name.ends_with("fortran") { dungeon.transposed() } else { dungeon };
        assert_eq!(file.shape(), (3, 4));
        let mut slices = Vec::new();
        file.read_upward(|slice| slices.push(slice.clone())).unwrap();
        assert_eq!(slices, [stored], "{name}");
    }
    assert_eq!(shown(read(saved("flat"))), "[[-12,0,1,-12]]");
}

#[test]
fn what_is_written_is_what_numpy_writes() {
    let mut bytes = Vec::new();
    FileType::Npy.write_rooms(&mut bytes, (3, 4), ROOMS).unwrap();
    assert_eq!(bytes, saved("i4-little-c"));
}

#[test]
fn a_size_of_0_is_never_written() {
    for size in [(0, 4), (3, 0)] {
        let mut bytes = Vec::new();
        assert!(FileType::Json.write_rooms(&mut bytes, size, ROOMS).is_err() && bytes.is_empty());
    }
}

#[test]
fn arrays_that_are_no_dungeon_are_refused() {
    for (name, expected) in [
        ("bad-fraction", "room (1,2): `-4.5` is not a whole number"),
        ("bad-nan", "room (1,2): `nan`"),
        ("bad-range", "room (2,1): `2147483648` is out of range"),
        ("bad-bool", "holds `|b1`"),
        ("bad-cube", "3 dimensions"),
        ("bad-empty", "empty"),
        ("bad-records", "plain array"),
    ] {
        let result = shown(read(saved(name)));
        assert!(result.contains(expected), "{name}: {result}");
    }
}

#[test]
fn a_file_of_any_wrong_length_is_an_error() {
    let whole = saved("i2-little-c");
    for length in (6..whole.len() + 3).filter(|&length| length != whole.len()) {
        let mut bytes = whole.clone();
        bytes.resize(length, 0);
        let expected = if length < whole.len() { "cut off" } else { "goes on" };
        assert!(shown(read(&bytes)).contains(expected), "{length}");
        assert!(NpyFile::open(Cursor::new(bytes)).unwrap_err().to_string().contains(expected));
    }
}

#[test]
fn a_huge_claim_is_refused_without_being_believed() {
    for (side, expected) in [(usize::MAX, "2^28"), (1 << 14, "cut off")] {
        let mut bytes = Vec::new();
        FileType::Npy.write_rooms(&mut bytes, (side, side), [1]).unwrap_err();
        assert!(shown(read(&bytes)).contains(expected));
        assert!(NpyFile::open(Cursor::new(bytes)).unwrap_err().to_string().contains("cut off"));
    }
}
