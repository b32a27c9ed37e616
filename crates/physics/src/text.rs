//! Turns a text file's bytes into text, whichever way it was saved.

use std::borrow::Cow;

/// Decodes UTF-8 or, given its byte-order mark, UTF-16. Anything else is taken as Latin-1.
///
/// Drops the mark, and the NUL and Ctrl-Z padding that some Windows tools leave at the end.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let padding = ['\0', '\x1a'];
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| -> String {
        let units = body.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let mut text = match bytes {
        [0xFF, 0xFE, body @ ..] => utf16(body, u16::from_le_bytes),
        [0xFE, 0xFF, body @ ..] => utf16(body, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => return text.trim_start_matches('\u{feff}').trim_end_matches(padding).into(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    text.truncate(text.trim_end_matches(padding).len());
    text.into()
}

/// Each line and its number from 1, whether lines end in LF, CR LF or CR alone.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(|line| line.trim_end_matches('\r')))
}
