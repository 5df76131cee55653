//! Texts that must get a question, and texts like them that must not.

use std::num::NonZeroUsize;

use dungeon_io::Reader;

use crate::{read, readings, shown};

const GRID: &str = "[[-4,6,5],[-9,-2,2],[8,0,-7]]";
const ROWS: [&str; 3] = ["-4,6,5", "-9,-2,2", "8,0,-7"];

/// A text with the grid in it: `@` stands for its rows, `$` for the next row, and `&` for its JSON.
fn filled(pattern: &str) -> String {
    let text = pattern.replace('@', "$\n$\n$").replace('&', GRID);
    ROWS.iter().cycle().take(6).fold(text, |text, row| text.replacen('$', row, 1))
}

/// Each text is refused for this reason, and the grid alone is one of its readings.
fn assert_asked(reason: &str, texts: impl IntoIterator<Item = String>) {
    for text in texts {
        let refusal = shown(read(&text));
        assert!(refusal.starts_with("error") && refusal.contains(reason), "{text}: {refusal}");
        assert!(readings(&text).contains(&GRID.into()), "{text}: {:?}", readings(&text));
    }
}

fn with_each_separator(patterns: &[&str]) -> Vec<String> {
    let texts = |it: &&str| [",", ";", "\t", " "].map(|mark| filled(it).replace(',', mark));
    patterns.iter().flat_map(texts).collect()
}

#[test]
fn a_first_line_of_labels_is_asked_about() {
    let headers = ["0,1,2\n@", "1,2,3\n@", "Title\n1,2,3\n@", "10,20,30\n@", "2021,2022,2023\n@"];
    assert_asked("may be a header", with_each_separator(&headers));
    let others = [
        "\"5\",\"3\",\"4\"\n@",
        "7,3,9\n-4.0,6.0,5.0\n-9.0,-2.0,2.0\n8.0,0.0,-7.0",
        "Week three dungeon\n0 1 2\n-4 6 5\n-9 -2 2\n8 0 -7",
        "0,1,2,3\n1,$\n2,$\n3,$",
        "Dungeon, week 3, hard\n1,2,3\n@",
        "0,0,1,2\n0,$\n1,$\n2,$",
    ];
    assert_asked("may be a header", others.map(filled));
}

#[test]
fn a_column_of_labels_is_asked_about() {
    let labelled = [
        "0,$\n1,$\n2,$",
        "101,$\n102,$\n103,$",
        "4711,$\n5002,$\n9310,$",
        "id,west,middle,east\n17,$\n4,$\n99,$",
        "RowID,west,middle,east\n17,$\n4,$\n99,$",
        "floor,A,B,C\n3,$\n2,$\n1,$",
        "X,V1,V2,V3\n2,$\n5,$\n4,$",
        "编号,列1,列2,列3\n9,$\n3,$\n4,$",
        "a,b,c\n5,$\n9,$\n2,$",
        "\"7\",$\n\"3\",$\n\"4\",$",
    ];
    assert_asked("first column", with_each_separator(&labelled));
    let unnamed =
        [",0,1,2\n5,$\n9,$\n2,$", ",up,mid,low\n5,$\n9,$\n2,$", ",id,a,b,c\n0,7,$\n1,3,$\n2,9,$"];
    assert_asked("first column", unnamed.map(filled));
    assert_asked("`id` is not a number", [filled("id,0,1,2\n7,$\n3,$\n9,$")]);
}

#[test]
fn totals_are_asked_about() {
    assert_asked("last line", with_each_separator(&["a,b,c\n@\n-5,4,0"]));
    let columns = ["Title\n$,7\n$,-9\n$,1", "a,b,c,id\n$,7\n$,3\n$,9"];
    assert_asked("last column", with_each_separator(&columns));
    assert_asked("last line", [filled("a,b,c,sum\n$,7\n$,-9\n$,1\n-5,4,0,-1")]);
}

#[test]
fn a_line_as_wide_as_the_rows_is_never_dropped_in_silence() {
    let no_rooms =
        [",,\n@", "--,--,--\n@", "a,b,c\n,,\n@", "$\n,,\n$\n$", "x,x,x\n@", "a,b,c\nd,e,f\n@"];
    assert_asked("are they missing?", no_rooms.map(filled));
    assert_asked("is a column missing?", [filled("a,b,c,d\n$,\n$,\n$,")]);
    for word in ["NaN", "NA", "#N/A", "null", "<NA>", "-inf", "?", "-"] {
        for text in with_each_separator(&[&format!("{word},{word},{word}\n@")]) {
            assert!(
                shown(read(&text)).contains(&format!("line 1, column 1: `{word}` is not")),
                "{text}"
            );
            assert!(readings(&text).is_empty());
        }
    }
}

