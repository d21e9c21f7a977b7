//! The frames or draws that a user asks for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A choice among things that count from 1: `7`, `10-20`, `1,5-9`, `5-last`, `last` or `all`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Empty for `all`.
    spans: Vec<(Bound, Bound)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bound {
    Number(u64),
    Last,
}

/// A selection names `number`, but there are only `count` to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no number {number} among {count}")]
pub struct OutOfRange {
    pub number: u64,
    pub count: u64,
}

impl Selection {
    pub const ALL: Self = Self { spans: Vec::new() };

    /// `number` is at least 1.
    pub(crate) fn only(number: u64) -> Self {
        Self { spans: vec![(Bound::Number(number), Bound::Number(number))] }
    }

    pub fn is_all(&self) -> bool {
        self.spans.is_empty()
    }

    /// The numbers that this selects among `count` things.
    pub fn resolve(&self, count: u64) -> Result<Numbers, OutOfRange> {
        if self.is_all() {
            return Ok(Numbers(if count == 0 { Vec::new() } else { vec![1..=count] }));
        }
        let number = |bound| match if let Bound::Number(number) = bound { number } else { count.max(1) } {
            number if number > count => Err(OutOfRange { number, count }),
            number => Ok(number),
        };
        let mut spans = self
            .spans
            .iter()
            .map(|&(first, last)| Ok((number(first)?, number(last)?)))
            .collect::<Result<Vec<_>, _>>()?;
        spans.sort_unstable();
        let mut ranges: Vec<RangeInclusive<u64>> = Vec::new();
        for (first, last) in spans {
            match ranges.last_mut() {
                Some(previous) if first - 1 <= *previous.end() => {
                    *previous = *previous.start()..=last.max(*previous.end());
                }
                _ => ranges.push(first..=last),
            }
        }
        Ok(Numbers(ranges))
    }
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Self::ALL);
        }
        Ok(Self { spans: text.split(',').map(parse_span).collect::<Result<_, _>>()? })
    }
}

/// A [`Selection`] of draws in which a number may have parts: `3.7`, `3.0-5` or `3.all`. Parts count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawSelection {
    /// With the draws of which only parts are chosen.
    pub draws: Selection,
    /// By the number of their draw.
    pub parts: BTreeMap<u32, Vec<RangeInclusive<u32>>>,
}

impl FromStr for DrawSelection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.contains('.') {
            return Ok(Self { draws: text.parse()?, parts: BTreeMap::new() });
        }
        let (mut spans, mut parts) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for item in text.split(',') {
            match item.split_once('.') {
                Some((draw, own)) => {
                    let (draw, own) = parse_parts(draw, own).ok_or("write parts like 3.7, 3.0-5 or 3.all")?;
                    parts.entry(draw).or_default().push(own);
                }
                None => spans.push(parse_span(item)?),
            }
        }
        let has = |draw: u32, span: &(Bound, Bound)| match *span {
            (Bound::Number(first), Bound::Number(last)) => (first..=last).contains(&draw.into()),
            (Bound::Number(first), Bound::Last) => first <= draw.into(),
            _ => false,
        };
        if let Some(draw) = parts.keys().find(|draw| spans.iter().any(|span| has(**draw, span))) {
            return Err(format!("choose draw {draw} or its parts, but not both"));
        }
        spans.extend(parts.keys().map(|&draw| (Bound::Number(draw.into()), Bound::Number(draw.into()))));
        Ok(Self { draws: Selection { spans }, parts })
    }
}

fn parse_parts(draw: &str, parts: &str) -> Option<(u32, RangeInclusive<u32>)> {
    let number = |text: &str| text.trim().parse::<u32>().ok();
    let (draw, (first, last)) =
        (number(draw).filter(|draw| *draw > 0)?, parts.split_once('-').unwrap_or((parts, parts)));
    // The end may name its draw again, as in `3.0-3.5`.
    let last =
        last.split_once('.').map_or(Some(last), |(again, last)| (number(again) == Some(draw)).then_some(last))?;
    let range = match (parts.trim().eq_ignore_ascii_case("all"), last.trim().eq_ignore_ascii_case("last")) {
        (true, _) => 0..=u32::MAX,
        (_, true) => number(first)?..=u32::MAX,
        _ => number(first)?..=number(last)?,
    };
    (!range.is_empty()).then_some((draw, range))
}

