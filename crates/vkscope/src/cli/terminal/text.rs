//! Small values as text.

use std::ffi::OsStr;
use std::fmt::{self, Display, Formatter, Write};

use indicatif::HumanCount;

/// Shows text that came from a capture or a file name without letting it steer the terminal.
pub struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(Escaper(out), "{}", self.0)
    }
}

struct Escaper<'a, 'b>(&'a mut Formatter<'b>);

impl Write for Escaper<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| {
            let changes_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            match letter.is_control() || changes_direction {
                true => letter.escape_default().fmt(self.0),
                false => self.0.write_char(letter),
            }
        })
    }
}

/// `1 frame`, `2,000 frames`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// `3`, or `3.7` for a part.
pub fn draw_number(index: u32, part: Option<u32>) -> String {
    part.map_or(index.to_string(), |part| format!("{index}.{part}"))
}

/// `870 ns`, `12.3 us`, `4.56 ms`.
pub fn duration(nanoseconds: f64) -> String {
    let (unit, size) = [("s", 1e9), ("ms", 1e6), ("us", 1e3)]
        .into_iter()
        .find(|(_, size)| nanoseconds >= *size)
        .unwrap_or(("ns", 1.0));
    let number = nanoseconds / size;
    format!("{number:.*} {unit}", usize::from(number < 100.0) + usize::from(number < 10.0))
}

/// A word as it must be typed into a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), Into::into)
}

/// `512x512`, or `64x64x16`.
pub fn extent([width, height, depth]: [u32; 3]) -> String {
    if depth == 1 { format!("{width}x{height}") } else { format!("{width}x{height}x{depth}") }
}

/// `VK_IMAGE_USAGE_TRANSFER_SRC_BIT` as `transfer src`.
pub fn plain_name(name: &str, prefix: &str) -> String {
    name.trim_start_matches(prefix).replace("_BIT", "").replace('_', " ").to_lowercase()
}

/// `VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR` as `closest hit`.
pub fn stage_word(name: &str) -> String {
    plain_name(name.split("_BIT").next().unwrap_or(name), "VK_SHADER_STAGE_")
}

/// `1.3.239`
pub fn api_version(version: u32) -> String {
    use ash::vk::{api_version_major, api_version_minor, api_version_patch};
    format!("{}.{}.{}", api_version_major(version), api_version_minor(version), api_version_patch(version))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out_and_letters_are_kept() {
        assert_eq!(Escaped("größe\x1b[2J\r\u{9b}\u{202e}").to_string(), r"größe\u{1b}[2J\r\u{9b}\u{202e}");
    }
}
