use super::*;

#[test]
fn a_table_of_totals_so_far_is_checked_for_that_problem_only() {
    let writes = |totals: &[&[i64]]| {
        let row = |(row, totals): (i64, &&[i64])| {
            let write = |(col, total): (i64, &i64)| Write {
                table: "dp".into(),
                row: Some(row),
                col,
                value: total.to_string(),
                ..Write::default()
            };
            (0..).zip(*totals).map(write).collect::<Vec<_>>()
        };
        (0..).zip(totals).flat_map(row).collect::<Vec<_>>()
    };
    let on_sample = writes(&[&[-3, -20, -28, -68], &[-32, -25, -48, -59], &[-34, -62, -61, -66]]);
    let (dungeon, own) = (Dungeon::from_rows([[4, -9]]).unwrap(), writes(&[&[4, 0]]));
    let sentence =
        |problem| against_answers(&own, &dungeon, &on_sample, problem).unwrap().sentence();
    assert!(
        sentence(Problem::named("best-total").unwrap())
            .ends_with("made it 0, and it should be -5:")
    );
    assert!(sentence(Problem::default()).contains("not checked"));
}

/// Each move as `own/right`, and then the step at which they stop.
fn replayed(own: &[&str], repaired: &[&str]) -> (String, Option<usize>) {
    let writes = |all: &[&str]| all.iter().map(|it| Write::parse(it).unwrap()).collect::<Vec<_>>();
    let tables = against_repair(&writes(own), &writes(repaired), 9, Problem::default()).unwrap();
    let show = |it: Move| [it.own, it.right].map(|it| it.unwrap_or("?".into())).join("/");
    let moves: Vec<_> = tables.moves().into_iter().map(show).collect();
    (moves.join(" "), tables.wrong().unwrap().2)
}

#[test]
fn a_write_that_changes_nothing_does_not_hide_the_first_wrong_value() {
    let repaired = ["0 0 1 t None 1 0", "3 9 0 t None 1 0", "5 9 0 t None 1 4"];
    assert_eq!(replayed(&repaired[..1], &repaired).0, "0/0 0/4");
}

#[test]
fn a_right_value_that_is_written_over_blames_that_line() {
    let own = ["1 2 1 t None 0 1", "3 9 0 t None 0 2", "5 9 0 t None 0 3", "7 9 0 t None 0 2"];
    let own = own.map(|it| Write::parse(it).unwrap());
    let tables = against_repair(&own, &own[..3], 9, Problem::default()).unwrap();
    assert!(tables.sentence().contains("Line 9 made it 2"), "{}", tables.sentence());
    assert_eq!(against_repair(&own, &[], 9, Problem::default()), None);
}

#[test]
fn a_table_on_lists_is_checked_whichever_way_it_runs() {
    let apart = Problem::named("apart").unwrap();
    let writes = |values: &[i64]| {
        let write = |(col, it)| Write::parse(&format!("1 7 0 dp None {col} {it}")).unwrap();
        values.iter().enumerate().map(write).collect::<Vec<_>>()
    };
    let dungeon = Dungeon::from_rows([[2, 1]]).unwrap();
    for (on_sample, own, expected) in [
        (&[0, 3, 3, 7, 7, 12][..], &[0, 2, 1][..], "`dp[2]`. Line 7 made it 1, and it should be 2"),
        (&[3, 3, 7, 7, 12], &[2, 1], "`dp[1]`. Line 7 made it 1, and it should be 2"),
        (&[12, 9, 9, 5, 5, 0], &[3, 1, 0], "`dp[0]`. Line 7 made it 3, and it should be 2"),
        (&[3, 1, 7, 5, 12], &[2, 1], "not checked"),
    ] {
        let tables = against_answers(&writes(own), &dungeon, &writes(on_sample), apart).unwrap();
        assert!(tables.sentence().contains(expected), "{}", tables.sentence());
    }
}

#[test]
fn a_replay_stops_at_the_first_wrong_value() {
    let made = ["1 2 1 t None 0 inf", "1 2 1 t None 1 inf"];
    let run = |more: &[&'static str]| [&made, more].concat();
    let right = run(&["3 9 0 t None 1 4", "5 9 0 t None 0 6"]);
    let written_wrongly = run(&["3 9 0 t None 1 3", "5 9 0 t None 0 5"]);
    assert_eq!(replayed(&written_wrongly, &right), ("inf/inf inf/inf 3/4 3/4".into(), Some(3)));
    let never_written = run(&["3 9 0 t None 1 4"]);
    assert_eq!(replayed(&never_written, &right), ("inf/inf inf/inf 4/4 inf/6".into(), None));
    let calls = ["2 9 0 f() 0 1 4", "4 9 0 f() 0 0 6"];
    assert_eq!(replayed(&["3 9 0 f() 0 0 5"], &calls), ("5/6 5/6".into(), Some(3)));
    let rolled = |last| run(&["3 9 0 t None 1 4", last, "7 9 0 t None 1 8"]);
    assert_eq!(
        replayed(&rolled("5 9 0 t None 1 2"), &rolled("5 9 0 t None 1 7")),
        ("inf/inf inf/inf 4/4 2/7 2/7".into(), Some(5))
    );
}