fn parse_span(text: &str) -> Result<(Bound, Bound), String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (parse_bound(first)?, parse_bound(last)?) {
        (Bound::Number(first), Bound::Number(last)) if first > last => {
            Err(format!("{first}-{last} runs backwards; write {last}-{first}"))
        }
        (Bound::Last, Bound::Number(number)) => Err(format!("last-{number} runs backwards; write {number}-last")),
        span => Ok(span),
    }
}

fn parse_bound(text: &str) -> Result<Bound, String> {
    match text.trim().parse() {
        Ok(0) => Err("numbers count from 1".into()),
        Ok(number) => Ok(Bound::Number(number)),
        Err(_) if text.trim().eq_ignore_ascii_case("last") => Ok(Bound::Last),
        Err(_) => Err("write a range like 7, 10-20, 1,5-9, last or all".into()),
    }
}

/// A set of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(Vec<RangeInclusive<u64>>);

impl Numbers {
    pub fn contains(&self, number: u64) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }

    /// The numbers as runs, ascending, with a gap between each two.
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among_twelve(text: &str) -> Result<Vec<u64>, OutOfRange> {
        let numbers = text.parse::<Selection>().unwrap().resolve(12)?;
        let listed: Vec<_> = numbers.ranges().iter().cloned().flatten().collect();
        assert!((0..=13).all(|number| numbers.contains(number) == listed.contains(&number)));
        Ok(listed)
    }

    #[test]
    fn each_spelling_selects_its_numbers_once_and_in_order() {
        let cases: [(&str, &[u64]); 7] = [
            ("7", &[7]),
            ("10-12", &[10, 11, 12]),
            ("1,5-7", &[1, 5, 6, 7]),
            (" Last ", &[12]),
            ("11 - LAST, 2", &[2, 11, 12]),
            ("2-6,3-4,6,7", &[2, 3, 4, 5, 6, 7]),
            ("ALL", &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
        ];
        for (text, expected) in cases {
            assert_eq!(among_twelve(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn parts_choose_their_draws_too() {
        let chosen: DrawSelection = "9, 3.7,3.0-2, 5.ALL,6.1-6.4,7.2-last".parse().unwrap();
        assert_eq!(chosen.draws.resolve(12).unwrap().ranges(), [3..=3, 5..=7, 9..=9]);
        let parts = [(3, vec![7..=7, 0..=2]), (5, vec![0..=u32::MAX]), (6, vec![1..=4]), (7, vec![2..=u32::MAX])];
        assert_eq!(chosen.parts, BTreeMap::from(parts));
        for text in
            ["3.", ".3", "0.1", "3.1.2", "3.5-2", "3.1-4.2", "last.1", "3.last", "1-4,3.7", "2-last,3.7", "1..3"]
        {
            assert!(text.parse::<DrawSelection>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_number_past_the_end_is_named() {
        assert_eq!(among_twelve("3,10-13"), Err(OutOfRange { number: 13, count: 12 }));
        assert_eq!(among_twelve("20-last"), Err(OutOfRange { number: 20, count: 12 }));
    }

    #[test]
    fn nothing_has_an_all_but_no_last() {
        assert_eq!(Selection::ALL.resolve(0).unwrap().ranges(), []);
        assert!("last".parse::<Selection>().unwrap().resolve(0).is_err());
    }

    #[test]
    fn malformed_ranges_are_refused() {
        for text in ["", "0", "5-2", "last-2", "1,,2", "1-", "-1", "1-2-3", "first", "1 2", "99999999999999999999"] {
            assert!(text.parse::<Selection>().is_err(), "{text}");
        }
    }
}
