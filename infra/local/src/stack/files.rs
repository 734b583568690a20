//! The small files in the data folder.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read_json<T: DeserializeOwned>(file: &Path) -> anyhow::Result<Option<T>> {
    let read = || serde_json::from_slice(&fs::read(file)?).map_err(anyhow::Error::from);
    file.exists().then(read).transpose().with_context(|| format!("reading {}", file.display()))
}

/// All or nothing, even if the process is killed.
pub fn write_json(file: &Path, value: &impl Serialize) -> anyhow::Result<()> {
    let draft = file.with_extension("draft");
    fs::write(&draft, serde_json::to_vec(value)?)?;
    Ok(fs::rename(draft, file)?)
}

/// Creates the folder and keeps other stacks out of it for as long as the file is held.
pub fn claim_folder(folder: &Path) -> anyhow::Result<File> {
    let name = folder.display();
    fs::create_dir_all(folder).with_context(|| format!("creating the data folder {name}"))?;
    let lock =
        File::create(folder.join("lock")).with_context(|| format!("writing to the data folder {name}"))?;
    lock.try_lock()
        .map_err(|_| anyhow!("another nightdesk is using {name}; stop it, or give another --data"))?;
    Ok(lock)
}
