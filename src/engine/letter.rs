//! What a letter is, and whether its accents count.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::char::canonical_combining_class;

/// Whether `c` is a letter of any script. Accents that stand alone are not.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && canonical_combining_class(c) == 0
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
