//! Removes users, hosts and folders from text.

use std::borrow::Cow;

use serde_json::Value;

use super::names::{Names, is_ip_address};
use super::paths::{PathShortener, paths_in};

/// The last words of the environment variables that name a user, or a host.
const USER_WORDS: [&str; 3] = ["USER", "USERNAME", "LOGNAME"];
const HOST_WORDS: [&str; 4] = ["HOST", "HOSTNAME", "NODENAME", "ADDR"];

/// It first learns the names from all text, and then rewrites that text. Texts that differed
/// before still differ, so no report merges their rows.
#[derive(Default)]
pub(crate) struct Anonymizer {
    names: Names,
    paths: PathShortener,
}

impl Anonymizer {
    pub fn learn_host(&mut self, host: &str) {
        self.names.add("host", host);
        if let Some((short, domain)) = host.split_once('.')
            && !is_ip_address(host)
        {
            self.names.add("host", short);
            self.names.add("host", domain);
        }
    }

    pub fn learn_variable(&mut self, name: &str, value: &str) {
        let last_word = name.rsplit('_').next().unwrap_or(name);
        if USER_WORDS.contains(&last_word) {
            self.names.add("user", value);
        } else if HOST_WORDS.contains(&last_word) {
            self.learn_host(value);
        } else if name == "HOME" {
            self.names.add("user", value.trim_end_matches('/').rsplit('/').next().unwrap_or(value));
        }
    }

    /// Learns the owners of the home folders that a text mentions.
    pub fn learn_text(&mut self, text: &str) {
        if !text.contains(['/', '\\']) {
            return;
        }
        rewrite_parts(text, &mut |part| {
            for owner in paths_in(part).filter_map(|path| path.owner) {
                self.names.add("user", owner);
            }
            None
        });
    }

    /// The text without folders and names, or `None` if it has none. JSON stays valid.
    pub fn rewrite(&mut self, text: &str) -> Option<String> {
        rewrite_parts(text, &mut |part| {
            let shortened = self.paths.shorten(part, &self.names);
            self.names.replace(shortened.as_deref().unwrap_or(part)).or(shortened)
        })
    }
}

/// Rewrites plain text as a whole. In JSON it rewrites each string, with its escapes decoded.
fn rewrite_parts(text: &str, rewrite: &mut dyn FnMut(&str) -> Option<String>) -> Option<String> {
    if !text.trim_start().starts_with(['{', '[', '"']) {
        return rewrite(text);
    }
    let mut result = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, literal, after)) = next_string(rest) {
        result.push_str(rewrite(before).as_deref().unwrap_or(before));
        let is_key = after.trim_start().starts_with(':');
        let new = match decode(literal) {
            // Other tools look such keys up, and a user called `wave` must not change them.
            Some(key) if is_key && is_snake_case(&key) => None,
            Some(decoded) => {
                rewrite_parts(&decoded, rewrite).map(|new| Value::from(new).to_string())
            }
            None => rewrite(literal),
        };
        result.push_str(new.as_deref().unwrap_or(literal));
        rest = after;
    }
    result.push_str(rewrite(rest).as_deref().unwrap_or(rest));
    (result != text).then_some(result)
}

/// Splits text around its first JSON string, which keeps its quotes.
fn next_string(text: &str) -> Option<(&str, &str, &str)> {
    let start = text.find('"')?;
    let mut end = start + 1;
    loop {
        match text.as_bytes().get(end)? {
            b'"' => return Some((&text[..start], &text[start..=end], &text[end + 1..])),
            b'\\' => end += 2,
            _ => end += 1,
        }
    }
}

fn decode(literal: &str) -> Option<Cow<'_, str>> {
    if literal.contains('\\') {
        serde_json::from_str(literal).ok().map(Cow::Owned)
    } else {
        Some(Cow::Borrowed(&literal[1..literal.len() - 1]))
    }
}

fn is_snake_case(key: &str) -> bool {
    key.contains('_') && key.chars().all(|c| c.is_ascii_lowercase() || c == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(texts: &[&str]) -> Vec<String> {
        let mut anonymizer = Anonymizer::default();
        anonymizer.learn_host("gpu7.example.org");
        for text in texts {
            anonymizer.learn_text(text);
        }
        let rewrite = |text: &&str| anonymizer.rewrite(text).unwrap_or_else(|| (*text).to_owned());
        texts.iter().map(rewrite).collect()
    }

    /// The text with `@` for each label of a folder.
    fn without_labels(text: &str) -> String {
        let mut pieces = text.split("...");
        let first = pieces.next().unwrap().to_owned();
        pieces.fold(first, |all, piece| all + "@" + &piece[4..])
    }

    #[test]
    fn folders_and_names_go_and_json_stays_valid() {
        let (texts, expected): (Vec<_>, Vec<_>) = [
            ("/home/wave/a/util.py(3): f", "@/util.py(3): f"),
            ("/home/li/a/util.py(3): f", "@-2/util.py(3): f"),
            ("file:///opt/x/lib.so#offset=8", "file://@/lib.so#offset=8"),
            ("cc -I/home/wave/include ~/src/k.hip", "cc @/include @/k.hip"),
            (r"C:\Users\li\k.cu", "C:@/k.cu"),
            ("cd /home/li", "cd @/"),
            ("/global/homes/w/wave/wave_run.py", "@/<user4>_run.py"),
            ("gpu7:1 gpu70 gpu7.example.org waves", "<host2>:1 gpu70 <host1> waves"),
            (
                r#"{"wave_front_size": 64, "a": "x\nwave", "b": "[\"\\/home\\/wave\\/k.py\"]"}"#,
                r#"{"wave_front_size": 64, "a": "x\n<user4>", "b": "[\"@/k.py\"]"}"#,
            ),
        ]
        .into_iter()
        .unzip();
        let actual: Vec<String> =
            rewritten(&texts).iter().map(|text| without_labels(text)).collect();
        assert_eq!(actual, expected);
    }

    #[test]
    fn files_of_one_name_stay_apart_in_any_order() {
        let forwards = rewritten(&["/opt/app/a/util.py", "/opt/app/b/util.py"]);
        let backwards = rewritten(&["/opt/app/b/util.py", "/opt/app/a/util.py"]);
        assert_ne!(forwards[0], forwards[1]);
        assert_eq!([&forwards[0], &forwards[1]], [&backwards[1], &backwards[0]]);
    }

    #[test]
    fn the_names_of_operators_and_kernels_stay() {
        let texts = [
            "/encoder/layer.0/MatMul",
            "jit(step)/layer/dot",
            "model/users/embedding",
            "void scale<a / b, 1/2>(float*)",
            "user_annotation aten::max",
            "memory://7#offset=0x10",
        ];
        assert_eq!(rewritten(&[&texts[..], &["/home/user/a", "/home/max/b"]].concat())[..6], texts);
    }
}
