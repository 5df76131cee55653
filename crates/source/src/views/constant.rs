//! Numbers, and the names for infinity.

use super::Piece;
use crate::tokens::Kind;

const HUGE: &str = "inf Infinity INFINITY INT_MAX LONG_MAX LLONG_MAX MAX MAX_VALUE MAX_SAFE_INTEGER \
    POSITIVE_INFINITY maxsize maxint MaxInt MaxInt32 MaxInt64 'inf' \"inf\"";
const HUGELY_NEGATIVE: &str = "INT_MIN LONG_MIN LLONG_MIN MIN MIN_VALUE MIN_SAFE_INTEGER \
    NEGATIVE_INFINITY MinInt MinInt32 MinInt64 '-inf' \"-inf\"";

/// Such as `7`, `-1`, `10**9`, `1 << 30` or `INT_MAX`.
#[derive(Clone, Copy)]
pub(crate) struct Constant<'a> {
    /// With any minus sign.
    pub(crate) whole: Piece<'a>,
    /// Roughly what it comes to.
    pub(crate) value: f64,
}

impl<'a> Piece<'a> {
    pub(crate) fn constant(self) -> Option<Constant<'a>> {
        if self.before().is_unary("-") || self.before().is("** <<") {
            return None;
        }
        let (first, sign) = if self.is_unary("-") { (self.after(), -1.0) } else { (self, 1.0) };
        let (operator, second) = (first.after(), first.after().after());
        let (last, size) = match (number(first), operator.text(), number(second)) {
            (Some(base), "**", Some(power)) => (second, base.powf(power)),
            (Some(base), "<<", Some(shift)) => (second, base * shift.exp2()),
            (Some(size), ..) => (first, size),
            (None, ..) => named_infinity(first)?,
        };
        Some(Constant { whole: self.through(last), value: sign * size })
    }
}

fn number(token: Piece) -> Option<f64> {
    if token.kind() != Kind::Number {
        return None;
    }
    let text = token.text().replace(['_', '\''], "").to_lowercase();
    let digits = text.split(['i', 'u', 'l']).next()?;
    let hex = digits.strip_prefix("0x").and_then(|it| u32::from_str_radix(it, 16).ok());
    hex.map(f64::from).or(digits.parse().ok())
}

/// Such as `Integer.MAX_VALUE` or `float('inf')`, but no other call that is given one.
fn named_infinity(first: Piece<'_>) -> Option<(Piece<'_>, f64)> {
    let is_call = first.is("(") || first.call().is_some() && !first.is("float");
    let operand = first.operand().filter(|it| it.len() <= 4 && !is_call)?;
    if operand.mentions(HUGE) {
        Some((operand, f64::MAX))
    } else {
        operand.mentions(HUGELY_NEGATIVE).then_some((operand, f64::MIN))
    }
}

impl Constant<'_> {
    pub(crate) fn is_term(self) -> bool {
        self.whole.before().is_binary("+ - * / // % >>") || self.whole.after().is("+ - *")
    }

    /// Whether something is tested for being above or below it.
    pub(crate) fn is_compared(self) -> bool {
        self.whole.before().is("< <= > >=")
    }

    /// Whether it is in an index, or in the bounds of a loop.
    pub(crate) fn is_position(self) -> bool {
        self.whole.parent().is_some_and(|open| open.index().is_some())
            || self.whole.is_inside("range for")
            || self.whole.after().is(".. ..=")
    }
}
