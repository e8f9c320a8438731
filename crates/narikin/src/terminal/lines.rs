//! Lines of input, however they were saved: any line ending, in UTF-8, UTF-16 or Shift_JIS.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE};

/// In bytes. A move takes a dozen.
pub const MAX_LINE: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// It is refused at once, and the rest of it is skipped.
    TooLong,
}

pub struct Lines<R> {
    input: R,
    /// Known once the first bytes have come.
    utf16: Option<Option<&'static Encoding>>,
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input, utf16: None, skipping: false }
    }

    /// The next line that is not empty; `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<Input>> {
        if self.utf16.is_none() {
            let start = self.input.fill_buf()?;
            if start.is_empty() {
                return Ok(None);
            }
            let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
            self.utf16 = Some(marked.filter(|&it| it == UTF_16LE || it == UTF_16BE));
        }
        let utf16 = self.utf16.flatten();
        let mut bytes = Vec::new();
        let unit = &mut [0; 2][..if utf16.is_some() { 2 } else { 1 }];
        loop {
            match self.input.read_exact(unit) {
                Err(error) if error.kind() != ErrorKind::UnexpectedEof => return Err(error),
                Err(_) if bytes.is_empty() => return Ok(None),
                Err(_) => break,
                Ok(()) => {}
            }
            let low = match (utf16 == Some(UTF_16BE), &*unit) {
                (true, &[0, low]) | (false, &[low, 0] | &[low]) => low,
                _ => 0,
            };
            match low {
                b'\r' | b'\n' if bytes.is_empty() => self.skipping = false,
                b'\r' | b'\n' => break,
                _ if self.skipping => {}
                _ if bytes.len() >= MAX_LINE => {
                    self.skipping = true;
                    return Ok(Some(Input::TooLong));
                }
                _ => bytes.extend_from_slice(unit),
            }
        }
        Ok(Some(Input::Text(match (utf16, str::from_utf8(&bytes)) {
            (None, Ok(text)) => text.to_owned(),
            (encoding, _) => encoding.unwrap_or(SHIFT_JIS).decode(&bytes).0.into_owned(),
        })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Input> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        // In UTF-16, 上 holds the byte of a line feed.
        let text = "７六歩\r\n\r\n3c3d\r５八金上\nresign";
        let expected =
            ["７六歩", "3c3d", "５八金上", "resign"].map(|it| Input::Text(it.to_owned()));
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        assert_eq!(lines(text.as_bytes()), expected);
        assert_eq!(lines(&SHIFT_JIS.encode(text).0), expected);
        assert_eq!(lines(&Vec::from_iter(units().flat_map(u16::to_le_bytes))), expected);
        assert_eq!(lines(&Vec::from_iter(units().flat_map(u16::to_be_bytes))), expected);
    }

    #[test]
    fn a_long_line_is_refused_once_and_spoils_no_other() {
        let text = "x".repeat(3 * MAX_LINE) + "7g7f\n2g2f\n";
        assert_eq!(lines(text.as_bytes()), [Input::TooLong, Input::Text("2g2f".to_owned())]);
    }
}
