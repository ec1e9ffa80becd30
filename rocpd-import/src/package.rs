//! The `index.yaml` of AMD's `rocpd package`, which lists databases.

use std::io::Read;
use std::path::{Path, PathBuf};

use yaml_rust2::parser::{Event, Parser};

use super::source::Source;
use crate::{Error, Result};

const MAX_INDEX_BYTES: u64 = 16 << 20;

pub(crate) fn is_index(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let has_key = |key: &str| text.lines().any(|line| line.trim_start().starts_with(key));
    has_key("rocprofiler-sdk:") && has_key("rocpd:")
}

/// The values of `path` and of `files`. It goes by the parser's events, so that no alias is expanded.
fn entries(text: &str) -> Result<(String, Vec<String>), yaml_rust2::ScanError> {
    let (mut parser, mut folder, mut files) =
        (Parser::new_from_str(text), String::new(), Vec::new());
    let (mut key, mut lists) = (None::<String>, 0_usize);
    loop {
        match parser.next_token()?.0 {
            Event::StreamEnd => return Ok((folder, files)),
            Event::SequenceStart(..) => lists += 1,
            Event::Scalar(value, ..) => match key.as_deref() {
                None if lists == 0 => {
                    key = Some(value);
                    continue;
                }
                Some("path") => folder = value,
                Some("files") if !value.is_empty() => files.push(value),
                _ => {}
            },
            Event::SequenceEnd => lists = lists.saturating_sub(1),
            _ => {}
        }
        if lists == 0 {
            key = None;
        }
    }
}

pub(crate) fn databases(index: &Path) -> Result<Vec<PathBuf>> {
    let mut text = String::new();
    let read = Source::peek(index)?.take(MAX_INDEX_BYTES).read_to_string(&mut text);
    read.map_err(|cause| Error::file(index, cause))?;
    let (folder, files) =
        entries(&text).map_err(|cause| Error::file(index, format!("invalid YAML: {cause}")))?;
    let beside = index.parent().unwrap_or(Path::new(""));
    // A package can be moved, so its own folder counts, whatever its index says.
    let is_packed = beside.extension().is_some_and(|extension| extension == "rpdb");
    let folder = if is_packed || folder == "." { beside.to_owned() } else { beside.join(folder) };
    let mut paths = Vec::new();
    for file in files {
        let path = folder.join(&file);
        let pattern = Path::new(&glob::Pattern::escape(&folder.to_string_lossy()))
            .join(file.replace("**", "*"));
        let matches = glob::glob(&pattern.to_string_lossy()).into_iter().flatten().flatten();
        let matches: Vec<PathBuf> = matches.collect();
        paths.extend(if path.exists() || matches.is_empty() { vec![path] } else { matches });
    }
    if paths.is_empty() {
        return Err(Error::file(index, "it is the index of a package, but lists no files"));
    }
    Ok(paths)
}
