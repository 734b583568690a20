//! Copying a data folder.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

pub const TABLE_FILE: &str = "dynamodb.sqlite";

/// Opening a database changes it, so tests work on a copy.
pub fn scratch_copy(data: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for_each_file(data, copy.path(), copy_file);
    copy
}

/// Copies the folder of a stack at rest. It leaves out the stream's delivered records, which are bulky, and
/// the simulator's private keys, which it makes again.
pub fn preserve(data: &Path, target: &Path) {
    for_each_file(data, target, |from, to| match from.extension().and_then(|ending| ending.to_str()) {
        Some("sqlite") => {
            Connection::open(from).unwrap().execute("VACUUM INTO ?1", [to.to_str().unwrap()]).unwrap();
        }
        Some("sqlite-wal" | "sqlite-shm") => {}
        _ => copy_file(from, to),
    });
    for (file, table) in [(TABLE_FILE, "_stream_records"), ("wechat/wechat.sqlite", "keys")] {
        let database = Connection::open(target.join(file)).unwrap();
        database.execute_batch(&format!("DELETE FROM {table}; VACUUM")).unwrap();
    }
}

fn for_each_file(source: &Path, target: &Path, copy: impl Fn(&Path, &Path)) {
    for entry in walkdir::WalkDir::new(source).into_iter().map(Result::unwrap) {
        let to = target.join(entry.path().strip_prefix(source).unwrap());
        if entry.file_type().is_dir() { fs::create_dir_all(to).unwrap() } else { copy(entry.path(), &to) }
    }
}

fn copy_file(from: &Path, to: &Path) {
    fs::copy(from, to).unwrap();
}
