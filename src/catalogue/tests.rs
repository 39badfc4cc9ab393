use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::{message, source};
use crate::language::Language;

/// Each message's key and the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let resource = fluent_syntax::parser::parse(source(language))
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let keyed = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, variables(&message.value?))),
        _ => None,
    });
    keyed.collect()
}

fn variables(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let in_element = |element: &PatternElement<&'static str>| match element {
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => [id.name].into(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).collect()
        }
        _ => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_catalogue_has_the_same_keys_and_variables() {
    let english = messages(Language::En);
    for &language in Language::VARIANTS {
        assert_eq!(messages(language), english, "{language:?}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Language::En);
    let said = code.split(concat!("say", "!(")).skip(1).filter_map(|call| {
        call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
    });
    let missing: Vec<_> = said.filter(|key| !english.contains_key(key)).collect();
    // The keys of these families are put together at run time.
    let is_computed = |key: &str| {
        ["category-", "difficulty-", "language-", "setting-", "slash-", "option-"]
            .iter()
            .any(|family| key.starts_with(family))
    };
    let unused: Vec<_> = english
        .keys()
        .filter(|key| !is_computed(key) && !code.contains(&format!("\"{key}\"")))
        .collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
}

#[test]
fn labels_fit_discords_limits() {
    for &language in Language::VARIANTS {
        for key in messages(language).into_keys() {
            let limit = match key.split('-').next() {
                Some("button" | "form") if key != "form-late" => 45,
                Some("slash" | "option") => 100,
                _ => continue,
            };
            assert!(message(language, key, None).chars().count() <= limit, "{language:?} {key}");
        }
    }
}

#[test]
fn counts_take_each_languages_plural() {
    let points =
        |language, n: usize| message(language, "points", Some(&FluentArgs::from_iter([("n", n)])));
    assert_eq!([1, 2].map(|n| points(Language::En, n)), ["1 point", "2 points"]);
    assert_eq!([0, 2].map(|n| points(Language::Fr, n)), ["0 point", "2 points"]);
    assert_eq!(
        [1, 3, 11, 21].map(|n| points(Language::Ru, n)),
        ["1 очко", "3 очка", "11 очков", "21 очко"]
    );
}
