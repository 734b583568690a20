//! Loading the demo data takes longer than most tests, so it is done once and its folder is copied.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use nightdesk::stack::{Options, Stack};

use super::{at, instant};

static AT_NOON: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    // A stack stops with its runtime, and a test's own runtime cannot run another.
    std::thread::spawn(|| {
        let folder = tempfile::tempdir().unwrap();
        let options = Options {
            data: folder.path().to_owned(),
            clock: Some(instant(&at("12:00"))),
            ..Options::default()
        };
        tokio::runtime::Runtime::new().unwrap().block_on(Stack::start(options)).unwrap();
        let files = walkdir::WalkDir::new(&folder)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                (file.path().strip_prefix(&folder).unwrap().to_owned(), fs::read(file.path()).unwrap())
            })
            .collect()
    })
    .join()
    .unwrap()
});

pub fn copy_to(folder: &Path) {
    for (name, bytes) in AT_NOON.iter() {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
}
