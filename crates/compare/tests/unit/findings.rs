use std::time::Duration;

use dungeon_game::families::Family;
use dungeon_problems::Problem;

use super::*;
use crate::{Comparison, Skipped, Sweep};

/// A time of 0 stands for none.
fn inputs<const N: usize>(names: [&'static str; N], times: &[[f64; N]]) -> Survey {
    let mut survey = Survey::default();
    for (step, times) in times.iter().enumerate() {
        let entry = |(name, &ns)| {
            let entry = Entry::made_up(name, vec![ns], Vec::new());
            let skipped = Err(Skipped::Stopped { budget: Duration::from_secs(1) });
            if ns > 0.0 { entry } else { Entry { outcome: skipped, ..entry } }
        };
        let results = names.into_iter().zip(times).map(entry).collect();
        let comparison = Comparison { problem: Problem::default(), rows: 1, cols: 1, results };
        survey.add(&format!("step {step}"), comparison);
    }
    survey
}

fn made_up(times: &[[f64; 2]]) -> Survey {
    let sweep = Some(Sweep::usual(Vary::Size, Family::Deadly));
    Survey { sweep, ..inputs(["=hare", "<tortoise>"], times) }
}

fn lines(table: &Table) -> Vec<String> {
    table[1..].iter().map(|row| row.join("|")).collect()
}

#[test]
fn ties_stay_ties_and_skipping_a_dungeon_earns_no_rank() {
    let times = [[80.0, 10.0, 10.2, 10.0], [10.0, 20.0, 20.0, 0.0], [0.0; 4]];
    let survey = inputs(["slow", "quick", "close", "picky"], &times);
    let winners = survey.tables(Metric::Time)[0].iter().map(|row| row[5].clone()).join("|");
    assert_eq!(winners, "winner|tie: quick, close, picky|slow|-");
    let expected = [
        "quick|1|1.41x|1|0 of 2",
        "close|1|1.43x|1|0 of 2",
        "slow|3|2.83x|1|0 of 2",
        "picky|-|1.00x|1|1 of 2",
    ];
    assert_eq!(lines(&survey.ranking()), expected);
    assert!(survey.to_string().contains("picky: It has no time on step 1 (nor on step 2)"));
}

#[test]
fn a_reference_is_the_baseline_even_where_it_loses() {
    let survey = inputs(["reference", "mine"], &[[10.0, 5.0], [80.0, 10.0]]);
    assert_eq!(lines(&survey.ranking()), ["mine|1|0.25x|2|0 of 2", "reference|2|1.00x|0|0 of 2"]);
}

#[test]
fn a_lasting_lead_is_an_overtaking_and_a_blip_is_not() {
    let (hare, tie, tortoise) = ([1.0, 2.0], [2.0, 2.0], [3.0, 2.0]);
    let overtakings =
        made_up(&[hare, hare, tortoise, hare, hare, tie, tortoise, tortoise]).overtakings();
    assert_eq!(overtakings, ["<tortoise> overtakes =hare between step 4 and step 6"]);
}

#[test]
fn names_stay_text_in_the_page_and_the_csv() {
    let sweep = inputs(["=hare", "<tortoise>"], &[[1.0, 2.0], [30.0, 20.0]]);
    let page = sweep.html("dungeon sweep --html <b>");
    assert!(
        page.contains("&lt;tortoise&gt;") && !page.contains("<tortoise>") && !page.contains("<b>")
    );
    let mut csv = Vec::new();
    sweep.write_csv(&mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(csv.contains("\nstep 0,1,1,'=hare,,1,1.0,1.0,1.0,1,,"), "{csv}");
}

#[test]
fn an_overtaking_somewhere_in_a_wide_gap_is_not_told() {
    let mut survey = made_up(&[[1.0, 2.0], [1.0, 2.0], [3.0, 2.0]]);
    assert_eq!(survey.overtakings().len(), 1);
    survey.points[2].x = 2048 * 2048;
    assert!(!survey.to_string().contains("overtakes"));
}

#[test]
fn a_lead_is_told_as_rooms_times_the_cost_of_a_room() {
    let mut survey = inputs(["last", "next", "first"], &[[900.0, 400.0, 100.0]]);
    let comparison = &mut survey.points[0].comparison;
    for (entry, rooms) in comparison.results.iter_mut().zip([1, 200, 10]) {
        entry.outcome.as_mut().unwrap().rooms_read = Some(rooms);
    }
    let why =
        "first is 4.00x as fast as next: 0.050x as many rooms, at 10.0 ns each against 2.00 ns.";
    assert_eq!(comparison.why_it_won().unwrap(), why);
}
