//! Between bytes and text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EncoderResult, Encoding, SHIFT_JIS, UTF_8};

use super::WriteError;
use super::reader::Family;

/// Text from bytes that come with no word of their encoding, such as a name in a ZIP archive.
///
/// The encoding is detected, so the more text there is, the surer the result.
///
/// ```
/// assert_eq!(narikin_kifu::decode(b"Jo\xe3o em S\xe3o Paulo.psn"), "João em São Paulo.psn");
/// assert_eq!(narikin_kifu::decode(b"\x96\xbc\x90\x6c\x90\xed.kif"), "名人戦.kif");
/// assert_eq!(narikin_kifu::decode("竜王戦.kif".as_bytes()), "竜王戦.kif");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes, None).decode(bytes).0
}

/// `country` is a top-level domain, by which the detector knows what language to expect.
fn detect(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country, Utf8Detection::Allow)
}

/// A record file's text. Its declaration or its format's specification decides, else the detector.
pub(super) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    // Text that is pasted or saved again keeps its old declaration, so UTF-8 speaks for itself,
    // even in a file that stops within a character.
    match str::from_utf8(bytes) {
        Ok(text) => return text.into(),
        Err(error) if error.error_len().is_none() => return String::from_utf8_lossy(bytes),
        Err(_) => {}
    }
    let text = SHIFT_JIS.decode(bytes).0;
    match (declared(&text), Family::of(&text)) {
        (Some(encoding), _) if encoding != UTF_8 => encoding.decode(bytes).0,
        (None, Some(Family::Kif)) => text,
        // CSA 2.2 specifies Japanese in the writer's own encoding, which is Shift_JIS or EUC-JP.
        (None, Some(Family::Csa)) => detect(bytes, Some(b"jp")).decode(bytes).0,
        _ => decode(bytes),
    }
}

/// What a first line such as `#KIF version=2.0 encoding=Shift_JIS` or `'CSA encoding=UTF-8` says.
fn declared(text: &str) -> Option<&'static Encoding> {
    let line = text.trim_start().lines().next().filter(|line| line.starts_with(['#', '\'']))?;
    let label = line.split_whitespace().find_map(|word| word.strip_prefix("encoding="))?;
    // The declaration has just been read as ASCII, so the file is not in UTF-16.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

/// Characters that code page 932 lacks, and the nearest that it has.
const LOOK_ALIKES: [(char, char); 6] =
    [('☗', '▲'), ('☖', '△'), ('〜', '～'), ('−', '－'), ('¥', '￥'), ('‾', '￣')];

/// A text in Shift_JIS, and whether any character had to change for it.
pub(super) fn shift_jis(text: &str) -> Result<(Vec<u8>, bool), WriteError> {
    let nearest = |c| LOOK_ALIKES.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    let fitted: String = text.chars().map(nearest).collect();
    let mut bytes = Vec::with_capacity(2 * fitted.len() + 2);
    let mut encoder = SHIFT_JIS.new_encoder();
    match encoder.encode_from_utf8_to_vec_without_replacement(&fitted, &mut bytes, true).0 {
        EncoderResult::Unmappable(c) => Err(WriteError::Unencodable(c)),
        _ => Ok((bytes, fitted != text)),
    }
}
