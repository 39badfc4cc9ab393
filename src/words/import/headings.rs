//! The rows that are about a list rather than in it: titles, sections and the header.

use super::marker;
use super::rows;
use super::separator::DELIMITERS;
use super::table::Row;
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
    определение описание значение перевод вопрос indizio definizione traduzione aanwijzing betekenis vertaling \
    podpowiedz definicja tlumaczenie ipucu tanim anlam ledtrad vihje napoveda підказка";
const LANGUAGES: &str = "english spanish german french portuguese russian italian latin ingles \
    espanol deutsch englisch spanisch franzosisch francais anglais portugues русский английский \
    dutch polish turkish swedish norwegian danish finnish czech greek ukrainian arabic hebrew \
    persian hindi chinese japanese korean";
/// These often head a column, but can be entries too.
const SUBJECTS: &str = "name category topic country capital state city element symbol title \
    author animal sound singular plural infinitive present past synonym antonym example";
const TITLE_WORDS: &str = "words vocab vocabulary wordlist palabras vocabulario vokabeln \
    wortliste wortschatz lernworter mots vocabulaire palavras слова";
/// With a number after them, these start a section.
const PARTS: &str = "week unit lesson chapter list grade semana unidad leccion woche lektion \
    kapitel semaine lecon chapitre unidade licao неделя урок";

/// A header is looked for among this many rows at the top.
pub const HEADER_ROWS: usize = 8;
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
pub fn is_section(row: &Row) -> bool {
    let text = row.text();
    let text = text.trim_end_matches(DELIMITERS).trim_end_matches([' ', '*', '_']);
    let is_part = || {
        let (name, rest) = text.trim_start_matches([' ', '*']).split_once(' ')?;
        Some(is_name(name, PARTS) && rest.parse::<u32>().is_ok())
    };
    row.cells.is_empty()
        || (row.filled().count() == 1 && (text.ends_with(':') || is_part() == Some(true)))
}

/// What stands above the entries.
pub struct Top {
    /// How many rows that is.
    pub height: usize,
    pub has_header: bool,
    /// False if the last of them only looks unlike the entries.
    pub is_sure: bool,
}

pub fn top(rows: &[&Row]) -> Top {
    let names_both = |row: &&Row| both_names(&row.texts(), is_name).is_some();
    if let Some(header) = rows.iter().take(HEADER_ROWS).position(names_both) {
        return Top { height: header + 1, has_header: true, is_sure: true };
    }
    let titles = (1..=MAX_TITLE_ROWS).find(|&n| has_title(rows, n)).unwrap_or(0);
    // Further down, "word" is just a word.
    let (is_sure, has_header) = match rows.get(titles..) {
        // In a list of languages, the first row is like all the others.
        Some([first, second, ..])
            if is_name(first.cell(0), LANGUAGES) && is_name(second.cell(0), LANGUAGES) =>
        {
            (true, false)
        }
        Some([first, ..]) if is_familiar_header(first) => (true, true),
        Some([first, rest @ ..]) if has_a_name(first) || is_unlike(first, rest) => (false, true),
        _ => (true, false),
    };
    Top { height: titles + usize::from(has_header), has_header, is_sure }
}

/// The columns that a header names.
pub fn names(header: &[&str]) -> Names {
    let find = |names| header.iter().position(|cell| is_name(cell, names));
    let alone = || Names { word: find(WORD_NAMES).or(find(ANSWER_NAMES)), clue: find(CLUE_NAMES) };
    both_names(header, is_name).or(both_names(header, has_name)).unwrap_or_else(alone)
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

/// Such as `Word`, `Spanish word,Short definition` or `English,Spanish`.
fn is_familiar_header(row: &Row) -> bool {
    let filled: Vec<&str> = row.filled().map(|column| row.cell(column)).collect();
    match filled[..] {
        [only] => is_name(only, WORD_NAMES),
        [first, second] if is_name(first, LANGUAGES) && is_name(second, LANGUAGES) => true,
        _ => both_names(&filled, has_name).is_some(),
    }
}

/// Such as `Animal,Hint`. Names are short, so `word,a unit of language` is an entry.
fn has_a_name(row: &Row) -> bool {
    let (texts, known) = (row.texts(), [WORD_NAMES, CLUE_NAMES, LANGUAGES]);
    row.filled().count() > 1
        && texts.iter().all(|cell| cell.split_whitespace().nth(3).is_none())
        && (texts.iter().any(|cell| known.iter().any(|names| is_name(cell, names)))
            || texts.iter().filter(|cell| is_name(cell, SUBJECTS)).count() > 1)
}

/// Whether some column of `first` differs in kind from nearly all that stand under it.
fn is_unlike(first: &Row, rest: &[&Row]) -> bool {
    let kinds: [fn(&str) -> bool; 3] = [
        |text| text.starts_with(char::is_uppercase),
        |text| text.contains(char::is_alphabetic),
        |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
    ];
    let stands_out = |column: usize, is_of_kind: &dyn Fn(&str) -> bool| {
        let below = rest.iter().map(|row| row.cell(column)).filter(|text| !text.is_empty());
        let (alike, all) = (below.clone().filter(|text| is_of_kind(text)).count(), below.count());
        is_of_kind(first.cell(column)) && all > 1 && alike * 5 < all
    };
    let is_one_word = |text: &str| !text.contains(' ');
    let is_a_title =
        |text: &str| text.starts_with(char::is_uppercase) && text.split(' ').count() > 2;
    first.filled().any(|column| kinds.iter().any(|kind| stands_out(column, kind)))
        || (rest.len() > 3
            && is_a_title(first.cell(0))
            && rest.iter().all(|row| is_one_word(row.cell(0))))
        || (rest.len() > 2
            && first.filled().all(|column| first.cell(column).starts_with(char::is_uppercase))
            && first.filled().skip(1).any(|column| stands_out(column, &is_one_word)))
}

/// Whether the first `n` rows are a title: by what they say, or by not looking like the rest.
fn has_title(rows: &[&Row], n: usize) -> bool {
    let Some((top @ [.., last], body @ [first, _, ..])) = rows.split_at_checked(n) else {
        return false;
    };
    let text = |row: &Row| row.cell(row.filled().next().unwrap_or(0)).to_owned();
    let is_small = |row: &&Row| text(row).starts_with(char::is_lowercase);
    let is_marked = |row: &&Row| marker::split(&text(row)).is_some();
    let has_clue = |row: &&Row| row.filled().count() > 1;
    // "Week 3: Animals" may have been cut like an entry.
    let stands_apart = first.after_gap && !is_small(last);
    if n == 1 && (!has_clue(last) || stands_apart) && reads_as_title(&last.text()) {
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
        || (is_wordy && is_name(&first.text(), WORD_NAMES))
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
