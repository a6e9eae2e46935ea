//! What a nickname and an e-mail address must be like.

/// The longest address that mail can carry.
const MAX_EMAIL_BYTES: usize = 254;

/// A nickname and an address that have passed the checks. It has no `Debug`, so it cannot reach a log.
#[derive(Clone)]
pub struct Registration {
    pub(super) nickname: String,
    pub(super) email: String,
}

impl Registration {
    /// Tidies and checks what a player typed. An error is a sentence for them, and repeats none of it.
    pub fn new(nickname: &str, email: &str, name_length: usize) -> Result<Self, String> {
        let nickname = nickname.split_whitespace().collect::<Vec<_>>().join(" ");
        let email = email.trim().to_owned();
        if nickname.chars().all(|c| c == ' ' || is_joiner(c)) {
            return Err("Please give a nickname.".into());
        }
        if nickname.chars().count() > name_length {
            return Err(format!("A nickname can have at most {name_length} characters."));
        }
        if nickname.chars().any(is_invisible) {
            return Err("A nickname cannot have invisible characters.".into());
        }
        // Autofill puts addresses in the wrong field, and this one goes on the big screen.
        if nickname.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.')) {
            return Err("Everyone sees your nickname, so it cannot be an e-mail address.".into());
        }
        if !is_email(&email) {
            return Err("That does not look like an e-mail address.".into());
        }
        Ok(Self { nickname, email })
    }
}

/// Catches slips of the thumb. Only sending a message could prove an address.
fn is_email(text: &str) -> bool {
    let Some((name, host)) = text.split_once('@') else { return false };
    let is_foreign =
        |c: char| c.is_whitespace() || is_invisible(c) || is_joiner(c) || "\"(),:;<>[\\]".contains(c);
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || !c.is_ascii())
    };
    text.len() <= MAX_EMAIL_BYTES
        && !text.contains(is_foreign)
        && !name.is_empty()
        && host.contains('.')
        && host.split('.').all(is_label)
}

/// Controls, blanks, and the marks that would turn the rest of a leaderboard's row backwards.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

/// Invisible too, but emoji and several scripts need them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
