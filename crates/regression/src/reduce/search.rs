//! Searches that ask as seldom as they can whether a fault remains. The last yes is always for what they return.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::Error;

type Remains<'r, T> = dyn FnMut(T) -> Result<bool, Error> + 'r;

/// The least number from 1 that shows the fault, given that `most` does. It tries 1 first, which is often enough.
pub fn least(mut most: usize, remains: &mut Remains<usize>) -> Result<usize, Error> {
    let mut too_few = 0;
    while too_few + 1 < most {
        let number = if too_few == 0 { 1 } else { too_few.midpoint(most) };
        *if remains(number)? { &mut most } else { &mut too_few } = number;
    }
    Ok(most)
}

/// Of `0..count`, which shows the fault.
pub fn shortest_run(count: usize, remains: &mut Remains<Range<usize>>) -> Result<Range<usize>, Error> {
    let end = least(count, &mut |end| remains(0..end))?;
    Ok(end - least(end, &mut |length| remains(end - length..end))?..end)
}

/// Drops ever shorter runs of `all`, which shows the fault, until no single item can go. One always stays.
///
/// `complete` adds to some items those that they cannot do without.
pub fn smallest_subset<T: Copy + Ord>(
    all: &BTreeSet<T>,
    complete: &dyn Fn(&BTreeSet<T>) -> BTreeSet<T>,
    remains: &mut dyn FnMut(&BTreeSet<T>) -> Result<bool, Error>,
) -> Result<BTreeSet<T>, Error> {
    let (mut kept, mut tried) = (all.clone(), BTreeSet::new());
    let mut length = kept.len();
    while length > 1 {
        length = length.div_ceil(2);
        for run in Vec::from_iter(kept.iter().copied()).chunks(length) {
            let rest = complete(&kept.iter().copied().filter(|item| !run.contains(item)).collect());
            if !rest.is_empty() && rest.len() < kept.len() && tried.insert(rest.clone()) && remains(&rest)? {
                kept = rest;
            }
        }
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_run_holds_just_what_is_needed() {
        for (first, last) in [(0, 0), (0, 99), (37, 37), (12, 80), (99, 99)] {
            let found = shortest_run(100, &mut |run| Ok(run.contains(&first) && run.contains(&last))).unwrap();
            assert_eq!(found, first..last + 1);
        }
    }

    #[test]
    fn a_few_items_among_many_are_found_in_few_tries_with_what_they_depend_on() {
        let complete = |items: &BTreeSet<u32>| items.iter().copied().chain(items.contains(&700).then_some(5)).collect();
        let mut tries = 0;
        let found = smallest_subset(&(0..1000).collect(), &complete, &mut |items| {
            tries += 1;
            assert!(items.contains(&5) || !items.contains(&700));
            Ok(items.contains(&123) && items.contains(&700))
        });
        assert_eq!(Vec::from_iter(found.unwrap()), [5, 123, 700]);
        assert!(tries < 60, "{tries}");
    }
}
