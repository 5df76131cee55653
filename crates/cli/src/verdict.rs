//! What `check` found, in words for the solution's author.

use std::io::{self, Write};

use dungeon_game::{Dungeon, Proof};
use dungeon_judge::{Answer, Failure, Verdict};
use dungeon_pitfalls::Recognised;

use crate::draw;
use crate::output::{BAD, BOLD, GOOD, paragraph};

const LEFTOVER_STATE: &str = "Something outlives a call: a static or global memo, a class attribute, a mutable default argument, or memory that is read before it is set. Judges send many dungeons through one process, so create it inside the function. Alone in the test box, the line below will pass.";

const EVERY_ROUTE: &str = "\
Your time grows with the number of routes, so it looks as if you try every route. Remember each
room's answer. If you have a memo, see that its key is only (row, col), and that it is not copied
on each call.

  Watch a memo:   dungeon explain --strategy memo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  Read next:      docs/course/04-the-memo.md, in the repository";

const NO_NUMBER: &str = "That is no whole number. Is a `return` missing, has infinity leaked in, or is an array read past its end?";

const NO_NAME: &str = "\
Your answers match no known pitfall. Look for:

  - a table that is filled from the top left (docs/course/02-three-ideas-that-fail.md)
  - arithmetic on infinity, which overflows: take the min first, and subtract afterwards
  - rows that are all one list, as `[[0] * n] * m` makes them
  - an index that is off by one, or rows and columns exchanged";

pub(crate) fn report(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let size =
        |Failure { dungeon, .. }: &Failure| format!("{} x {}", dungeon.rows(), dungeon.cols());
    match verdict {
        Verdict::Accepted { dungeons, .. } => writeln!(
            out,
            "{GOOD}Accepted.{GOOD:#} Right on all {dungeons} dungeons, from 1 x 1 to 200 x 200."
        )?,
        Verdict::CompileError { message, .. } => {
            writeln!(out, "{BAD}It does not compile or load.{BAD:#}\n\n{message}")?;
        }
        Verdict::WrongAnswer { failure, got, mistake, clue, .. } => {
            let (size, Failure { dungeon, expected, .. }) = (size(failure), failure);
            writeln!(
                out,
                "{BAD}Wrong answer.{BAD:#} On this {size} dungeon you answer {got}, and the right answer is {expected}.\n"
            )?;
            // A route refutes an answer that is too high, and the deaths one that is too low.
            let too_low = matches!(got, Answer::Number(got) if got < expected);
            let refute = if too_low { draw::proof } else { draw::route };
            refute(out, dungeon, &Proof::of(dungeon))?;
            writeln!(out)?;
            match (got, mistake) {
                (Answer::Other(_), _) => paragraph(out, NO_NUMBER)?,
                (_, Some(mistake)) => named(out, *mistake, dungeon)?,
                (_, None) => unnamed(out, *clue, dungeon)?,
            }
        }
        Verdict::LeftoverState { failure, got, .. } => {
            let did = got.as_ref().map_or("fail".into(), |got| format!("answer {got}"));
            let (size, expected) = (size(failure), failure.expected);
            writeln!(
                out,
                "{BAD}Leftover state.{BAD:#} After other dungeons you {did} on a {size} dungeon, but in a fresh\nprocess you rightly answer {expected}.\n"
            )?;
            paragraph(out, LEFTOVER_STATE)?;
        }
        Verdict::TimeLimit { failure, limit, tries_every_route, flooding, .. } => {
            let (size, limit) = (size(failure), limit.as_secs_f64());
            let advice = match failure.dungeon.area() {
                _ if *tries_every_route => EVERY_ROUTE,
                _ if *flooding => {
                    "It was printing a great deal. Take the debugging output away, and look for a loop that never ends."
                }
                ..100 => "On so small a dungeon, look for a loop that never ends.",
                _ => "Look for work that is repeated for each room, or for each point of health.",
            };
            writeln!(
                out,
                "{BAD}Time limit.{BAD:#} No answer within {limit} s, first at {size}.\n\n{advice}"
            )?;
        }
        Verdict::Crash { failure, message, .. } => {
            writeln!(out, "{BAD}Crash{BAD:#} on a {} dungeon.\n\n{message}", size(failure))?;
        }
        _ => writeln!(out, "{}", verdict.name())?,
    }
    verdict.failure().map_or(Ok(()), |failure| {
        writeln!(out, "\nTo paste into the judge's test box:\n\n{}", failure.dungeon)
    })
}

/// The dungeon as a command's argument, if it is short enough for one.
fn argument(dungeon: &Dungeon) -> Option<String> {
    (dungeon.area() <= 40).then(|| format!("'{dungeon}'"))
}

fn named(out: &mut impl Write, mistake: Recognised, dungeon: &Dungeon) -> io::Result<()> {
    let Recognised { pitfall, constant, .. } = mistake;
    let (name, idea, notes) = (pitfall.name(), pitfall.solver().about().idea, pitfall.notes());
    let constant =
        constant.map(|value| format!(", in your case about {value}")).unwrap_or_default();
    writeln!(out, "Your answers match the pitfall {BOLD}{name}{BOLD:#}: {idea}{constant}.\n")?;
    paragraph(out, &format!("{} {}", notes.fails, notes.repair))?;
    // With other constants or tie-breaks, the built-in pitfall may get their dungeon right.
    let input = argument(dungeon).filter(|_| pitfall.is_defeated_by(dungeon));
    let input = input.as_deref().unwrap_or("  # on a dungeon of its own");
    writeln!(out, "\n  Watch it fail:  dungeon explain --pitfall {name} {input}")?;
    writeln!(out, "  Read next:      {}, in the repository", notes.lesson)
}

fn unnamed(out: &mut impl Write, clue: Option<&str>, dungeon: &Dungeon) -> io::Result<()> {
    match clue {
        Some(clue) => paragraph(out, clue)?,
        None => writeln!(out, "{NO_NAME}")?,
    }
    let input = argument(dungeon);
    let input = input.as_deref().unwrap_or("FILE   # with the dungeon below in FILE");
    writeln!(out, "\nCompare your own values with the right ones:\n\n  dungeon explain {input}")
}
