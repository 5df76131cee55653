//! A colour and a marker for each line, so that nothing is told by colour alone.

use plotters::style::RGBColor;

/// Okabe and Ito's colour-blind-safe colours, with black for their faint yellow, and then some of
/// Paul Tol's.
const COLOURS: [u32; 12] = [
    0x00_00_00, 0xcc_79_a7, 0xe6_9f_00, 0x00_72_b2, 0xd5_5e_00, 0x56_b4_e9, 0x00_9e_73, 0x88_22_55,
    0x99_99_33, 0x33_22_88, 0x88_88_88, 0x11_77_33,
];
#[rustfmt::skip]
const MARKERS: [&[(i32, i32)]; 9] = [
    &[(-2, -7), (2, -7), (2, -2), (7, -2), (7, 2), (2, 2), (2, 7), (-2, 7), (-2, 2), (-7, 2), (-7, -2), (-2, -2)],
    &[(0, -8), (7, 5), (-7, 5)],
    &[(-5, -5), (5, -5), (5, 5), (-5, 5)],
    &[(0, -7), (7, 0), (0, 7), (-7, 0)],
    &[(0, 8), (7, -5), (-7, -5)],
    &[(8, 0), (-5, 7), (-5, -7)],
    &[(6, 0), (4, 4), (0, 6), (-4, 4), (-6, 0), (-4, -4), (0, -6), (4, -4)],
    &[(-6, -6), (6, -6), (-6, 6), (6, 6)],
    &[(-8, 0), (5, 7), (5, -7)],
];

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) colour: RGBColor,
    pub(super) marker: &'static [(i32, i32)],
}

/// The styles of these names, in order. A strategy keeps its own, whichever others are plotted.
pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Style> {
    let known = dungeon_game::strategies(dungeon_game::Options::default());
    let mut others = known.len()..;
    let style = |name| {
        let index = known.iter().position(|it| it.name() == name).or_else(|| others.next());
        let index = index.unwrap_or_default();
        let [_, red, green, blue] = COLOURS[index % COLOURS.len()].to_be_bytes();
        Style { colour: RGBColor(red, green, blue), marker: MARKERS[index % MARKERS.len()] }
    };
    names.map(style).collect()
}
