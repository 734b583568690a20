//! How much memory an `.xls` would take. The library reads one whole as it opens it, so this is counted beforehand.

const END_OF_SHEET: u16 = 0x000a;
const CONTINUATION: u16 = 0x003c;
const RUN_OF_NUMBERS: u16 = 0x00bd;
const SHARED_TEXTS: u16 = 0x00fc;
const TEXT_CELL: u16 = 0x00fd;
/// Each starts with its row and column.
const CELLS: [u16; 8] = [0x0006, RUN_OF_NUMBERS, 0x00d6, TEXT_CELL, 0x0203, 0x0204, 0x0205, 0x027e];

/// The cells of each sheet up to its farthest, and the bytes of text in them. Each cell gets its own copy of a
/// shared text.
pub(super) fn measure(stream: &[u8]) -> (u64, u64) {
    let mut records = records(stream).peekable();
    let (mut cells, mut rows, mut columns) = (0, 0, 0);
    let (mut lengths, mut texts, mut text_bytes) = (Vec::new(), 0, 0);
    while let Some((kind, body)) = records.next() {
        let last_column = if kind == RUN_OF_NUMBERS { body.len().saturating_sub(2) } else { 2 };
        if let Some((row, column)) =
            word(body, 0).zip(word(body, last_column)).filter(|_| CELLS.contains(&kind))
        {
            (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
        }
        match kind {
            END_OF_SHEET => cells += std::mem::take(&mut rows) * std::mem::take(&mut columns),
            SHARED_TEXTS => {
                let rest = std::iter::from_fn(|| {
                    records.next_if(|(kind, _)| *kind == CONTINUATION).map(|(_, body)| body)
                });
                let mut table = SharedTexts { part: body.get(8..).unwrap_or_default(), rest };
                lengths = Vec::from_iter(std::iter::from_fn(|| table.next_length()));
                texts = texts.max(long(body, 4).unwrap_or(0).into());
            }
            TEXT_CELL => {
                let length = long(body, 6).and_then(|index| lengths.get(index as usize));
                // A character takes up to three bytes in memory.
                text_bytes += 3 * u64::from(length.copied().unwrap_or(0));
            }
            _ => {}
        }
    }
    (texts.max(cells + rows * columns), text_bytes)
}

fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = word(stream, 0).zip(word(stream, 2))?;
        let (body, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        Some((kind, body))
    })
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn long(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The table of shared texts, which runs on through as many records as it needs.
struct SharedTexts<'a, Rest> {
    part: &'a [u8],
    rest: Rest,
}

impl<'a, Rest: Iterator<Item = &'a [u8]>> SharedTexts<'a, Rest> {
    /// In characters.
    fn next_length(&mut self) -> Option<u16> {
        const WIDE: u8 = 1;
        const HAS_PHONETICS: u8 = 4;
        const HAS_FORMATS: u8 = 8;
        while self.part.is_empty() {
            self.part = self.rest.next()?;
        }
        let length = word(self.part.split_off(..2)?, 0)?;
        let mut flags = *self.part.split_off_first()?;
        let formats = if flags & HAS_FORMATS == 0 { 0 } else { word(self.part.split_off(..2)?, 0)? };
        let phonetics = if flags & HAS_PHONETICS == 0 { 0 } else { long(self.part.split_off(..4)?, 0)? };
        let mut left = usize::from(length);
        loop {
            let width = 1 + usize::from(flags & WIDE);
            let here = left.min(self.part.len() / width);
            (left, self.part) = (left - here, &self.part[here * width..]);
            if left == 0 {
                break;
            }
            // A text that runs on into the next record says again how wide its characters are.
            self.part = self.rest.next()?;
            flags = *self.part.split_off_first()?;
        }
        let mut skipped = 4 * usize::from(formats) + phonetics as usize;
        while skipped > self.part.len() {
            skipped -= self.part.len();
            self.part = self.rest.next()?;
        }
        self.part = &self.part[skipped..];
        Some(length)
    }
}
