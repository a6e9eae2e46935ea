//! The WAV files.

use std::fs;

use downstack_theme::Theme;

use crate::write_wavs;

#[test]
fn the_files_are_16_bit_and_the_same_every_time() {
    let (dir, theme) = (tempfile::tempdir().unwrap(), Theme::default());
    let [first, second] = ["a/new", "b"].map(|name| write_wavs(&dir.path().join(name), &theme).unwrap());
    assert_eq!(first.len(), 30);
    for (path, twin) in first.iter().zip(&second) {
        assert!(fs::read(path).unwrap() == fs::read(twin).unwrap(), "{path:?}");
        let mut wav = hound::WavReader::open(path).unwrap();
        assert_eq!((wav.spec().bits_per_sample, wav.spec().channels), (16, 2));
        assert_eq!(wav.duration() == 60 * 48_000, path.ends_with("music.wav"));
        assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000), "{path:?} is silent");
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(write_wavs(file.path(), &Theme::default()).is_err());
}
