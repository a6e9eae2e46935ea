//! What the files that a theme names have in common.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// Something decoded, which is cheap to clone and to compare.
pub(crate) struct Asset<T> {
    pub value: Arc<T>,
    /// Equal for equal contents, wherever they were read from.
    pub fingerprint: u64,
    /// Where it was read from, in full.
    pub path: Option<Arc<Path>>,
}

/// Those of one type that are in use. A theme is loaded again at each save, and its music must not be decoded again.
pub(crate) struct Cache<T>(Mutex<Vec<(u64, Weak<T>)>>);

pub(crate) fn fingerprint(contents: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    hasher.finish()
}

/// So that a theme that is written out elsewhere still finds the file.
pub(crate) fn in_full(path: &Path) -> Arc<Path> {
    std::path::absolute(path).unwrap_or_else(|_| path.to_path_buf()).into()
}

impl<T> Asset<T> {
    pub fn new(value: T, contents: impl Hash) -> Self {
        Self { value: value.into(), fingerprint: fingerprint(contents), path: None }
    }

    pub fn at(self, path: &Path) -> Self {
        Self { path: Some(in_full(path)), ..self }
    }

    /// Its path, as a theme file has it.
    pub fn path_in_ron(&self) -> String {
        text_file::to_ron(&self.path.as_deref().map(Path::to_string_lossy).unwrap_or_default())
    }
}

impl<T> Cache<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The error names the file, what is wrong with it and how to mend that.
    pub fn read(
        &self,
        path: &Path,
        most_bytes: u64,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Result<Asset<T>, String> {
        let bytes = text_file::read_ordinary(path, most_bytes).map_err(|error| error.to_string())?;
        let fingerprint = fingerprint(&bytes);
        let known = self.with(|known| known.iter().find(|(key, _)| *key == fingerprint)?.1.upgrade());
        let value = match known {
            Some(value) => value,
            None => {
                // Decoders trust some of the numbers in a file, so a damaged one can make them panic.
                let decoded = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| decode(bytes)));
                let decoded = decoded.unwrap_or_else(|_| Err("is damaged; save it again".into()));
                let value = Arc::new(decoded.map_err(|fault| format!("{}: {fault}", path.display()))?);
                self.with(|known| known.push((fingerprint, Arc::downgrade(&value))));
                value
            }
        };
        Ok(Asset { value, fingerprint, path: None }.at(path))
    }

    fn with<R>(&self, work: impl FnOnce(&mut Vec<(u64, Weak<T>)>) -> R) -> R {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.retain(|(_, value)| value.strong_count() > 0);
        work(&mut known)
    }
}

impl<T> Clone for Asset<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), fingerprint: self.fingerprint, path: self.path.clone() }
    }
}

impl<T> PartialEq for Asset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl<T> std::fmt::Debug for Asset<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:016x} from {:?}", self.fingerprint, self.path)
    }
}
