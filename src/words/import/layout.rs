//! Where a sheet's words and clues are: what somebody has chosen, and our best reading of the rest.

use std::collections::{HashMap, HashSet};

use super::choices::{Choices, ClueColumn, LoneRow, WordColumn};
use super::fault::Doubt;
use super::headings::{self, Names, Top};
use super::marker;
use super::separator::Separator;
use super::table::{Row, Sheet};

/// A line of this length may have been broken by a mail program or a PDF.
const WRAPPED_AT: usize = 55;

/// A sheet, with the part that each of its rows and columns plays.
pub struct Layout<'a> {
    pub sheet: &'a Sheet,
    /// Titles, sections and comments.
    pub headings: Vec<&'a Row>,
    pub header: Option<&'a Row>,
    /// The rows that are entries.
    pub body: Vec<&'a Row>,
    pub names: Names,
    pub word: WordColumn,
    pub clue: ClueColumn,
    /// What this reading rests on that the file does not say.
    pub doubts: Vec<Doubt>,
}

impl<'a> Layout<'a> {
    pub fn of(sheet: &'a Sheet, choices: &Choices) -> Self {
        let mut layout = Self::of_rows(sheet, choices.first_row);
        layout.word = choices.word.unwrap_or_else(|| layout.suggest_word(choices.clue));
        layout.clue = match (layout.word, choices.clue) {
            (WordColumn::All, _) => ClueColumn::None,
            (WordColumn::One(word), Some(ClueColumn::One(clue, _))) if word == clue => {
                layout.suggest_clue(word)
            }
            (WordColumn::One(word), clue) => clue.unwrap_or_else(|| layout.suggest_clue(word)),
        };
        layout
    }

    fn of_rows(sheet: &'a Sheet, first_row: Option<usize>) -> Self {
        let is_declared = sheet.declared_names.is_some();
        let is_heading =
            |row: &&Row| !is_declared && Some(row.line) != first_row && headings::is_section(row);
        let (mut headings, mut above): (Vec<&Row>, Vec<&Row>) =
            sheet.rows.iter().partition(is_heading);
        let top = match first_row {
            Some(line) => {
                let height = above.partition_point(|row| row.line < line);
                Top { height, has_header: height > 0 && !is_declared, is_sure: true }
            }
            None if is_declared => Top { height: 0, has_header: false, is_sure: true },
            None => headings::top(&above),
        };
        let mut body = above.split_off(top.height);
        let header = above.pop_if(|_| top.has_header);
        // Lists that were pasted together repeat their header.
        let repeats = |row: &mut &Row| {
            header.is_some_and(|top| top.cells.len() > 1 && top.cells == row.cells)
        };
        headings.extend(body.extract_if(.., repeats).chain(above));
        let names = match (&sheet.declared_names, header) {
            (Some(names), _) => {
                headings::names(&names.iter().map(String::as_str).collect::<Vec<_>>())
            }
            (None, Some(header)) if header.filled().count() > 1 => headings::names(&header.texts()),
            (None, _) => Names::default(),
        };
        let doubts = header.filter(|_| !top.is_sure).map(|row| Doubt::FirstRow(row.line));
        let mut layout = Self {
            sheet,
            headings,
            header,
            body,
            names,
            word: WordColumn::All,
            clue: ClueColumn::None,
            doubts: sheet.doubt.into_iter().chain(doubts).collect(),
        };
        // Numbers before the words can push them out from under their name.
        if names.word.is_some_and(|column| layout.rows_with_letters(column) == 0) {
            layout.names = Names::default();
        }
        layout
    }

    fn suggest_word(&mut self, chosen_clue: Option<ClueColumn>) -> WordColumn {
        let clue = if let Some(ClueColumn::One(clue, _)) = chosen_clue {
            Some(clue)
        } else {
            self.names.clue
        };
        let mut columns = self.text_columns();
        let are_named = self.names.word.is_some() && self.names.clue.is_some();
        if !are_named && self.is_grid_of_words() {
            self.doubt(Doubt::Columns, |_| true);
            return WordColumn::All;
        } else if let (false, [_, _, third, ..]) = (are_named, &columns[..]) {
            self.doubt(Doubt::Columns, |row| !row.cell(*third).is_empty());
        }
        columns.retain(|&column| Some(column) != clue);
        // A column that is mostly empty holds topics or remarks.
        columns.sort_by_key(|&column| self.rows_with_letters(column) * 2 < self.body.len());
        WordColumn::One(match (self.names.word.filter(|&word| Some(word) != clue), &columns[..]) {
            (Some(named), _) => named,
            (None, &[first, second, ..]) if self.describes(first, second) => {
                self.doubt(Doubt::Columns, |_| true);
                second
            }
            (None, columns) => columns.first().copied().unwrap_or(0),
        })
    }

    fn suggest_clue(&mut self, word: usize) -> ClueColumn {
        let mut others = self.text_columns();
        others.retain(|&column| column != word);
        let after = others.iter().find(|&&column| column > word).or(others.first()).copied();
        // A number makes a fair clue, as in `Hastings,1066`, and so does a cell that runs on.
        let beside = Some(word + 1)
            .filter(|&next| self.body.iter().any(|row| row.filled().any(|column| column == next)));
        let clue = match self.names.clue.filter(|&clue| clue != word) {
            Some(named) => named,
            None => {
                // A name such as "level" or "topic" does not say that its column is the clue.
                if self.sheet.declared_names.is_some() && after.is_some() {
                    self.doubt(Doubt::Columns, |_| true);
                }
                let numbers = beside.filter(|_| self.sheet.declared_names.is_none());
                let Some(clue) = after.or(numbers) else { return ClueColumn::None };
                clue
            }
        };
        ClueColumn::One(clue, self.suggest_lone_rows(word, clue))
    }

