use dungeon_core::Dungeon;
use dungeon_io::{FileType, Format, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{read, shown};

fn dungeons() -> impl Strategy<Value = Dungeon> {
    let range = select(vec![(0, 2), (-1000, 1000), (i32::MIN, i32::MAX)]);
    (1..6_usize, 1..6_usize, range).prop_flat_map(|(rows, cols, (min, max))| {
        vec(min..=max, rows * cols).prop_map(move |rooms| Dungeon::new(rows, cols, rooms).unwrap())
    })
}

/// What goes before the grid, before a row, between rooms, after a row, between rows, and after.
type Style = [&'static str; 6];

const BRACKETED: [Style; 7] = [
    ["[", "[", ",", "]", ",", "]"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["Input: d = [", "[", ", ", "]", ", ", "]\nOutput: 7"],
    ["int d[5][5] = {\n", "{ ", ", ", " }", ",\n", ",\n};"],
    ["new int[][]{", "new int[]{", ",", "}", ",", "}"],
    ["vec![", "vec![", ", ", ",]", ",\r\n", "]"],
    ["arrayOf(", "intArrayOf(", ", ", ")", ", ", ")"],
];

const TABLES: [Style; 6] = [
    ["", "", "\t", "", "\n", "\n"],
    ["\u{feff}A title\r\n", "", ";", ";;", "\r\n", ""],
    ["", "\"", "\",\"", "\"", "\r", "\r"],
    ["", "| ", " | ", " |", "\n", ""],
    ["# saved\n", " ", ".000000e+00\u{a0} ", ".0", "\n\n", ""],
    ["", "", ",", ",", "\n", ""],
];

fn styled(dungeon: &Dungeon, [start, open, comma, close, between, end]: Style) -> String {
    let row = |rooms: &Vec<i32>| {
        let rooms: Vec<_> = rooms.iter().map(ToString::to_string).collect();
        format!("{open}{}{close}", rooms.join(comma))
    };
    format!("{start}{}{end}", dungeon.to_rows().iter().map(row).collect::<Vec<_>>().join(between))
}

/// Reads without a format, and with one only if the reader asks for it by name.
fn read_as(bytes: &[u8], format: Format) -> Vec<Dungeon> {
    let reading = read(bytes).or_else(|error| {
        assert!(error.to_string().contains(&format!("--format {}", format.name())), "{error}");
        Reader::new().format(format).read(bytes)
    });
    reading.unwrap().dungeons
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_written_file_reads_back(dungeon in dungeons()) {
        for kind in [FileType::Json, FileType::Csv, FileType::Txt, FileType::Npy] {
            let mut bytes = Vec::new();
            kind.write(&mut bytes, &dungeon).unwrap();
            let reader = match (kind, dungeon.cols()) {
                (FileType::Txt, 2) => Reader::new().format(Format::Sized),
                _ => Reader::new(),
            };
            prop_assert_eq!(reader.read(&bytes[..]).unwrap().dungeons, [dungeon.clone()]);
        }
    }

    #[test]
    fn every_style_reads_back_in_either_encoding(dungeon in dungeons()) {
        for style in BRACKETED.into_iter().chain(TABLES) {
            let text = styled(&dungeon, style);
            prop_assert_eq!(read_as(text.as_bytes(), Format::Rows), [dungeon.clone()], "{}", text);
            let typeset = format!("\u{feff}{}", text.replace('-', "−"));
            let utf16: Vec<_> = typeset.encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!(read_as(&utf16, Format::Rows), [dungeon.clone()], "{}", text);
        }
    }

    #[test]
    fn cases_read_back_however_the_lines_break(cases in vec(dungeons(), 1..4), gap in select(vec![" ", "\n"])) {
        let case = |d: &Dungeon| format!("{} {}\n{}", d.rows(), d.cols(), styled(d, ["", "", gap, "", gap, "\n"]));
        let text = format!("{}\n{}", cases.len(), cases.iter().map(case).collect::<String>());
        prop_assert_eq!(read_as(text.as_bytes(), Format::Cases), cases);
    }

    #[test]
    fn a_grid_cut_anywhere_gives_no_answer_from_a_part(dungeon in dungeons(), style in select(BRACKETED.to_vec())) {
        let text = styled(&dungeon, style);
        for cut in 0..text.len() {
            let whole = read(&text[..cut]).map_or(true, |reading| reading.dungeons == [dungeon.clone()]);
            prop_assert!(whole, "{}: {}", &text[..cut], shown(read(&text[..cut])));
        }
    }

    #[test]
    fn a_damaged_grid_gives_no_answer_from_a_part(
        dungeon in dungeons().prop_filter("several rows", |d| d.rows() > 1 && d.cols() > 1),
        style in select(BRACKETED.to_vec()),
        damage in select(vec!["", "[", "]", "{", "}", "(", ")", "x", ":", ";", "\"", ",", " ", "\n", "=", "7", "-"]),
    ) {
        let text = styled(&dungeon, style);
        for at in 0..text.len() {
            for rest in [at, at + 1] {
                let damaged = format!("{}{damage}{}", &text[..at], &text[rest..]);
                if let Ok(reading) = read(&damaged) {
                    let rooms: Vec<_> = reading.dungeons.iter().map(Dungeon::area).collect();
                    prop_assert_eq!(rooms, [dungeon.area()], "{}", damaged);
                }
            }
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        noise in vec(any::<u8>(), 0..60),
        pieces in vec(select(vec!["[", "]", "{", "}", "(", ")", "1", "-2", "0", ",", ";", " ", "\t", "\n", "\r", "\"", "#", "/*", "a", "é", ":", "|", "."]), 0..30),
    ) {
        for bytes in [noise.clone(), pieces.concat().into_bytes(), [b"\x93NUMPY\x01\0", &noise[..]].concat()] {
            for reader in Format::ALL.iter().map(|&format| Reader::new().format(format)).chain([Reader::new()]) {
                match reader.read(&bytes[..]) {
                    Ok(reading) => prop_assert!(!reading.dungeons.is_empty()),
                    Err(error) => prop_assert_eq!(error.excerpt().is_some(), error.line_and_column().is_some()),
                }
            }
        }
    }
}
