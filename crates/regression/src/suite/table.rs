//! Reads TOML tables so that every error has a position in the text.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub struct Problem {
    /// A byte offset.
    pub at: usize,
    pub cause: String,
}

pub type Parsed<T> = Result<T, Problem>;

impl From<toml::de::Error> for Problem {
    fn from(error: toml::de::Error) -> Self {
        Self { at: error.span().map_or(0, |span: Range<usize>| span.start), cause: error.message().trim().into() }
    }
}

/// A key and its value.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    /// As it is documented, however it was typed.
    pub key: &'static str,
    pub value: &'t Spanned<DeValue<'t>>,
}

/// Letter case does not matter in keys, and `_` stands for `-`.
pub fn fields<'t>(table: &'t DeTable<'t>, known: &[&'static str]) -> Parsed<Vec<Field<'t>>> {
    let (mut pairs, mut fields) = (Vec::from_iter(table.iter()), Vec::<Field>::new());
    pairs.sort_by_key(|(key, _)| key.span().start);
    for (typed, value) in pairs {
        let (at, plain) = (typed.span().start, typed.get_ref().to_lowercase().replace('_', "-"));
        let likeness = |key: &str| strsim::jaro_winkler(key, &plain);
        let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
        if nearest != plain {
            let cause = format!("unknown key `{}`; the nearest known key is `{nearest}`", typed.get_ref());
            return Err(Problem { at, cause });
        }
        if fields.iter().any(|field| field.key == nearest) {
            return Err(Problem { at, cause: format!("`{nearest}` is given twice, in two spellings") });
        }
        fields.push(Field { key: nearest, value });
    }
    Ok(fields)
}

impl<'t> Field<'t> {
    pub fn problem(self, cause: impl Into<String>) -> Problem {
        Problem { at: self.value.span().start, cause: cause.into() }
    }

    pub fn must_be(self, what: &str) -> Problem {
        self.problem(format!("`{}` must be {what}", self.key))
    }

    pub fn text(self) -> Parsed<&'t str> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn switch(self) -> Parsed<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn count(self) -> Parsed<u64> {
        let count = self.value.get_ref().as_integer().and_then(|it| u64::from_str_radix(it.as_str(), it.radix()).ok());
        count.ok_or_else(|| self.must_be("a whole number from 0"))
    }

    pub fn number(self) -> Parsed<f64> {
        let float = self.value.get_ref().as_float().and_then(|float| float.as_str().parse().ok());
        let number = float.or(self.count().ok().map(|count| count as f64));
        number.filter(|number| number.is_finite() && *number >= 0.0).ok_or_else(|| self.must_be("a number from 0"))
    }

    /// A single value counts as a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(array) => array.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub fn table(self) -> Parsed<&'t DeTable<'t>> {
        self.value.get_ref().as_table().ok_or_else(|| self.must_be("a table, such as { key = value }"))
    }

    pub fn fields(self, known: &[&'static str]) -> Parsed<Vec<Self>> {
        fields(self.table()?, known)
    }
}