    /// A row without a clue is a word, unless it looks unlike the words that have one.
    fn suggest_lone_rows(&mut self, word: usize, clue: usize) -> LoneRow {
        let is_lone = |row: &&Row| row.filled().count() == 1;
        let length = |row: &Row| row.cell(word).split(' ').count();
        let (lone, full): (Vec<&Row>, Vec<&Row>) = self.body.iter().copied().partition(is_lone);
        let (Some(first), Some(last)) = (full.first(), full.last()) else { return LoneRow::Word };
        let longest = full.iter().map(|row| length(row)).max().unwrap_or(0).max(2);
        let may_wrap = |row: &&&Row| {
            row.source.len() >= WRAPPED_AT && row.source.ends_with(char::is_alphabetic)
        };
        let wrapped: HashSet<usize> = full.iter().filter(may_wrap).map(|row| row.line).collect();
        let is_note = |row: &&Row| row.line > last.line && row.after_gap;
        let is_rest_of_clue = |row: &&Row| {
            let is_sentence =
                length(row) > longest || (length(row) > 1 && row.cell(word).ends_with('.'));
            let is_indented = |row: &Row| row.source.starts_with([' ', '\t']);
            let is_under_clue =
                !row.cell(clue).is_empty() || (is_indented(row) && !is_indented(first));
            let goes_on =
                row.cell(word).starts_with(char::is_lowercase) && wrapped.contains(&(row.line - 1));
            row.line > first.line && (is_sentence || is_under_clue || goes_on)
        };
        let (row, reading) = match (
            lone.iter().copied().find(is_note),
            lone.iter().copied().find(is_rest_of_clue),
        ) {
            _ if self.sheet.declared_names.is_some() || lone.len() > full.len() => {
                return LoneRow::Word;
            }
            (Some(note), _) => (note, LoneRow::Note),
            (None, Some(rest)) => (rest, LoneRow::RestOfClue),
            (None, None) => return LoneRow::Word,
        };
        self.doubts.push(Doubt::LoneRow(row.line));
        reading
    }

    /// Whether column `first` holds categories or questions, and `second` the words for them.
    fn describes(&self, first: usize, second: usize) -> bool {
        let length =
            |text: &str| text.split(' ').filter(|part| part.contains(char::is_alphabetic)).count();
        let (mut seen, mut repeats, mut answers) = (HashMap::new(), 0, HashSet::new());
        for (left, right) in self.body.iter().map(|row| (row.cell(first), row.cell(second))) {
            repeats +=
                usize::from(!right.is_empty() && *seen.entry(left).or_insert(right) != right);
            answers.extend((length(left) > 2 && length(right) == 1).then_some(right));
        }
        (repeats > 1 && repeats * 3 >= self.body.len())
            || (answers.len() > 2 && answers.len() * 2 > self.body.len())
    }

    /// As in `cat, dog, owl` on line after line. Commas inside clues come and go.
    fn is_grid_of_words(&self) -> bool {
        let is_a_list = |row: &Row| {
            let (cells, are_short) =
                (row.filled().count(), row.texts().iter().all(|text| text.split(' ').count() <= 3));
            are_short && (cells > 4 || (cells > 2 && row.runs_on(1)))
        };
        let lists = self.body.iter().filter(|row| is_a_list(row)).count();
        matches!(self.sheet.separator, Some(Separator::Usual(',' | ';')))
            && self.header.is_none()
            && lists > 0
            && lists * 2 >= self.body.len()
    }

    /// Those with letters in them. After the second, a cell that runs on is part of the one before.
    fn text_columns(&self) -> Vec<usize> {
        let mut columns = Vec::new();
        for column in 0..self.sheet.width() {
            let is_own = |row: &&&Row| columns.len() < 2 || !self.continues(row, column);
            if self.body.iter().filter(is_own).any(|row| has_letters(row.cell(column))) {
                columns.push(column);
            }
        }
        columns
    }

    /// Whether a cell of a line is the rest of the one before it, which was cut at its own comma.
    pub fn continues(&self, row: &Row, column: usize) -> bool {
        match self.header.map(|header| header.cells.len()).filter(|&width| width > 1) {
            Some(width) => column >= width && self.sheet.separator.is_some(),
            None => row.runs_on(column),
        }
    }

    fn rows_with_letters(&self, column: usize) -> usize {
        self.body.iter().filter(|row| has_letters(row.cell(column))).count()
    }

    /// Notes a doubt about the first row that `is_at_fault`, if there is one.
    pub fn doubt(&mut self, doubt: fn(usize) -> Doubt, is_at_fault: impl Fn(&Row) -> bool) {
        self.doubts
            .extend(self.body.iter().find(|row| is_at_fault(row)).map(|row| doubt(row.line)));
    }
}

fn has_letters(cell: &str) -> bool {
    marker::skip(cell).contains(char::is_alphabetic)
}
