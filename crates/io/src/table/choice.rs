//! The last stage: the one place where readings are weighed against each other.
//!
//! A reading is taken only if nothing casts a doubt on it, or its format was chosen.

use std::mem::take;

use super::block::Block;
use super::{edges, sizes, titles};
use crate::Format::{self, Blocks, Brackets, Cases, Rows, Sized};
use crate::{Cause, ReadError, Reader, Reading, Result};

const SIZE: Cause = Cause::Doubt("the first line may be a size, with rooms missing or left over");
const COUNT: Cause = Cause::Doubt("the first line may count cases, of which some are missing");
const DIVIDED: Cause = Cause::Doubt("this line may divide one dungeon from the next");
const MARK: Cause = Cause::Doubt("numbers such as 1.000 or 1,000 may be one, or a thousand");
const HEADER: Cause = Cause::Doubt("this line may be a header");
const INDEX: Cause = Cause::Doubt("the first column may label the rows");
const FOOTER: Cause = Cause::Doubt("the last line may hold totals");
const LAST_COLUMN: Cause = Cause::Doubt("the last column may hold totals or labels");

fn allows(block: &Block, format: Format) -> bool {
    let is_rows = block.is_matrix || block.reader.format == Some(Blocks);
    if is_rows { format == Rows } else { block.reader.format.is_none_or(|it| it == format) }
}

fn is_table(block: &Block) -> bool {
    allows(block, Rows) && block.flaw.is_none()
}

/// Ends the reading early once no format can fit, whatever follows.
pub(super) fn check(block: &mut Block) -> Result<()> {
    let may_fit = |format| allows(block, format) && sizes::may_fit(format, block);
    if is_table(block) || may_fit(Sized) || may_fit(Cases) { Ok(()) } else { Err(complaint(block)) }
}

pub(super) fn choose(block: &mut Block) -> Result<Reading> {
    // No size or label has a plus sign, and so a table can say that it has neither.
    let is_signed = is_table(block) && block.top[0].first_byte == b'+';
    let formats = || [Sized, Cases].into_iter().filter(|&it| allows(block, it) && !is_signed);
    let mut fits: Vec<_> =
        formats().filter_map(|it| Some((it, sizes::split(it, 2, block).ok()?))).collect();
    let is_resembled = formats().any(|it| Some(it) == sizes::resembled(block));
    let may_be_cut = fits.is_empty() && is_resembled && block.reader.format.is_none();
    if fits.is_empty() {
        fits.extend(formats().find_map(|it| Some((it, sizes::squares(it, block)?))));
    }
    let doubt = match fits.len() + usize::from(is_table(block)) {
        0 => return Err(complaint(block)),
        1 if !may_be_cut => None,
        1 => Some(if is_table(block) { SIZE } else { COUNT }.at(block.top[0].start.clone())),
        _ => Some(Cause::AMBIGUOUS.into()),
    };
    match doubt.map(|doubt| doubt.offer(fits.iter().map(|it| block.reader.format(it.0)))) {
        doubt if is_table(block) => rows(block, Vec::from_iter(doubt), is_signed),
        Some(doubt) => Err(doubt),
        None => sizes::dungeons(take(&mut block.numbers), &fits[0].1),
    }
}

/// The block as a table. Of several doubts the first is told, with the ways through all of them.
fn rows(block: &mut Block, mut doubts: Vec<ReadError>, is_signed: bool) -> Result<Reading> {
    let (numbers, in_rows) = (take(&mut block.numbers), block.doubt.take());
    let (reader, tables) = (block.reader, edges::tables(block, numbers)?);
    let (table, start) = (&tables[0], || block.top[0].start.clone());
    let marks = [false, true].map(|comma| Reader { decimal_comma: Some(comma), ..reader });
    // Numbers that need a dialect have no reading "as written".
    let is_open = reader.decimal_comma.is_none() && (reader.format.is_none() || block.dressed > 0);
    if is_open && !block.is_matrix && block.fits_both_marks() {
        doubts.push(MARK.at(start()).offer(marks));
    }
    if reader.format.is_none() {
        let split = table.may_be_one_column().then(|| Cause::SPLIT.at(start()));
        doubts.extend(in_rows.or(split).or_else(|| titles::doubt(block)).map(|it| it.offer(marks)));
        if block.gaps.divisions().next().is_some() {
            doubts.push(DIVIDED.at(block.gaps.place.clone()).offer([reader.format(Blocks)]));
        }
    }
    if reader.format.is_none() && block.labelled && !(is_signed && table.names.is_empty()) {
        // Without a title or a header, sums are an accident.
        let is_titled = block.first_row == 1 || block.skipped.is_some() || !block.titles.is_empty();
        let mut suspect = |is_likely, doubt: ReadError, other| {
            doubts.extend((is_likely && other != reader).then(|| doubt.offer([other])));
        };
        suspect(table.may_have_header(), HEADER.at(start()), reader.skip_header(true));
        let index = INDEX.at(block.top[block.first_row].start.clone());
        suspect(table.may_have_index(), index, Reader { skip_index: true, ..reader });
        if is_titled {
            suspect(table.may_have_footer(), FOOTER.into(), Reader { skip_footer: true, ..reader });
            let narrower = Reader { skip_last_column: true, ..reader };
            suspect(table.may_have_last_column(), LAST_COLUMN.into(), narrower);
        }
    }
    let as_written = reader.format.unwrap_or(if block.is_matrix { Brackets } else { Rows });
    match doubts.into_iter().reduce(|first, next| first.offer(next.readers().to_vec())) {
        Some(doubt) => Err(doubt.offer_first(reader.format(as_written))),
        None => Reading::of(tables.into_iter().map(|table| table.grid)),
    }
}

/// When nothing fits, speaks of the format that the text was most likely meant to have.
fn complaint(block: &mut Block) -> ReadError {
    let flaw = block.flaw.take().filter(|_| allows(block, Rows));
    let meant = block.reader.format.or_else(|| sizes::resembled(block));
    match meant.map(|format| (format, sizes::split(format, 2, block))) {
        Some((format @ (Sized | Cases), Err(why))) if allows(block, format) => {
            let nor = flaw.map(|flaw| format!(". Nor is it a table: {flaw}")).unwrap_or_default();
            Cause::Other(format!("read as `{}`, {why}{nor}", format.name())).into()
        }
        _ => flaw.unwrap_or_else(|| Cause::Nothing.into()),
    }
}
