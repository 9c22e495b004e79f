//! Text files as editors and operating systems save them.

use crate::error::{Error, Result};
use crate::words::Text;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and else Latin-1. Line ends become `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    // Text with no mark gives itself away as UTF-16 by the zero half of its line ends and ASCII characters.
    let zeros_at =
        |parity: usize| bytes.iter().skip(parity).step_by(2).take(4096).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros_at(1) > 0 && zeros_at(0) == 0 => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_at(0) > 0 && zeros_at(1) == 0 => utf16(bytes, u16::from_be_bytes)?,
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(cause) if cause.error_len().is_none() && !bytes[..cause.valid_up_to()].is_ascii() => {
                return Err(cut_off());
            }
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    // DOS ends a file with control-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
        return Err(Error::input(Text::NotReadable));
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n"))
}

fn cut_off() -> Error {
    Error::input(Text::CutCharacter)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, []) = bytes.as_chunks() else { return Err(cut_off()) };
    Ok(char::decode_utf16(pairs.iter().copied().map(unit)).map(|c| c.unwrap_or('\u{fffd}')).collect())
}
