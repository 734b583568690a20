//! The commands that devices have carried out, a JSON line each, so that a restart repeats none.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::{fs, io};

use nightdesk_domain::devices::protocol::Command;

#[derive(Clone)]
pub(super) struct Journal {
    pub file: PathBuf,
}

impl Journal {
    pub fn history_of(&self, device_id: &str) -> io::Result<Vec<Command>> {
        let bytes = match fs::read(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        // A line that a crash cut short does not parse. Its command was never confirmed.
        let entries =
            bytes.split(|byte| *byte == b'\n').flat_map(serde_json::from_slice::<(String, Command)>);
        Ok(entries.filter(|(id, _)| id == device_id).map(|(_, command)| command).collect())
    }

    pub fn record(&self, device_id: &str, command: &Command) -> io::Result<()> {
        // The line break comes first, to part this entry from one that was cut short.
        let line = format!("\n{}", serde_json::to_string(&(device_id, command))?);
        File::options().create(true).append(true).open(&self.file)?.write_all(line.as_bytes())
    }
}
