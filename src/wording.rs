//! Small pieces of English that messages share.

use std::fmt;

/// Longer words are not compared for spelling: the cost is quadratic.
const SPELLING_LIMIT: usize = 120;

/// Such as "1 block" or "7 blocks".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn dice(number: usize) -> String {
    if number == 1 { "1 die".to_owned() } else { format!("{number} dice") }
}

/// Such as "a, b or c".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Like [`list`], but ends in "3 more" after `limit` items.
pub fn short_list(
    items: impl IntoIterator<Item = impl ToString>,
    limit: usize,
    conjunction: &str,
) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(limit).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        rest => shown.push(format!("{rest} more")),
    }
    list(shown, conjunction)
}

pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn write_spaced(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(if index == 0 { "" } else { " " })?;
        item.fmt(f)
    })
}

/// The candidates that `word` is most likely a slip for, ignoring case.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    if word.len() > SPELLING_LIMIT {
        return Vec::new();
    }
    let word = word.to_lowercase();
    let len = word.chars().count();
    let mut allowed = if len > 5 { 2 } else { 1 };
    let mut best = Vec::new();
    for candidate in candidates {
        if candidate.len() > SPELLING_LIMIT || candidate.chars().count().abs_diff(len) > allowed {
            continue;
        }
        let distance = strsim::osa_distance(&word, &candidate.to_lowercase());
        if distance < allowed {
            best.clear();
            allowed = distance;
        }
        if distance == allowed {
            best.push(candidate);
        }
    }
    best
}
