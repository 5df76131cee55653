//! The types of number in a `.npy` file, and their exact conversion to rooms.

use crate::Cause;

#[derive(Clone, Copy, Debug)]
pub(super) struct Element {
    /// The letter that numpy uses: `i`, `u` or `f`.
    kind: u8,
    pub(super) size: usize,
    big_endian: bool,
}

impl Element {
    /// The type that a `descr` such as `<i4` names.
    pub(super) fn named(descr: &str) -> Option<Self> {
        let &[order @ (b'<' | b'>' | b'|' | b'='), kind, size] = descr.as_bytes() else {
            return None;
        };
        let big_endian = order == b'>' || order == b'=' && cfg!(target_endian = "big");
        let known =
            matches!((kind, size), (b'i' | b'u', b'1') | (b'i' | b'u' | b'f', b'2' | b'4' | b'8'));
        known.then(|| Self { kind, size: usize::from(size - b'0'), big_endian })
    }

    pub(super) fn is_native_i32(self) -> bool {
        (self.kind, self.size) == (b'i', 4) && self.big_endian == cfg!(target_endian = "big")
    }

    /// Converts `bytes` into `rooms`, or gives the index of the first value that is no room.
    pub(super) fn convert(self, bytes: &[u8], rooms: &mut [i32]) -> Result<(), (usize, Cause)> {
        match (self.kind, self.size) {
            (b'i', 1) => self.each(bytes, rooms, |bytes| integer(i8::from_le_bytes(bytes))),
            (b'i', 2) => self.each(bytes, rooms, |bytes| integer(i16::from_le_bytes(bytes))),
            (b'i', 4) => self.each(bytes, rooms, |bytes| integer(i32::from_le_bytes(bytes))),
            (b'i', _) => self.each(bytes, rooms, |bytes| integer(i64::from_le_bytes(bytes))),
            (b'u', 1) => self.each(bytes, rooms, |bytes| integer(u8::from_le_bytes(bytes))),
            (b'u', 2) => self.each(bytes, rooms, |bytes| integer(u16::from_le_bytes(bytes))),
            (b'u', 4) => self.each(bytes, rooms, |bytes| integer(u32::from_le_bytes(bytes))),
            (b'u', _) => self.each(bytes, rooms, |bytes| integer(u64::from_le_bytes(bytes))),
            (_, 2) => self.each(bytes, rooms, |bytes| whole(half(u16::from_le_bytes(bytes)))),
            (_, 4) => self.each(bytes, rooms, |bytes| whole(f32::from_le_bytes(bytes).into())),
            _ => self.each(bytes, rooms, |bytes| whole(f64::from_le_bytes(bytes))),
        }
    }

    fn each<const N: usize>(
        self,
        bytes: &[u8],
        rooms: &mut [i32],
        from_le_bytes: impl Fn([u8; N]) -> Result<i32, Cause>,
    ) -> Result<(), (usize, Cause)> {
        for (index, (room, &(mut bytes))) in rooms.iter_mut().zip(bytes.as_chunks().0).enumerate() {
            if self.big_endian {
                bytes.reverse();
            }
            *room = from_le_bytes(bytes).map_err(|cause| (index, cause))?;
        }
        Ok(())
    }
}

fn integer<T: TryInto<i32> + ToString + Copy>(value: T) -> Result<i32, Cause> {
    value.try_into().map_err(|_| Cause::OutOfRange(value.to_string()))
}

#[expect(clippy::cast_possible_truncation, clippy::float_cmp, reason = "it must match exactly")]
fn whole(value: f64) -> Result<i32, Cause> {
    match value as i32 {
        room if f64::from(room) == value => Ok(room),
        _ if value.is_nan() => Err(Cause::NotANumber("nan".into())),
        i32::MIN | i32::MAX => Err(Cause::OutOfRange(format!("{value:?}"))),
        _ => Err(Cause::Fraction(format!("{value:?}"))),
    }
}

/// The value of a 16-bit float: a sign, five bits of exponent and ten of fraction.
fn half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let size = match exponent {
        0 => fraction * 2_f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2_f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}
