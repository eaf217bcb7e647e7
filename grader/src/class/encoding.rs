//! Text from Windows, which often does not say how it is encoded.

use encoding_rs::{Encoding, WINDOWS_1250};

/// The upper half of code page 852, which `encoding_rs` lacks.
const CP852: &str = "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐\
    └┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u{ad}˝˛ˇ˘§÷¸°¨˙űŘř■\u{a0}";
const LOCAL_LETTERS: &str = "áäčďéěíĺľňóôŕřšťúůýžöüÁČĎÉÍĽŇÓŘŠŤÚŽ";

/// An encoding from before Unicode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Legacy {
    /// What a Czech or Slovak Windows uses for the names in a zip.
    Cp852,
    Other(&'static Encoding),
}

impl Legacy {
    /// The one of the two Czech and Slovak code pages that gives more of their letters.
    pub fn guess(bytes: &[u8]) -> Legacy {
        let letters = |legacy: &Legacy| {
            legacy.decode(bytes).chars().filter(|&letter| LOCAL_LETTERS.contains(letter)).count()
        };
        std::cmp::max_by_key(Legacy::Cp852, Legacy::Other(WINDOWS_1250), letters)
    }

    pub fn name(self) -> &'static str {
        match self {
            Legacy::Cp852 => "cp852",
            Legacy::Other(encoding) => encoding.name(),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Legacy::Other(encoding) => encoding.decode(bytes).0.into_owned(),
            Legacy::Cp852 => {
                let table: Vec<char> = ('\0'..='\x7f').chain(CP852.chars()).collect();
                bytes.iter().map(|&byte| table[usize::from(byte)]).collect()
            }
        }
    }
}

impl std::str::FromStr for Legacy {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Legacy, Self::Err> {
        if ["cp852", "ibm852"].iter().any(|known| label.eq_ignore_ascii_case(known)) {
            return Ok(Legacy::Cp852);
        }
        let known = Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Legacy::Other).ok_or("try cp852, cp1250, cp1252, latin2 or macintosh")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_two_code_pages_apart() {
        for bytes in [b"Ji\xfd\xa1 \xe6\x9castn\xec", b"Ji\xf8\xed \x8a\x9dastn\xfd"] {
            assert_eq!(Legacy::guess(bytes).decode(bytes), "Jiří Šťastný");
        }
        assert_eq!(Legacy::Cp852.decode(b"\xff"), "\u{a0}");
    }
}
