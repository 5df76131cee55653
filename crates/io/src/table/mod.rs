//! Lines of numbers: tables, matrices, and the input of online judges.
//!
//! They are read in stages, each of which knows only those before it:
//!
//! 1. `cutter` cuts each `line` into cells, under a `notation` and a `dialect`.
//! 2. `block` tells `titles` from rows, and sees whether the rows make one grid.
//! 3. `labels` takes off a header and an index, or `sizes` finds the cases of a judge.
//! 4. `choice` takes the one reading that fits, or warns, or refuses.

mod block;
mod choice;
mod cutter;
mod dialect;
mod labels;
mod line;
mod notation;
mod sizes;
mod titles;

use block::Block;
use cutter::Cutter;
use dialect::DIALECTS;
use notation::{LISTS, Notation, PLAIN};

use crate::Format::{self, Cases, Rows, Sized};
use crate::reading::Tally;
use crate::text::Text;
use crate::token::Token;
use crate::{Cause, Doubt, Result, arithmetic};

/// Reads a held text with plain numbers, or else in the first dialect that fits. The flag says
/// whether enough rows were read to rule out that the text is prose.
pub(crate) fn read(text: &mut Text, format: Option<Format>, skip: bool) -> (Result<Tally>, bool) {
    let formats = &format.map_or(vec![Rows, Sized, Cases], |only| vec![only]);
    let notation = if format == Some(Rows) { &LISTS } else { &PLAIN };
    let attempt = |text: &mut Text, dialect| {
        let mut block = Block::default();
        let gathered = gather(&mut block, Cutter { text, notation, dialect }, formats, skip);
        (gathered.and_then(|()| choice::choose(formats, &mut block)), block)
    };
    let ((plain, Block { height, .. }), mut failure) = (attempt(text, None), None);
    for dialect in DIALECTS {
        let is_open = plain.as_ref().is_err_and(|error| !error.is_final()) && text.rewind();
        if !is_open || !text.ahead().is_ok_and(|head| head.iter().any(u8::is_ascii_digit)) {
            break;
        }
        match attempt(text, Some(dialect)) {
            (_, block) if block.dressed == 0 || !dialect.separators.contains(&block.separator) => {}
            (Err(error), block) => failure = failure.or((block.separator != 0).then_some(error)),
            (found, _) => return (found, true),
        }
    }
    (failure.map_or(plain, Err), height > 1)
}

fn gather(block: &mut Block, mut cutter: Cutter, formats: &[Format], skip: bool) -> Result<()> {
    loop {
        let (line, (end, length)) = cutter.line(&mut block.numbers)?;
        if skip && block.skipped.is_none() && line.width > 0 {
            block.skipped = Some(line);
        } else {
            block.add(line, cutter.text, cutter.notation.labelled)?;
        }
        match block.height {
            0 => block.numbers.clear(),
            _ => choice::check(formats, block)?,
        }
        cutter.text.advance(length);
        if end == Token::End {
            return block.end();
        }
    }
}

/// Reads every matrix, which is a table between a start and an end mark, amid any other text.
pub(crate) fn read_matrices(text: &mut Text) -> Result<Tally> {
    let mut all = Tally::default();
    loop {
        text.skip_until(|byte| matches!(byte, b'[' | b'{' | b'%' | b'#'))?;
        let (before, ahead) = text.around()?;
        let is_glued = before.last().is_some_and(u8::is_ascii_alphanumeric);
        match (Notation::opening(before, ahead), before.trim_ascii_end().last(), ahead) {
            (_, _, []) => return Ok(all),
            (_, _, [b'%' | b'#', ..]) if !is_glued => text.skip_line()?,
            (Some(_), Some(b'['), _) => return Err(text.fault(Cause::MixedDepth, 1)),
            (Some((notation, length)), previous, _) => {
                let is_operand = matches!(previous, Some(b'+' | b'-' | b'*' | b'/'));
                text.advance(length);
                let mut block = Block::default();
                gather(&mut block, Cutter { text, notation, dialect: None }, &[Rows], false)?;
                all.add(labels::take_off(&mut block, notation.labelled)?)?;
                let is_computed = is_operand || arithmetic::follows(text.ahead()?);
                block.doubts.extend(is_computed.then_some(Doubt::Arithmetic));
                all.doubts.append(&mut block.doubts);
            }
            _ => text.advance(1),
        }
    }
}
