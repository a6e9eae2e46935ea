//! Files that were damaged after they were written.

use downstack_core::{Micros, Replay, ReplayError, Setup};

use crate::stacker::Stacker;

fn sample() -> Vec<u8> {
    Stacker::FAST.play(&Setup::sprint(40), Micros::from_secs(15)).replay().to_bytes()
}

#[test]
fn every_change_of_one_byte_is_rejected() {
    let mut file = sample();
    for index in 0..file.len() {
        let reason = if index < b"DSREPLAY".len() { ReplayError::NotAReplay } else { ReplayError::Damaged };
        for flipped in 1..=u8::MAX {
            file[index] ^= flipped;
            assert_eq!(Replay::from_bytes(&file), Err(reason.clone()), "byte {index}");
            file[index] ^= flipped;
        }
    }
}

#[test]
fn every_cut_is_rejected() {
    let file = sample();
    for length in 0..file.len() {
        assert_eq!(Replay::from_bytes(&file[..length]), Err(ReplayError::CutShort), "length {length}");
    }
}

#[test]
fn an_extended_file_is_rejected() {
    let mut file = sample();
    file.push(0);
    assert_eq!(Replay::from_bytes(&file), Err(ReplayError::Extended));

    file.resize(Replay::MAX_BYTES + 1, 0);
    assert_eq!(
        Replay::from_bytes(&file).unwrap_err().to_string(),
        "the replay has more than 16777216 bytes, which is the limit; use a smaller one"
    );
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    assert_eq!(Replay::from_bytes(b"(das: 100)"), Err(ReplayError::NotAReplay));
}
