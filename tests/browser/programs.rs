//! Finds Chromium and its driver.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;

#[derive(Debug, PartialEq)]
pub struct Programs {
    pub driver: PathBuf,
    /// `None` leaves the driver to find it.
    pub browser: Option<PathBuf>,
}

impl Programs {
    /// `path` is a list of folders, as in `PATH`.
    pub fn find(path: &OsStr) -> Self {
        let find = |name| env::split_paths(path).map(|folder| folder.join(name)).find(|path| path.is_file());
        // A snap's `chromium` is a link to `snap`, which no driver can start. The snap has a driver of its own.
        if let Some(driver) = find("chromium.chromedriver") {
            return Self { driver, browser: None };
        }
        let browser = find("chromium")
            .expect("`chromium` is on PATH (Debian: apt install chromium; Ubuntu: snap install chromium)");
        Self { driver: "chromedriver".into(), browser: Some(browser) }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use tempfile::TempDir;

    use super::*;

    /// Looks for the programs in made-up folders, which hold `files` and `links` to the first of them.
    fn find_among(files: &[&str], links: &[&str]) -> (TempDir, Programs) {
        let root = TempDir::new().unwrap();
        let folders = ["usr/bin", "snap/bin"].map(|folder| root.path().join(folder));
        folders.iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
        files.iter().for_each(|file| fs::write(root.path().join(file), "").unwrap());
        links.iter().for_each(|link| symlink(root.path().join(files[0]), root.path().join(link)).unwrap());
        (root, Programs::find(&env::join_paths(folders).unwrap()))
    }

    #[test]
    fn a_snap_is_started_by_its_own_driver() {
        let (root, programs) = find_among(
            &["usr/bin/snap", "usr/bin/chromedriver"],
            &["snap/bin/chromium", "snap/bin/chromium.chromedriver"],
        );
        let driver = root.path().join("snap/bin/chromium.chromedriver");
        assert_eq!(programs, Programs { driver, browser: None });
    }

    #[test]
    fn any_other_link_is_handed_to_the_usual_driver() {
        let (root, programs) = find_among(&["usr/bin/chromium-browser"], &["usr/bin/chromium"]);
        let browser = Some(root.path().join("usr/bin/chromium"));
        assert_eq!(programs, Programs { driver: "chromedriver".into(), browser });
    }
}
