//! Finds paths in text, and shortens them to their last part.

use std::ops::Range;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::names::Names;

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The first folders of usual file systems.
#[rustfmt::skip]
const ROOT_FOLDERS: &[&str] = &[
    "app", "data", "etc", "global", "gpfs", "lustre", "media", "mnt", "net", "nfs", "opt", "proj",
    "project", "projects", "root", "scratch", "srv", "tmp", "u", "usr", "var", "work", "workspace",
];

/// A path within a text.
pub(super) struct FoundPath<'a> {
    place: Range<usize>,
    /// Where in the text its last part begins.
    last_part: usize,
    /// The user whose home folder it is in.
    pub owner: Option<&'a str>,
}

fn ends_path(c: char) -> bool {
    c.is_whitespace() || "\"'`,;()[]{}<>=:|#?".contains(c)
}

/// The absolute paths in a text, and any others that lead through a home folder.
pub(super) fn paths_in(text: &str) -> impl Iterator<Item = FoundPath<'_>> {
    let mut next_start = 0;
    text.split_inclusive(ends_path).filter_map(move |piece| {
        let start = next_start;
        next_start += piece.len();
        path_at(text, start..start + piece.trim_end_matches(ends_path).len())
    })
}

fn path_at(text: &str, place: Range<usize>) -> Option<FoundPath<'_>> {
    let word = &text[place.clone()];
    let last_separator = word.trim_end_matches(SEPARATORS).rfind(SEPARATORS)?;
    let parts: Vec<&str> = word.split(SEPARATORS).filter(|part| !part.is_empty()).collect();
    let [first, .., last] = parts[..] else { return None };

    let before = &text[..place.start];
    // The operators of JAX have names such as `jit(step)/layer/dot`.
    let is_absolute = (word.starts_with(['/', '~']) && !before.ends_with([')', ']', '}', '>']))
        || (word.starts_with('\\') && before.ends_with(':'));
    // Those of ONNX have names such as `/encoder/layer.0/MatMul`.
    let is_operator = last.starts_with(char::is_uppercase)
        && !last.contains('.')
        && !ROOT_FOLDERS.contains(&first)
        && !word.starts_with("//");
    let owner = home_owner(&parts, is_absolute);
    if owner.is_none() && (!is_absolute || is_operator) {
        return None;
    }
    let last_part = place.start + last_separator + 1;
    Some(FoundPath { place, last_part, owner })
}

/// The user in such paths as `/home/NAME`, `/global/homes/n/NAME` and `C:\Users\NAME`.
fn home_owner<'a>(parts: &[&'a str], is_absolute: bool) -> Option<&'a str> {
    let holds_homes = |part: &str| {
        let part = part.trim_end_matches(|c: char| c.is_ascii_digit());
        part == "home" || (is_absolute && ["homes", "users", "Users"].contains(&part))
    };
    let after = &parts[parts.iter().position(|part| holds_homes(part))? + 1..];
    let position = after.iter().position(|part| {
        part.len() > 1 && part.contains(char::is_alphabetic) && !holds_homes(part)
    })?;
    Some(after[position])
}

/// Shortens paths, such that those which differed still differ.
#[derive(Default)]
pub(super) struct PathShortener {
    shortened: HashMap<String, String>,
    /// How many different paths have had each label and last part.
    counts: HashMap<(u16, String), u64>,
}

impl PathShortener {
    /// The text with a label in place of each path's folder, as in `...3f2a/train.py`. It is `None`
    /// if the text has no path.
    pub fn shorten(&mut self, text: &str, names: &Names) -> Option<String> {
        let mut result = String::new();
        let mut copied = 0;
        for path in paths_in(text) {
            let whole = &text[path.place.clone()];
            if !self.shortened.contains_key(whole) {
                let short = self.short_form(text, &path, names);
                self.shortened.insert(whole.to_owned(), short);
            }
            result.extend([&text[copied..path.place.start], &self.shortened[whole]]);
            copied = path.place.end;
        }
        (copied > 0).then(|| result + &text[copied..])
    }

    fn short_form(&mut self, text: &str, path: &FoundPath<'_>, names: &Names) -> String {
        let folder = &text[path.place.start..path.last_part];
        let mut last = &text[path.last_part..path.place.end];
        if path.owner == Some(last.trim_end_matches(SEPARATORS)) {
            last = "";
        }
        let label = folder_label(folder, path.owner, names);
        let count = self.counts.entry((label, last.to_owned())).or_default();
        *count += 1;
        let number = if *count == 1 { String::new() } else { format!("-{count}") };
        let after_scheme = if folder.starts_with("//") { "//" } else { "" };
        format!("{after_scheme}...{label:04x}{number}/{last}")
    }
}

/// A checksum, so that files which are redacted one at a time agree on it. A guess could be checked
/// against it, so it leaves out the known names, and the second part as in `/scratch/NAME`.
fn folder_label(folder: &str, owner: Option<&str>, names: &Names) -> u16 {
    let mut public = String::new();
    for (position, part) in folder.split(SEPARATORS).filter(|part| !part.is_empty()).enumerate() {
        if position != 1 && owner != Some(part) && names.replace(part).is_none() {
            public.extend([part, "/"]);
        }
    }
    xxh3_64(public.as_bytes()) as u16
}
