//! The tokens of code and prose, one at a time, without white space and comments.

use super::group::{Group, is_key};
use crate::number::starts_like_a_number;
use crate::text::Text;
use crate::token::{self, Token};
use crate::{Cause, ReadError, Result};

/// Stands for a token that has been dealt with, but whose place may still be needed.
pub(super) const SPENT: Token = Token::Mark(b' ');

/// The headings in a judge's result pane, where a grid that the solution printed is no dungeon.
const PRINTED: &[&str] = &["Stdout", "stdout", "STDOUT", "Standard Output", "标准输出"];
const OTHERS: &[&str] = &["Input", "Last Executed Input", "Output", "Expected", "输入", "输出"];

pub(super) struct Cursor<'t, 'a> {
    /// It stands at the start of the current token.
    pub(super) text: &'t mut Text<'a>,
    pub(super) token: Token,
    pub(super) length: usize,
    /// Inside double quotes, `#` and `//` start no comment.
    pub(super) in_string: bool,
    /// Whether to pass over what a judge's pane shows as printed.
    pub(super) skips_printing: bool,
}

impl Cursor<'_, '_> {
    /// Moves to the next token, and says whether it is on a new line.
    pub(super) fn step(&mut self, in_prose: bool) -> Result<bool> {
        self.text.advance(self.length);
        if in_prose && self.token == Token::Word && !self.in_string {
            // Letters never matter in prose, so a long text is passed quickly.
            self.text.skip_until(|byte| !byte.is_ascii_alphabetic() && byte != b' ');
        }
        let mut is_new_line = false;
        loop {
            let (behind, ahead) = self.text.around();
            // In prose, neither `Example #1` nor `https://` starts a comment.
            let is_link = behind.ends_with(b":") || matches!(ahead, [b'#', b'0'..=b'9', ..]);
            let is_text = self.in_string || in_prose && is_link;
            match token::next(ahead) {
                (Token::Mark(b' ' | b'\t'), length) => self.text.advance(length),
                (Token::Mark(b'\n'), length) => {
                    (is_new_line, self.in_string) = (true, false);
                    self.text.advance(length);
                    if in_prose {
                        self.skip_printing();
                    }
                }
                (Token::Comment, _) if !is_text => self.text.skip_line(),
                (Token::BlockComment, _) if !self.in_string => self.skip_block_comment()?,
                next => {
                    let whole = token::wrapped_number(ahead).or_else(|| array_type(behind, ahead));
                    (self.token, self.length) = whole.unwrap_or(next);
                    self.in_string ^= self.token == Token::Mark(b'"');
                    return Ok(is_new_line);
                }
            }
        }
    }

    /// At the start of a line: if it heads what was printed, passes on to the pane's next heading.
    pub(super) fn skip_printing(&mut self) {
        if self.skips_printing && is_heading(self.text.ahead(), PRINTED) {
            while !self.text.ahead().is_empty() && !is_heading(self.text.ahead(), OTHERS) {
                self.text.skip_line();
                self.text.skip_until(|byte| !byte.is_ascii_whitespace());
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<()> {
        let unclosed = self.text.fault(Cause::CutOff("/*"), 2);
        self.text.advance(2);
        while !matches!(self.text.ahead(), [] | [b'*', b'/', ..]) {
            self.text.advance(1);
        }
        self.text.ahead().first().ok_or(unclosed)?;
        self.text.advance(2);
        Ok(())
    }

    /// The spelling of the current token, and the text after it.
    pub(super) fn split(&self) -> (&[u8], &[u8]) {
        self.text.ahead().split_at(self.length)
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.token, Token::Word | Token::Mark(b'"' | b'\'' | b'|'))
    }

    /// Whether the token could be part of a name before a row, such as `std::vector<int>`.
    pub(super) fn is_name(&self) -> bool {
        let word = self.split().0;
        self.is_word() && !(starts_like_a_number(word) || is_key(word) || word.starts_with(b".."))
    }

    pub(super) fn fault(&self, cause: impl Into<Cause>) -> ReadError {
        self.text.fault(cause, self.length)
    }

    /// The error for a token that has no place in a list. A room gets the cause `for_room`.
    pub(super) fn misfit(&self, list: Group, for_room: Cause) -> ReadError {
        self.fault(match (self.token, self.split()) {
            (Token::End, _) | (_, (b"-", [])) => Cause::CutOff(list.opener),
            (Token::Room(_), _) => for_room,
            (Token::Mark(b'[' | b'{' | b'(') | SPENT, _) => Cause::MixedDepth,
            (Token::Mark(closer @ (b']' | b'}' | b')')), _) => Cause::Unmatched(closer.into()),
            (Token::Mark(b','), _) => Cause::EmptyCell,
            (token, (word, _)) => token::complaint(token, word),
        })
    }
}

fn is_heading(line: &[u8], headings: &[&str]) -> bool {
    let line = line[..line.len().min(100)].trim_ascii_start();
    let rest = headings.iter().find_map(|heading| line.strip_prefix(heading.as_bytes()));
    rest.is_some_and(|it| matches!(it, [] | [b'\r' | b'\n' | b':', ..] | [b' ', b'\r' | b'\n', ..]))
}

/// The brackets of a type, as in `new int[]{`, `[][]int{` or `Array[Int](`, taken as one word.
fn array_type(behind: &[u8], ahead: &[u8]) -> Option<(Token, usize)> {
    let inside = ahead.strip_prefix(b"[")?;
    let size = inside.iter().take(20).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_named = behind.last().is_some_and(|&it| it.is_ascii_alphanumeric() || it == b']');
    let is_type = match inside[size..].strip_prefix(b"]")? {
        [b'{' | b'(', ..] | [b' ', b'{', ..] => is_named,
        [b'[' | b'A'..=b'Z' | b'a'..=b'z', ..] => size == 0,
        _ => size == 0 && is_named,
    };
    is_type.then_some((Token::Word, size + 2))
}
