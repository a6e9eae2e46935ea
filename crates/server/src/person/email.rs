//! E-mail addresses.

use super::nickname::is_invisible;

/// The longest address that mail can carry.
const MAX_BYTES: usize = 254;

/// Catches slips of the thumb. Only sending a message could prove an address.
pub fn is_plausible(text: &str) -> bool {
    let Some((user, host)) = text.split_once('@') else { return false };
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || !c.is_ascii())
    };
    text.len() <= MAX_BYTES
        && !text.contains(ends_address)
        && !user.is_empty()
        && host.contains('.')
        && host.split('.').all(is_label)
}

/// Whether a character is never part of an address.
pub fn ends_address(c: char) -> bool {
    c.is_whitespace() || c.is_control() || is_invisible(c) || "\"(),:;<>[\\]|".contains(c)
}

/// The form in which addresses are compared: in lower case, and without a tag such as `+quiz`.
pub fn key(address: &str) -> String {
    let address = address.trim().to_lowercase();
    match address.split_once('@').and_then(|(user, host)| Some((user.split_once('+')?.0, host))) {
        Some((user, host)) if !user.is_empty() => format!("{user}@{host}"),
        _ => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_caught() {
        assert!(is_plausible("o'neil+quiz@bücher.example"));
        let long = format!("{}@example.org", "x".repeat(250));
        for slip in
            ["", "ada", "@example.org", "a@example", "a@example..org", "a@b@c.org", "a b@c.org", &long]
        {
            assert!(!is_plausible(slip), "{slip:?}");
        }
    }

    #[test]
    fn case_and_tags_fold_away() {
        assert_eq!(key(" Éva+one+two@Example.org"), "éva@example.org");
        assert_ne!(key("+one@example.org"), key("+two@example.org"));
    }
}
