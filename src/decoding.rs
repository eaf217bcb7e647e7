//! The one place where the bytes of a user's file, or of a file's name, become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// An encoding from before Unicode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodePage {
    /// What a Czech or Slovak Windows uses for the names in a zip. Browsers do not know it.
    Cp852,
    Other(&'static Encoding),
}

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The code page that it seemed to be in, where it is not Unicode and none was named.
    pub guess: Option<&'static str>,
}

/// Reads UTF-8, or UTF-16 with its byte order mark. All else is in the `named` code page.
pub fn decode(bytes: &[u8], named: Option<CodePage>) -> Decoded<'_> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let found = detector.guess(Some(b"cz"), Utf8Detection::Allow);
    let is_unicode = found == UTF_8 || Encoding::for_bom(bytes).is_some();
    let text = match named.filter(|_| !is_unicode) {
        Some(CodePage::Cp852) => yore::code_pages::CP852.decode(bytes),
        Some(CodePage::Other(encoding)) => encoding.decode(bytes).0,
        None => found.decode(bytes).0,
    };
    Decoded { text, guess: (!is_unicode && named.is_none()).then(|| found.name()) }
}

impl std::str::FromStr for CodePage {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<CodePage, Self::Err> {
        if ["cp852", "ibm852"].iter().any(|known| label.eq_ignore_ascii_case(known)) {
            return Ok(CodePage::Cp852);
        }
        let known = Encoding::for_label_no_replacement(label.as_bytes());
        known.map(CodePage::Other).ok_or("try cp852, cp1250, cp1252, latin2 or macintosh")
    }
}
