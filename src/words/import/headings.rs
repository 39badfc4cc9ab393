//! The rows that are about a list rather than in it: titles, sections and the header.

use super::marker;
use super::rows::{self, Row};
use super::separator::DELIMITERS;
use crate::engine::folding::Folding;

// These names are written as `Folding::spelling` gives them.
const WORD_NAMES: &str = "word words term terms phrase phrases vocab vocabulary wordlist \
    spellingword spellingwords spellinglist palabra palabras termino frase vocabulario wort worter \
    begriff vokabel vokabeln mot mots terme vocabulaire palavra palavras termo слово слова";
/// These name the words' column only beside a name for the clues'.
const ANSWER_NAMES: &str = "answer answers solution front respuesta antwort losung reponse resposta ответ \
    parola woord slowo kelime ord sana slovo";
const CLUE_NAMES: &str = "clue clues hint hints definition definitions meaning description \
    translation question back pista pistas definicion significado traduccion pregunta hinweis tipp \
    bedeutung ubersetzung frage indice traduction dica definicao traducao pergunta подсказка \
    определение значение перевод вопрос indizio definizione traduzione aanwijzing betekenis vertaling \
    podpowiedz definicja tlumaczenie ipucu tanim anlam ledtrad vihje napoveda підказка";
const LANGUAGES: &str = "english spanish german french portuguese russian italian latin ingles \
    espanol deutsch englisch spanisch franzosisch francais anglais portugues русский английский \
    dutch polish turkish swedish norwegian danish finnish czech greek ukrainian arabic hebrew \
    persian hindi chinese japanese korean";
const TITLE_WORDS: &str = "words vocab vocabulary wordlist palabras vocabulario vokabeln \
    wortliste wortschatz lernworter mots vocabulaire palavras слова";
/// With a number after them, these start a section.
const PARTS: &str = "week unit lesson chapter list grade semana unidad leccion woche lektion \
    kapitel semaine lecon chapitre unidade licao неделя урок";

/// A header is looked for among this many rows at the top.
const HEADER_ROWS: usize = 8;
const MAX_TITLE_ROWS: usize = 3;
/// Anything longer is no title or name, and is not worth comparing.
const MAX_HEADING_BYTES: usize = 120;

