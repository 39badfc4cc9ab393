//! What a letter is, and whether its accents count.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

/// Unicode's classes for the vowel signs of Telugu, Thai, Lao and Tibetan. Other scripts' have 0.
const VOWEL_CLASSES: [u8; 8] = [0, 84, 91, 103, 118, 129, 130, 132];
const TONE_CLASSES: [u8; 2] = [107, 122];

/// Whether `c` is a letter of any script. An accent or a vowel sign goes with the letter before it.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_combining_mark(c)
}

/// Whether `c` is a vowel sign, as in Tamil `பு`, or a tone mark of Thai or Lao. Unlike an accent, an
/// answer has to have it right.
pub fn is_vowel_sign(c: char) -> bool {
    let class = canonical_combining_class(c);
    is_combining_mark(c)
        && (TONE_CLASSES.contains(&class) || (c.is_alphabetic() && VOWEL_CLASSES.contains(&class)))
}

/// Whether a plain letter finds its accented forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Accents {
    #[default]
    Loose,
    Strict,
}
