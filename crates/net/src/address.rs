//! Where a room is, as people type it.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use downstack_words::tr;
use tokio_tungstenite::tungstenite::http::Uri;

/// Of a host, and of a server of rooms.
pub const DEFAULT_PORT: u16 = 7447;

/// Crockford's base 32, which has no two symbols that look alike.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const HALF: usize = 5;

/// The name of a room on a server, such as `K7QX2-M4ABC`: 50 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(u64);

impl Code {
    /// The code with the lowest of these bits.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits % (1 << (2 * HALF * 5)))
    }

    /// Reads one in either case, and with O for 0 and I or L for 1.
    pub fn parse(text: &str) -> Option<Self> {
        let (first, second) =
            text.split_once('-').filter(|(first, second)| [first.len(), second.len()] == [HALF; 2])?;
        let value = |symbol: u8| match symbol.to_ascii_uppercase() {
            b'O' => Some(0),
            b'I' | b'L' => Some(1),
            symbol => SYMBOLS.iter().position(|&known| known == symbol),
        };
        let mut symbols = first.bytes().chain(second.bytes());
        symbols.try_fold(0, |bits, symbol| Some(bits << 5 | value(symbol)? as u64)).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for place in (0..2 * HALF).rev() {
            let symbol = SYMBOLS[(self.0 >> (5 * place)) as usize % 32] as char;
            write!(out, "{symbol}{}", if place == HALF { "-" } else { "" })?;
        }
        Ok(())
    }
}

/// A host or a server, and perhaps one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// An IPv6 address has its brackets.
    host: String,
    port: u16,
    /// What a proxy has before the code. It starts and ends with a slash.
    folder: String,
    /// With none, a server opens a new room.
    pub code: Option<Code>,
    /// Whether the code was made up here.
    pub(crate) is_new_room: bool,
}

/// Why text is no [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// It has no host, or a faulty one or port.
    #[error("{}", tr("address-malformed"))]
    Malformed,
    /// Its path ends in something else.
    #[error("{}", tr("address-no-code"))]
    NoCode,
}

impl Address {
    /// With a random code if it has none. The client chooses it, so that a proxy can send all who have the link to
    /// one server. A host of a single room ignores it.
    #[must_use]
    pub fn with_code(self) -> Self {
        let is_new_room = self.is_new_room || self.code.is_none();
        Self { code: self.code.or_else(|| Some(Code::from_bits(crate::edge::random()))), is_new_room, ..self }
    }

    /// To look up.
    pub(crate) fn host_and_port(&self) -> (&str, u16) {
        (self.host.trim_matches(['[', ']']), self.port)
    }

    /// In full, as a URL.
    pub(crate) fn link(&self) -> String {
        let (scheme, usual_port) = if self.is_secure { ("wss", 443) } else { ("ws", 80) };
        let port = if self.port == usual_port { String::new() } else { format!(":{}", self.port) };
        let code = self.code.map(|code| code.to_string()).unwrap_or_default();
        format!("{scheme}://{}{port}{}{code}", self.host, self.folder)
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let host = if socket.is_ipv6() { format!("[{}]", socket.ip()) } else { socket.ip().to_string() };
        Self {
            is_secure: false,
            host,
            port: socket.port(),
            folder: "/".into(),
            code: None,
            is_new_room: false,
        }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        // As it comes out of a chat or a sentence.
        let text =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || "<>\"'`().,\u{feff}".contains(symbol));
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (is_secure, usual_port) = match &*scheme.to_ascii_lowercase() {
            "" if Code::parse(rest).is_none() => (false, DEFAULT_PORT),
            "ws" | "http" => (false, 80),
            "wss" | "https" => (true, 443),
            _ => return Err(AddressError::Malformed),
        };
        let uri: Uri = format!("ws://{rest}").parse().map_err(|_| AddressError::Malformed)?;
        let authority = uri.authority().filter(|it| !it.host().is_empty()).ok_or(AddressError::Malformed)?;
        let port = match authority.port_u16() {
            Some(port) if port > 0 && !authority.as_str().contains('@') => port,
            None if authority.as_str() == authority.host() => usual_port,
            _ => return Err(AddressError::Malformed),
        };
        let (before, last) = uri.path().trim_end_matches('/').rsplit_once('/').unwrap_or_default();
        let (folder, code) = match Code::parse(last) {
            Some(code) => (format!("{before}/"), Some(code)),
            None if uri.path().ends_with('/') => (uri.path().into(), None),
            None => return Err(AddressError::NoCode),
        };
        Ok(Self {
            is_secure,
            host: authority.host().to_ascii_lowercase(),
            port,
            folder,
            code,
            is_new_room: false,
        })
    }
}

/// As short as it can be typed.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.is_secure && self.folder == "/" && self.code.is_none() {
            write!(out, "{}:{}", self.host, self.port)
        } else {
            out.write_str(&self.link())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_as_people_type_and_paste_it() {
        for (typed, shown) in [
            ("192.168.1.20", "192.168.1.20:7447"),
            (" Desk.local:9000\r\n", "desk.local:9000"),
            ("[::1]:9000/", "[::1]:9000"),
            ("desk:7447/k7qx2-m4aoi", "ws://desk:7447/K7QX2-M4A01"),
            ("<WSS://play.example/rooms/K7QX2-M4ABC/>", "wss://play.example/rooms/K7QX2-M4ABC"),
            ("https://play.example/K7QX2-M4ABC?from=chat#top.", "wss://play.example/K7QX2-M4ABC"),
            ("wss://play.example", "wss://play.example/"),
            ("wss://play.example:8443/my-games/", "wss://play.example:8443/my-games/"),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!((address.to_string(), shown.parse()), (shown.into(), Ok(address)));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in
            ["", ":7447", "desk:99999", "desk:0", "a b", "ftp://desk", "me@desk:1", "K7QX2-M4ABC", "é"]
        {
            assert_eq!(typed.parse::<Address>(), Err(AddressError::Malformed), "{typed}");
        }
        for typed in ["desk/K7QX2-M4AB", "wss://play.example/rooms", "desk/K7QX2-M4ABU"] {
            assert_eq!(typed.parse::<Address>(), Err(AddressError::NoCode), "{typed}");
        }
    }

    #[test]
    fn a_code_keeps_fifty_bits() {
        assert_eq!(Code::from_bits(u64::MAX).to_string(), "ZZZZZ-ZZZZZ");
        assert_eq!(Code::parse("ZZZZZ-ZZZZZ"), Some(Code((1 << 50) - 1)));
    }
}