#[test]
fn code_that_touches_a_grid_is_pointed_at() {
    for (pattern, column) in [
        ("-&", 1),
        ("d = - &", 5),
        ("~np.array(&)", 1),
        ("solve(5-np.array(&))", 8),
        ("-(np.array(&))", 1),
        ("top + &", 5),
        ("np.abs(np.array(&))", 1),
        ("list(reversed(&))", 6),
        ("[[-x for x in r] for r in &]", 24),
        ("&[1:]", 30),
        ("& * 2", 31),
        ("&.toReversed()", 30),
        ("torch.minimum(&, z)", 1),
        ("&\n  .reverse()", 3),
        ("np.array(&).T", 40),
        ("np.array(&) // 2", 41),
        ("np.array(&).astype(int).clip(0)", 52),
        ("[[-4,6,5],-[-9,-2,2],[8,0,-7]]", 11),
        ("A = fliplr([-4 6 5; -9 -2 2; 8 0 -7])", 5),
        ("[-4 6 5; -9 -2 2; 8 0 -7]'", 26),
        ("np.array([-4,6,5,-9,-2,2,8,0,-7]).reshape(3,3)", 34),
    ] {
        assert_asked(&format!("column {column}: this may change"), [filled(pattern)]);
    }
    assert_asked("column 6: a leading zero", ["{{-4,06,5},{-9,-2,2},{8,0,-7}}".into()]);
}