/// The columns that a header names.
#[derive(Clone, Copy, Default)]
pub struct Names {
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

/// The separator that the top of the file gives away, by a `sep=` line or a header.
pub fn separator(text: &str) -> Option<char> {
    text.lines().filter(|line| !rows::is_blank(line)).take(HEADER_ROWS).find_map(|line| {
        let declared = line.trim_matches('"').strip_prefix("sep=");
        DELIMITERS.into_iter().find(|&delimiter| {
            let cells: Vec<_> = line.split(delimiter).take(rows::MAX_CELLS).collect();
            declared.is_some_and(|rest| rest.starts_with(delimiter))
                || (!rows::is_comment(line) && both_names(&cells, is_name).is_some())
        })
    })
}

/// Whether a row is a heading wherever it stands: a comment, `Animals:` or `Week 3`.
pub fn is_section(row: &Row<'_>) -> bool {
    let text = row.text.trim_end_matches(DELIMITERS).trim_end_matches([' ', '*', '_']);
    let is_part = || {
        let (name, rest) = text.trim_start_matches([' ', '*']).split_once(' ')?;
        Some(is_name(name, PARTS) && rest.parse::<u32>().is_ok())
    };
    row.cells.is_empty() || (row.filled() == 1 && (text.ends_with(':') || is_part() == Some(true)))
}

/// How many rows stand above the entries, and the names in the last of them if it is a header.
pub fn top(rows: &[Row<'_>]) -> (usize, Option<Names>) {
    let mut near_top = rows.iter().take(HEADER_ROWS).enumerate();
    let certain = near_top.find_map(|(n, row)| Some((n, both_names(&row.cells, is_name)?)));
    let titles = (1..=MAX_TITLE_ROWS).find(|&n| has_title(rows, n)).unwrap_or(0);
    // Further down, "word" is just a word.
    let likely = || [titles, 0].into_iter().find_map(|n| Some((n, likely_names(rows.get(n)?)?)));
    match certain.or_else(likely) {
        Some((n, names)) if n >= titles || names.clue.is_some() => (n + 1, Some(names)),
        _ => (titles, None),
    }
}

pub fn names_a_word(name: &str) -> bool {
    is_name(name, WORD_NAMES) || is_name(name, ANSWER_NAMES)
}

pub fn names_a_clue(name: &str) -> bool {
    is_name(name, CLUE_NAMES)
}

fn is_name(cell: &str, names: &str) -> bool {
    cell.len() <= MAX_HEADING_BYTES && {
        let name = Folding::default().spelling(cell.split(['(', '/']).next().unwrap_or(cell));
        names.split_whitespace().any(|known| known == name)
    }
}

/// Whether a cell is a name with one more word, as in `Spanish word`.
fn has_name(cell: &str, names: &str) -> bool {
    let words = || cell.split([' ', '_']).filter(|word| !word.is_empty());
    words().count() <= 2 && words().any(|word| is_name(word, names))
}

fn both_names(cells: &[&str], matches: fn(&str, &str) -> bool) -> Option<Names> {
    let clue = cells.iter().position(|cell| matches(cell, CLUE_NAMES))?;
    let find = |names| (0..cells.len()).find(|&n| n != clue && matches(cells[n], names));
    Some(Names { word: Some(find(WORD_NAMES).or_else(|| find(ANSWER_NAMES))?), clue: Some(clue) })
}

/// What a first row names, if it reads as a header: `Word`, `Animal,Hint`, `English,Spanish`.
fn likely_names(row: &Row<'_>) -> Option<Names> {
    let find = |names| row.cells.iter().position(|cell| is_name(cell, names));
    // "word, a unit of language" is an entry: column names are short.
    let is_short = row.cells.iter().all(|cell| cell.split_whitespace().nth(3).is_none());
    let languages = row.cells.iter().filter(|cell| is_name(cell, LANGUAGES)).count();
    let names = Names { word: find(WORD_NAMES), clue: find(CLUE_NAMES).filter(|&n| n > 0) };
    let is_header = is_short && (names.word.or(names.clue).is_some() || languages > 1);
    both_names(&row.cells, has_name).or(is_header.then_some(names))
}

/// Whether the first `n` rows are a title: by what they say, or by not looking like the rest.
fn has_title(rows: &[Row<'_>], n: usize) -> bool {
    let Some((top @ [.., last], body @ [first, _, ..])) = rows.split_at_checked(n) else {
        return false;
    };
    let text = |row: &Row<'_>| row.cell(row.filled_from(0).next().unwrap_or(0)).into_owned();
    let is_small = |row: &Row<'_>| text(row).starts_with(char::is_lowercase);
    let is_marked = |row: &Row<'_>| marker::split(&text(row)).is_some();
    let has_clue = |row: &Row<'_>| row.filled() > 1;
    // "Week 3: Animals" may have been cut like an entry.
    let stands_apart = first.after_gap && !is_small(last);
    if n == 1 && (!has_clue(last) || stands_apart) && reads_as_title(last.text) {
        return true;
    }
    if top.iter().any(is_marked) || (top.iter().any(has_clue) && body.iter().any(has_clue)) {
        return false;
    }
    let only_gap = || !body[1..].iter().any(|row| row.after_gap) || body.iter().all(is_small);
    let is_wordy = text(last).contains(' ') && !is_small(last);
    (stands_apart && body.len() > n && only_gap())
        || body.iter().all(is_marked)
        || (body.iter().all(has_clue) && (is_wordy || (body.len() > 2 && !is_small(last))))
        || (is_wordy && is_name(first.text, WORD_NAMES))
}

/// Whether a line is like `Spelling words` or `Unit 3: Animals`.
fn reads_as_title(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().take(12).collect();
    let is_part = |pair: &[&str]| {
        is_name(pair[0], PARTS) && pair[1].starts_with(|c: char| c.is_ascii_digit())
    };
    words.len() > 1
        && (words.iter().any(|word| is_name(word, TITLE_WORDS)) || words.windows(2).any(is_part))
}
