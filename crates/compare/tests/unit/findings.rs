use dungeon_game::families::Family;

use super::*;
use crate::Comparison;
use crate::survey::Point;

fn made_up(times: &[[f64; 2]]) -> Sweep {
    let point = |(step, times): (usize, &[f64; 2])| {
        let entry = |(name, &ns)| Entry::made_up(name, vec![ns], Vec::new());
        let results = ["=hare", "<tortoise>"].into_iter().zip(times).map(entry);
        let comparison = Comparison { rows: 1, cols: 1, results: results.collect() };
        Point { x: 1 << step, label: format!("step {step}"), comparison }
    };
    Sweep {
        vary: Vary::Size,
        family: Family::Deadly,
        points: times.iter().enumerate().map(point).collect(),
    }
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
    let sweep = made_up(&[[1.0, 2.0], [30.0, 20.0]]);
    let page = sweep.html("dungeon sweep --html <b>");
    assert!(
        page.contains("&lt;tortoise&gt;") && !page.contains("<tortoise>") && !page.contains("<b>")
    );
    let mut csv = Vec::new();
    sweep.write_csv(&mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert_eq!(csv.lines().nth(1), Some("size,1,1,1,'=hare,,1,1.0,1.0,1.0,1,,,,,,,,,"));
}
