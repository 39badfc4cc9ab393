use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Locale;

/// Each message's key and the variables that it uses.
fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let resource = fluent_syntax::parser::parse(locale.catalogue().source)
        .unwrap_or_else(|(_, errors)| panic!("{locale:?}: {errors:?}"));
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
    let english = messages(Locale::ENGLISH);
    for locale in Locale::all() {
        assert_eq!(messages(locale), english, "{locale:?}");
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Locale::ENGLISH);
    let said = code.split(concat!("say", "!(")).skip(1).filter_map(|call| {
        call.split_once(',')
            .filter(|_| !call.starts_with('@'))?
            .1
            .trim_start()
            .strip_prefix('"')?
            .split('"')
            .next()
    });
    let missing: Vec<_> = said.filter(|key| !english.contains_key(key)).collect();
    // The keys of these families are put together at run time.
    let is_computed = |key: &str| {
        [
            "category-",
            "difficulty-",
            "setting-",
            "slash-",
            "option-",
            "team-",
            "group-",
            "topic-",
            "name-",
            "value-",
        ]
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
    for locale in Locale::all() {
        for key in messages(locale).into_keys() {
            let limit = match key.split('-').next() {
                Some("button" | "form" | "topic" | "name" | "group") if key != "form-late" => 45,
                Some("slash" | "option") => 100,
                _ => continue,
            };
            assert!(locale.message(key, None).chars().count() <= limit, "{locale:?} {key}");
        }
    }
}

#[test]
fn counts_take_each_languages_plural() {
    let points = |code: &str, n: usize| {
        Locale::of(code.parse().unwrap())
            .message("points", Some(&FluentArgs::from_iter([("n", n)])))
    };
    assert_eq!([1, 2].map(|n| points("en", n)), ["1 point", "2 points"]);
    assert_eq!([0, 2].map(|n| points("fr", n)), ["0 point", "2 points"]);
    assert_eq!(
        [1, 3, 11, 21].map(|n| points("ru", n)),
        ["1 очко", "3 очка", "11 очков", "21 очко"]
    );
}

#[test]
fn a_language_has_its_own_name_and_one_in_each_catalogue() {
    let [german, ukrainian] = ["de", "uk"].map(|code| code.parse().unwrap());
    assert_eq!([german, ukrainian].map(super::own_name), ["Deutsch", "українська"]);
    assert_eq!(Locale::of(german).language_name(ukrainian), "Ukrainisch");
}