#[test]
fn every_reading_is_offered_once_with_the_one_as_written_first() {
    for (text, expected) in [
        ("-1,000\n2,050", &["[[-1,0],[2,50]]", "[[-1000],[2050]]"][..]),
        ("-1,000\n2,000", &["[[-1,0],[2,0]]", "[[-1000],[2000]]", "[[-1],[2]]"]),
        ("-1 200\n2 500", &["[[-1,200],[2,500]]", "[[-1200],[2500]]"]),
        ("-2,0\n3,0", &["[[-2,0],[3,0]]", "[[-2],[3]]"]),
        ("-1.000;2.000", &["[[-1,2]]", "[[-1000,2000]]"]),
        ("-1,000;2,000", &["[[-1000,2000]]", "[[-1,2]]"]),
        ("\"-1,000\",\"2,000\"", &["[[-1000,2000]]", "[[-1,2]]"]),
        ("-1.200\t300", &["[[-1200,300]]"]),
        ("-1,000,5", &["[[-1,0,5]]"]),
        ("[[-1,000]]", &["[[-1,0]]"]),
        ("d = [[5, 1,200]]", &["[[5,1,200]]"]),
        ("5 6\n# next\n7 -8", &["[[5,6],[7,-8]]", "[[5,6]] [[7,-8]]"]),
        ("-5\n\n6\n\n\n7\n\n8", &["[[-5],[6],[7],[8]]", "[[-5],[6]] [[7],[8]]"]),
        ("|5|\n+---+\n|6|\n+---+\n+---+\n|7|", &["[[5],[6],[7]]", "[[5],[6]] [[7]]"]),
        ("-5,6\n\n7,8,9", &["[[-5,6]] [[7,8,9]]"]),
        (
            "1 2\n-5 6\n1 2\n-7 8",
            &["[[1,2],[-5,6],[1,2],[-7,8]]", "[[-5,6]] [[-7,8]]", "[[-5,6],[1,2],[-7,8]]"],
        ),
        ("3 2\n-1 -4\n-3 -2", &["[[3,2],[-1,-4],[-3,-2]]"]),
        ("1\n-5", &["[[1],[-5]]", "[[-5]]"]),
        ("2\n1 2\n5 6", &["[[1,2],[5,6]]"]),
        ("5.0\n\"\"", &["[[5]]"]),
        (",5.0\n,6.0", &["[[5],[6]]"]),
        ("{1,2,\n 3,4}", &["[[1,2,3,4]]", "[[1,2],[3,4]]"]),
        (r#"{"rows": 2, "data": [1,2,3,4]}"#, &["[[1,2,3,4]]", "[[1,2],[3,4]]"]),
        ("Rooms are in [-9, 9], and m < 200.", &["[[-9,9]]"]),
        ("Stdout\n[[7,5]]\nOutput\n3", &["[[7,5]]"]),
    ] {
        assert!(read(text).is_err(), "{text}");
        assert_eq!(readings(text), expected, "{text}");
    }
}

#[test]
fn each_block_may_have_a_header() {
    assert!(readings(&filled("0,1,2\n@\n\n0,1,2\n@")).contains(&format!("{GRID} {GRID}")));
}

#[test]
fn a_width_must_fit_the_list() {
    let mut reader = Reader::new();
    reader.width = NonZeroUsize::new(2);
    assert!(shown(reader.read_str("[1,2,3]")).starts_with("error"));
}

#[test]
fn ordinary_texts_need_no_flag() {
    let tables = [
        "Title\n@",
        "a,b,c\n@",
        "left,middle,right\n@",
        "V1,V2,V3\n@",
        "\n\n$\n\n$\n\n$\n\n",
        "Title\n\na,b,c\n\n@",
    ];
    let others = [
        "Dungeon, week 3\n@",
        "Dungeon, week 3, hard, final\n@",
        "Title,,\n,,\nRoom 1,Room 2,Room 3\n@\n,,\n,,",
        "=== Dungeon ===\n-4 6 5\n-9 -2 2\n8 0 -7",
        "-4.000 6.000 5.000\n-9.000 -2.000 2.000\n8.000 0.000 -7.000",
        "-04 06 05\n-09 -02 02\n08 00 -07",
        "d = &; // 3 rows",
        "pd.DataFrame(np.array(&, dtype=np.int32).tolist()).to_numpy()",
        "print(Solution().calculateMinimumHP(&) - 1)",
        "expect(solve(&)).toBe(11);",
        "Dungeon::from_rows(&).unwrap()",
        "vector<vector<int>> rooms(&);",
        "dp = [1] * n\nd = &\n* a note",
        "* **&** - the first example",
        "Example 1 - & -> 11",
        "/* d */ & /* e */",
        "solve([-4 6 5; -9 -2 2; 8 0 -7]) % rooms",
    ];
    for text in with_each_separator(&tables).into_iter().chain(others.map(filled)) {
        assert_eq!(shown(read(&text)), GRID, "{text}");
    }
}

#[test]
fn json_and_texts_with_one_whole_reading_need_no_flag() {
    for (text, expected) in [
        ("[[0,1,2],[1,5,6],[2,7,8]]", "[[0,1,2],[1,5,6],[2,7,8]]"),
        ("[[5, 1,200]]", "[[5,1,200]]"),
        ("[[-1.000, 2]]", "[[-1,2]]"),
        ("[\n  -1,\n  2,\n  3,\n  4\n]", "[[-1,2,3,4]]"),
        (r#"{"d": [-1,2,3], "expected": 7}"#, "[[-1,2,3]]"),
        ("-1.200;300", "[[-1200,300]]"),
        ("1,200;5", "[[1200,5]]"),
        ("-1,200\n5", "[[-1200],[5]]"),
        ("-1, 200\n2, 500", "[[-1,200],[2,500]]"),
        ("10,20,30\n40,50,60\n70,80,90", "[[10,20,30],[40,50,60],[70,80,90]]"),
        ("a,b,c\n0,1,2\n-3,4,5", "[[0,1,2],[-3,4,5]]"),
        ("1 3\n5 6 7\n1 1\n-8", "[[5,6,7]] [[-8]]"),
    ] {
        assert_eq!(shown(read(text)), expected, "{text}");
    }
}

#[test]
fn a_table_longer_than_the_window_gets_the_same_question() {
    for (header, row, sizes) in [
        ("0,1,2\n", "-1000000,2000000,3000000\n", [(1, 3), (0, 3)]),
        ("", "-1,200                \n", [(0, 2), (0, 1)]),
    ] {
        let text = header.to_owned() + &row.repeat(50_000);
        let choices = read(&text).unwrap_err().choices(|reader| reader.read_str(&text));
        let found =
            choices.iter().map(|(_, it)| (it.dungeons[0].rows() - 50_000, it.dungeons[0].cols()));
        assert_eq!(found.collect::<Vec<_>>(), sizes);
    }
}
