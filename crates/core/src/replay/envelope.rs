//! The header of a replay file: what the file is, which version wrote it, and whether it is intact.
//!
//! Every version keeps this header. It has a check of its own, so that damage to a version or to the length is
//! reported as damage, not as a newer or a shortened file.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{ReplayError, limits};

const MAGIC: [u8; 8] = *b"DSREPLAY";
const HEADER_BYTES: usize = 20;
const FORMAT_VERSION: u16 = 2;
/// Rises when the same setup and commands would give another game. The old behaviour must then stay available.
const RULES_VERSION: u16 = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 8],
    #[serde(with = "postcard::fixint::le")]
    format_version: u16,
    #[serde(with = "postcard::fixint::le")]
    rules_version: u16,
    #[serde(with = "postcard::fixint::le")]
    body_bytes: u32,
    #[serde(with = "postcard::fixint::le")]
    body_crc: u32,
}

/// A whole file: the header, its check and the body.
pub(super) fn seal(body: &[u8]) -> Vec<u8> {
    let header = Header {
        magic: MAGIC,
        format_version: FORMAT_VERSION,
        rules_version: RULES_VERSION,
        body_bytes: body.len() as u32,
        body_crc: crc32fast::hash(body),
    };
    let header = postcard::to_allocvec(&header).expect("integers always encode");
    [&header, &crc32fast::hash(&header).to_le_bytes()[..], body].concat()
}

/// The format version and the body of a file, if the file is intact and of a version that this release knows.
pub(super) fn open(file: &[u8]) -> Result<(u16, &[u8]), ReplayError> {
    if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
        return Err(ReplayError::NotAReplay);
    }
    let (header, rest) = file.split_first_chunk::<HEADER_BYTES>().ok_or(ReplayError::CutShort)?;
    let (&header_crc, body) = rest.split_first_chunk().ok_or(ReplayError::CutShort)?;
    check_integrity(header, u32::from_le_bytes(header_crc))?;
    let header: Header = postcard::from_bytes(header).map_err(|_| ReplayError::Damaged)?;

    if header.format_version > FORMAT_VERSION || header.rules_version > RULES_VERSION {
        return Err(ReplayError::Newer);
    }
    if header.format_version == 0 || header.rules_version == 0 {
        return Err(ReplayError::Invalid { reason: "there is no version 0" });
    }
    if header.format_version == 1 && header.rules_version > 1 {
        return Err(ReplayError::Invalid { reason: "format 1 has only the first rules" });
    }
    limits::check(file.len(), limits::BYTES, "bytes")?;
    match body.len().cmp(&(header.body_bytes as usize)) {
        Ordering::Less => Err(ReplayError::CutShort),
        Ordering::Greater => Err(ReplayError::Extended),
        Ordering::Equal => check_integrity(body, header.body_crc).map(|()| (header.format_version, body)),
    }
}

/// CRC-32 is certain to notice any change within four neighbouring bytes, which no general hash promises.
fn check_integrity(bytes: &[u8], crc: u32) -> Result<(), ReplayError> {
    if crc32fast::hash(bytes) == crc { Ok(()) } else { Err(ReplayError::Damaged) }
}
