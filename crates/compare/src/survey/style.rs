//! A colour and a marker for each line, so that nothing is told by colour alone.

/// Okabe and Ito's colour-blind-safe colours, with black for their faint yellow, and then some of
/// Paul Tol's.
const COLOURS: [&str; 12] = [
    "#000000", "#cc79a7", "#e69f00", "#0072b2", "#d55e00", "#56b4e9", "#009e73", "#882255",
    "#999933", "#332288", "#888888", "#117733",
];
/// The corners of polygons.
const MARKERS: [&str; 9] = [
    "-2,-7 2,-7 2,-2 7,-2 7,2 2,2 2,7 -2,7 -2,2 -7,2 -7,-2 -2,-2",
    "0,-8 7,5 -7,5",
    "-5,-5 5,-5 5,5 -5,5",
    "0,-7 7,0 0,7 -7,0",
    "0,8 7,-5 -7,-5",
    "8,0 -5,7 -5,-7",
    "6,0 4,4 0,6 -4,4 -6,0 -4,-4 0,-6 4,-4",
    "-6,-6 6,-6 -6,6 6,6",
    "-8,0 5,7 5,-7",
];

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) colour: &'static str,
    pub(super) marker: &'static str,
}

/// The styles of these names, in order. A strategy keeps its own, whichever others are plotted.
pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Style> {
    let known = dungeon_game::strategies(dungeon_game::Options::default());
    let mut others = known.len()..;
    let style = |name| {
        let index = known.iter().position(|it| it.name() == name).or_else(|| others.next());
        let index = index.unwrap_or_default();
        Style { colour: COLOURS[index % COLOURS.len()], marker: MARKERS[index % MARKERS.len()] }
    };
    names.map(style).collect()
}
