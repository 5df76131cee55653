//! What the search has found, in words: one line at a time.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use dungeon_game::Dungeon;
use dungeon_game::io::printable_lines;
use dungeon_source::{Fix, Form};

use crate::Part::{self, Prose, Verbatim};
use crate::ladder::Kind;
use crate::search::Search;

/// Kinds of dungeon that a change may put right, the one that says most first.
const KINDS: [(&str, Kind); 5] = [
    ("tiny dungeon", |_| true),
    ("single row and single column", |it| it.rows() == 1 || it.cols() == 1),
    ("single row", |it| it.rows() == 1),
    ("single column", |it| it.cols() == 1),
    ("single room", |it| it.area() == 1),
];

/// A hint with one of these words would mislead on lists.
const OF_GRIDS: [&str; 10] =
    ["health", "potion", "demon", "knight", " he ", "route", "ways", "move", "row ", "column"];
const ANY_HINT: &str =
    "Say in words what this line should do. Then work it out by hand on the dungeon above.";

/// Changes to some lines, and what they achieve.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The line to look at first, counted from 1.
    pub line: usize,
    /// Each line that changes: its number, and its whole text as it should read.
    pub fix: Vec<(usize, String)>,
    pub(crate) edits: Fix,
    pub(crate) reach: Reach,
    /// Those lines as they are.
    before: Vec<String>,
    text: String,
    columns: Range<usize>,
    hint: &'static str,
    /// Whether all the changes are one edit.
    is_one_edit: bool,
    /// How the slip on the first line shows, if the verdict's dungeon does not show it.
    evidence: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Passes,
    /// It is right until this dungeon gets no answer in time.
    TooSlow(Dungeon),
    /// It is right on the ladder's dungeons of this kind.
    Only(&'static str),
}

impl Repair {
    /// The first line is that whose edit alone puts right the earliest dungeon of the ladder.
    pub(crate) fn new(
        form: &Form,
        search: &Search,
        fix: &Fix,
        reach: Reach,
        failed: &Dungeon,
    ) -> Self {
        let (parts, ladder) = (fix.parts(), &search.ladder);
        let first_mended = |without: &Fix, with: &Fix| {
            let (without, with) = (&search.node(without)?.outcomes, &search.node(with)?.outcomes);
            let is_mended =
                |&rung: &usize| !ladder.is_right(without, rung) && ladder.is_right(with, rung);
            (0..without.len()).find(is_mended).map(|rung| (rung, without[rung].clone()))
        };
        let alone = parts
            .iter()
            .filter_map(|(own, _)| Some((first_mended(&Fix::default(), own)?, own, "")));
        let last = parts.iter().filter_map(|(own, others)| {
            Some((first_mended(others, fix)?, own, "Suppose that the other changes are made. "))
        });
        let shown =
            alone.min_by_key(|((rung, _), ..)| *rung).or(last.min_by_key(|((rung, _), ..)| *rung));
        let first = shown.as_ref().map_or(fix, |(_, own, _)| own);
        let evidence = shown.clone().filter(|_| parts.len() > 1).and_then(|((rung, got), _, supposing)| {
            let (dungeon, expected) = (&ladder.dungeons[rung], ladder.expected[rung]);
            let got = got.map_or("gives no answer".into(), |got| format!("answers {got}"));
            (dungeon != failed || !supposing.is_empty()).then(|| {
                format!("{supposing}On {dungeon} it {got}. With a change here it rightly answers {expected}.")
            })
        });

        let (line, columns) = first.place(&form.original);
        let text = |line| form.line(line).unwrap_or_default().to_owned();
        let (edits, fix) = (fix.clone(), fix.lines(&form.original));
        let before = fix.iter().map(|(line, _)| text(*line)).collect();
        let is_off_topic =
            search.are_lists() && OF_GRIDS.iter().any(|it| first.hint().contains(it));
        let hint = if is_off_topic { ANY_HINT } else { first.hint() };
        let is_one_edit = parts.len() == 1;
        let text = text(line);
        Self { line, fix, edits, reach, before, text, columns, hint, is_one_edit, evidence }
    }

    /// A likely edit of one line, with which the solution masters a kind of dungeon that it did not.
    pub(crate) fn partial(form: &Form, search: &Search, failed: &Dungeon) -> Option<Self> {
        let own = &search.node(&Fix::default())?.outcomes;
        let likely = search.gains.iter().filter(|it| it.fix.is_one_likely_edit());
        // Lists have only the first kind.
        let kinds = KINDS.into_iter().take(if search.are_lists() { 1 } else { KINDS.len() });
        let mut unmastered = kinds.filter(|(_, kind)| !search.ladder.masters(own, *kind));
        unmastered.find_map(|(name, kind)| {
            let mastering = likely.clone().filter(|it| search.ladder.masters(&it.outcomes, kind));
            let best = mastering.min_by_key(|it| std::cmp::Reverse(it.ground()))?;
            Some(Self::new(form, search, &best.fix, Reach::Only(name), failed))
        })
    }

    pub(crate) fn report(&self, show_fix: bool) -> Vec<Part> {
        let text = self.text.trim_start();
        let margin = self.text.len() - text.len();
        let columns = [self.columns.start, self.columns.end].map(|it| it.saturating_sub(margin));
        let mark = AnnotationKind::Primary.span(columns[0]..columns[1].max(columns[0]));
        let line = Snippet::source(text).line_start(self.line).annotation(mark);
        let picture = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(line)]);
        let claim = self.claim();
        let hunk = |((line, new), old): (&(usize, String), &String)| {
            format!("@@ line {line} @@\n-{old}\n+{}", new.replace('\n', "\n+"))
        };
        let hunks: Vec<_> = self.fix.iter().zip(&self.before).map(hunk).collect();
        let fix = printable_lines(&hunks.join("\n"));

        let mut parts = vec![Verbatim(printable_lines(&format!("{claim}\n{picture}")))];
        parts.extend(self.evidence.clone().map(Prose));
        parts.push(if show_fix { Verbatim(fix) } else { Part::Hint { hint: self.hint, fix } });
        if let Reach::TooSlow(dungeon) = &self.reach {
            let (rows, cols) = (dungeon.rows(), dungeon.cols());
            parts.push(Prose(format!(
                "It is then still too slow: it gives no answer in time on a {rows} x {cols} dungeon."
            )));
        }
        parts
    }

    fn claim(&self) -> String {
        let effect = match self.reach {
            Reach::Passes => "pass".into(),
            Reach::TooSlow(_) => "right on every small dungeon that was tried".into(),
            Reach::Only(kind) => format!("right on every {kind} that was tried"),
        };
        match self.fix[..] {
            [(line, _)] if line == self.line && self.is_one_edit => {
                format!("One change on this line makes it {effect}:")
            }
            _ if self.is_one_edit => {
                format!("A change to this, and to where it is used, makes it {effect}:")
            }
            [_] => format!("Changes on this one line make it {effect}. Start here:"),
            _ => format!(
                "Changes on {} lines make it {effect}. Start with this one:",
                self.fix.len()
            ),
        }
    }
}
