//! Guesses which name was meant by one that is misspelt.

/// The remedy for a name that is not one of `names`: the nearest of them, or else the whole list.
pub fn suggest(found: &str, names: &[&str]) -> String {
    match nearest(found, names.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => {
            // A choice that may be written in either case is listed once.
            let mut names = names.to_vec();
            names.dedup_by(|second, first| second.eq_ignore_ascii_case(first));
            format!("use one of `{}`", names.join("`, `"))
        }
    }
}

/// The one of `names` that `found` is a slip for. A wrong guess would hide the list, so in doubt there is none.
pub fn nearest<'a>(found: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing is quadratic, and no real name is this long.
    let found: String = found.chars().take(40).flat_map(char::to_lowercase).collect();
    let mut close: Vec<_> = names
        .map(|name| (slips(&found, &name.to_lowercase()), name))
        .filter(|(slips, name)| *slips <= (name.chars().count() + 1) / 4)
        .collect();
    close.sort_unstable();
    close.dedup_by(|(_, second), (_, first)| second.eq_ignore_ascii_case(first));
    match close[..] {
        [(first, _), (second, _), ..] if first == second => None,
        _ => close.first().map(|(_, name)| *name),
    }
}

/// The edits between two words. A changed first letter counts twice, since it mostly makes another word.
fn slips(found: &str, name: &str) -> usize {
    let edits = strsim::osa_distance(found, name);
    let (mut found, mut name) = (found.chars(), name.chars());
    let is_first_changed =
        found.next() != name.next() && strsim::osa_distance(found.as_str(), name.as_str()) < edits;
    edits + usize::from(is_first_changed)
}
