//! A shortcut for short whole numbers, which are nearly all of a large file.
//!
//! Lengths and signs are random in real dungeons, so eight bytes are treated at once, with no branch
//! on either. Whatever the shortcut declines is left to the general rules.

const ONES: u64 = 0x0101_0101_0101_0101;

/// Takes the rooms that follow the one between `behind` and `ahead`, for as long as each stands
/// between two `separator`s and is padded like it. It gives the number of bytes up to the last.
pub(crate) fn run(behind: &[u8], ahead: &[u8], separator: u8, rooms: &mut Vec<i32>) -> usize {
    let Some(bytes) = ahead.strip_prefix(&[separator]) else { return 0 };
    let padded = separator != b' ' && behind.ends_with(b" ");
    let mut taken = 0;
    // The separators are found first, so that reading a room does not wait for the room before it.
    while let Some(window) = bytes[taken..].first_chunk::<{ 64 + 16 }>()
        && let mut ends @ 1.. = positions(window, separator)
    {
        let mut start = 0;
        while ends != 0 {
            let (first, end) = (start + usize::from(padded), ends.trailing_zeros() as usize);
            match short_room(&window[first..], end.wrapping_sub(first)) {
                Some(room) if !padded || window[start] == b' ' => rooms.push(room),
                _ => return taken + start,
            }
            (start, ends) = (end + 1, ends & (ends - 1));
        }
        taken += start;
    }
    taken
}

/// A bit for each of the first 64 bytes that is `wanted`.
fn positions(bytes: &[u8], wanted: u8) -> u64 {
    let flags: [u8; 64] = std::array::from_fn(|at| u8::from(bytes[at] == wanted));
    let gathered = |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
}

/// The room that starts here, and its length. The caller must see that nothing sticks to its end.
pub(crate) fn room(bytes: &[u8]) -> Option<(i32, usize)> {
    let digits = u64::from_le_bytes(*bytes.first_chunk()?) ^ (0x30 * ONES);
    let length = (not_digits(digits) & !0xff).trailing_zeros() as usize / 8;
    Some((short_room(bytes, length)?, length))
}

/// The top bit of each byte that is above 9.
fn not_digits(digits: u64) -> u64 {
    (digits.wrapping_add(0x76 * ONES) | digits) & (0x80 * ONES)
}

/// The number in the first `length` bytes. A leading zero is declined, as it may be part of `1,000`.
fn short_room(bytes: &[u8], length: usize) -> Option<i32> {
    const SMALLEST: [i32; 8] = [0, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let sign = usize::from(*bytes.first()? == b'-');
    let last = length.wrapping_sub(sign + 1);
    let smallest = *SMALLEST.get(last)?;
    let word = u64::from_le_bytes(*bytes[sign..].first_chunk()?);
    let digits = (word ^ (0x30 * ONES)) << (56 - 8 * last);
    // Join neighbouring digits into pairs, the pairs into fours, and those into one number.
    let value = (digits.wrapping_mul(10 * 0x100 + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let value = (value.wrapping_mul(100 * 0x1_0000 + 1) >> 16) & 0x0000_ffff_0000_ffff;
    let value = (value.wrapping_mul(10_000 * 0x1_0000_0000 + 1) >> 32) as i32;
    let room = std::hint::select_unpredictable(sign == 1, value.wrapping_neg(), value);
    (not_digits(digits) == 0 && value >= smallest).then_some(room)
}
