//! Finds a CSV file's header and separator, below whatever a person or a spreadsheet has put above.

const SEPARATORS: [u8; 4] = *b"|\t;,";
const MAX_PREAMBLE_LINES: usize = 50;
/// Each header that is of use here has one of these titles, in some case.
const KNOWN_TITLES: &str = "kernel_name kernelname start_timestamp sample_timestamp node_id \
    counter_name beginns totaldurationns guid hbmbw gpu_arch gpu_soc";
/// The columns whose text is the user's, which rocprofv3 puts in quotes without escaping it.
const FREE_TEXT: [&str; 3] = ["function", "kernel_name", "instruction_comment"];

pub(super) struct Header {
    /// Where it begins, and how many lines are above it.
    pub offset: usize,
    pub lines_above: u64,
    pub separator: u8,
    pub columns: usize,
    pub free_text: Option<usize>,
}

/// Of Excel's line `sep=;`.
fn declared_separator(line: &[u8]) -> Option<u8> {
    let (word, rest) = line.strip_prefix(b"\"").unwrap_or(line).split_at_checked(4)?;
    rest.first()
        .copied()
        .filter(|mark| word.eq_ignore_ascii_case(b"sep=") && SEPARATORS.contains(mark))
}

/// The first line with a known title, or else the first that is not blank.
pub(super) fn find(head: &[u8]) -> Header {
    let (mut offset, mut declared, mut first) = (0, None, None);
    let lines = head.split_inclusive(|byte| b"\r\n".contains(byte)).map(|line| {
        offset += line.len();
        (offset - line.len(), line)
    });
    for (offset, line) in
        lines.filter(|(_, line)| !line.trim_ascii().is_empty()).take(MAX_PREAMBLE_LINES)
    {
        if let Some(separator) = declared_separator(line) {
            declared = Some(separator);
            continue;
        }
        // A spreadsheet that saves again keeps the line, but may use another separator.
        let count =
            |mark: &u8| (line.iter().filter(|byte| *byte == mark).count(), Some(*mark) == declared);
        let separator = SEPARATORS.into_iter().max_by_key(count).unwrap_or(b',');
        let text = String::from_utf8_lossy(line).to_lowercase();
        let titles: Vec<&str> =
            text.split(char::from(separator)).map(|title| title.trim().trim_matches('"')).collect();
        let header = Header {
            offset,
            lines_above: head[..offset].iter().filter(|byte| **byte == b'\n').count() as u64,
            separator,
            columns: titles.len(),
            free_text: titles.iter().position(|title| FREE_TEXT.contains(title)),
        };
        let is_known = |title: &&str| KNOWN_TITLES.split_whitespace().any(|known| known == *title);
        if titles.iter().any(is_known)
            && titles.iter().filter(|title| !title.is_empty()).count() > 1
        {
            return header;
        }
        first.get_or_insert(header);
    }
    first.unwrap_or(Header {
        offset: 0,
        lines_above: 0,
        separator: b',',
        columns: 0,
        free_text: None,
    })
}
