use nightdesk_domain::Refusal;
use nightdesk_domain::sheet::{self, Cell, Column, Layout, Row, SizeLimit};

const COLUMNS: [Column; 2] =
    [Column { names: &["a", "名"], required: true }, Column { names: &["b"], required: false }];

type Rows = Result<Vec<(u64, Vec<String>)>, Refusal>;

fn plain(rows: Vec<Row>) -> Vec<(u64, Vec<String>)> {
    rows.into_iter().map(|row| (row.line, row.cells)).collect()
}

fn at_once(file: &[u8]) -> Rows {
    in_slices(file, file.len() + 1)
}

/// As a large bill is read. A slice that holds no whole row is tried again, longer.
fn in_slices(file: &[u8], mut length: usize) -> Rows {
    let layout = Layout::locate(file, &COLUMNS)?;
    let (mut at, mut rows) = (layout.first_row, Vec::new());
    loop {
        let rest = &file[at.byte as usize..];
        let reaches_end = rest.len() < length;
        match layout.rows(&rest[..length.min(rest.len())], at, reaches_end) {
            Err(refusal) if !reaches_end && refusal.message.en.contains("does not end") => length *= 2,
            batch => {
                let batch = batch?;
                assert!(reaches_end || batch.next.byte > at.byte, "the reader stands still");
                rows.extend(plain(batch.rows));
                if reaches_end {
                    return Ok(rows);
                }
                at = batch.next;
            }
        }
    }
}

/// A file gives the same rows, or the same refusal, however it is sliced and however its lines end.
pub fn read(file: &[u8]) {
    let (whole, shown) = (at_once(file), file.escape_ascii());
    assert_eq!(in_slices(file, file.len() % 13 + 1), whole, "{shown}");
    if !file.contains(&b'\r') && !file.contains(&b'"') {
        let lines: Vec<_> = file.split(|byte| *byte == b'\n').collect();
        assert_eq!(at_once(&lines.join(&b"\r\n"[..])), whole, "{shown}");
    }
}

/// Any text comes back from an export, but for the spaces and quote marks that a reader drops in front.
pub fn write(input: &[u8]) {
    let input = String::from_utf8_lossy(input);
    let texts: Vec<_> = input.split('\0').collect();
    let file = sheet::write(["a", "b"], texts.iter().map(|text| vec![Cell::text(text), Cell::yuan(-150)]));
    let rows = at_once(file.as_bytes()).unwrap();
    assert_eq!(rows.len(), texts.len(), "{file:?}");
    let is_dropped = |letter: char| letter.is_whitespace() || "`'".contains(letter);
    for ((_, cells), text) in rows.iter().zip(texts) {
        assert_eq!(cells[0].trim_start_matches(is_dropped), text.trim_end().trim_start_matches(is_dropped));
        assert_eq!(sheet::fen(&cells[1]), Ok(-150), "{file:?}");
    }
}

/// No file makes the reader of imports panic, and any text comes back whole from a workbook that we wrote.
pub fn workbook(input: &[u8]) {
    drop(sheet::tables(input, &COLUMNS, SizeLimit::SMALL));
    let text = String::from_iter(
        String::from_utf8_lossy(input)
            .chars()
            .filter(|letter| letter.is_alphanumeric() || "=+@<&\" ".contains(*letter))
            .take(1000),
    );
    let mut file =
        sheet::write_workbook(&["a".into(), "b".into()], [vec![Cell::text(&text), Cell::yuan(-150)]])
            .unwrap();
    let rows = sheet::tables(&file, &COLUMNS, SizeLimit::SMALL).unwrap()[0].rows(&[Some(0), Some(1)]);
    assert_eq!(rows[0].cells, [text.trim(), "-1.5"]);
    let length = file.len();
    for change in input.chunks_exact(3).take(4) {
        file[usize::from(u16::from_le_bytes([change[0], change[1]])) % length] = change[2];
    }
    drop(sheet::tables(&file, &COLUMNS, SizeLimit::SMALL));
}
