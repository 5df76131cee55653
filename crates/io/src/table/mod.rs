//! Lines of numbers: tables, matrices, and the input of online judges.
//!
//! They are read in stages, each of which knows only those before it:
//!
//! 1. `cutter` cuts each `line` into cells, under a `notation` and a `dialect`.
//! 2. `block` tells `titles` from rows, notes the `gaps`, and sees whether the rows make one grid.
//! 3. `edges` takes off a header and an index, and suspects more; or `sizes` finds cases.
//! 4. `choice` takes the one reading that fits, or asks.

mod block;
mod choice;
mod cutter;
mod dialect;
mod edges;
mod gaps;
mod line;
mod notation;
mod sizes;
mod titles;

use block::Block;
use cutter::Cutter;
use dialect::DIALECTS;
use notation::{LISTS, Notation, PLAIN};

use crate::Format::{Brackets, Rows};
use crate::text::Text;
use crate::token::Token;
use crate::{Cause, Reader, Reading, Result, touch};

/// Reads a held text with plain numbers, or else in the first dialect that fits; if the reader has
/// a decimal mark, its dialects come first. The flag says whether enough rows were read to rule out
/// that the text is prose.
pub(crate) fn read(text: &mut Text, reader: Reader) -> (Result<Reading>, bool) {
    let notation = if reader.format == Some(Rows) { &LISTS } else { &PLAIN };
    let mark = reader.decimal_comma.map(|is_comma| if is_comma { b',' } else { b'.' });
    let mut order: Vec<_> =
        DIALECTS.iter().filter(|it| mark.is_none_or(|mark| it.decimal == mark)).map(Some).collect();
    order.insert(if mark.is_some() { order.len() } else { 0 }, None);

    let (mut plain_error, mut dialect_error, mut has_rows) = (None, None, false);
    for dialect in order {
        if !text.rewind() {
            break;
        }
        let mut block = Block::new(reader, notation);
        let result = gather(&mut block, Cutter { text, reader, notation, dialect, dressed: 0 });
        match (dialect, result) {
            (Some(it), _) if block.dressed == 0 || !it.separators.contains(&block.separator) => {}
            (Some(_), Err(error)) if !error.is_final() => {
                dialect_error = dialect_error.or((block.separator != 0).then_some(error));
            }
            (None, Err(error)) if !error.is_final() => {
                (plain_error, has_rows) = (Some(error), block.height > 1);
            }
            (_, result) => return (result, true),
        }
    }
    (Err(dialect_error.or(plain_error).unwrap_or(Cause::Nothing.into())), has_rows)
}

fn gather(block: &mut Block, mut cutter: Cutter) -> Result<Reading> {
    loop {
        let (line, (end, length)) = cutter.line(&mut block.numbers)?;
        block.add(line, cutter.text)?;
        match block.height {
            0 => block.numbers.clear(),
            _ => choice::check(block)?,
        }
        cutter.text.advance(length);
        if end == Token::End {
            return block.end().and_then(|()| choice::choose(block));
        }
    }
}

/// Reads every matrix, which is a table between a start and an end mark, amid any other text.
pub(crate) fn read_matrices(text: &mut Text, reader: Reader) -> Result<Reading> {
    let (mut all, mut doubt) = (Reading::default(), None);
    loop {
        text.skip_until(|byte| matches!(byte, b'[' | b'{' | b'%' | b'#'));
        let (before, ahead) = text.around();
        let is_glued = before.last().is_some_and(u8::is_ascii_alphanumeric);
        match (Notation::opening(before, ahead), before.trim_ascii_end().last(), ahead) {
            (_, _, []) => break,
            (_, _, [b'%' | b'#', ..]) if !is_glued => text.skip_line(),
            (Some(_), Some(b'['), _) => return Err(text.fault(Cause::MixedDepth, 1)),
            (Some((notation, length)), ..) => {
                let (left, is_used) = touch::left(text, true);
                text.advance(length);
                let cutter = Cutter { text, reader, notation, dialect: None, dressed: 0 };
                all.add(gather(&mut Block::new(reader, notation), cutter)?.dungeons.remove(0))?;
                let closer = usize::from(!is_used && text.ahead().starts_with(b")"));
                doubt = doubt.or(left).or(touch::right(text, closer, true));
            }
            _ => text.advance(1),
        }
    }
    match doubt.filter(|_| reader.format.is_none()) {
        Some(doubt) => Err(doubt.offer([reader.format(Brackets)])),
        None => Ok(all),
    }
}
