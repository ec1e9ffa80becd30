//! Finds tokens and passwords, and removes them from text.

use std::cmp::Reverse;

use serde_json::Value;

use super::names::is_whole_word;

const PLACEHOLDER: &str = "<secret>";

/// A name is a credential's if one of its words ends like this.
const CREDENTIAL_ENDINGS: [&str; 15] = [
    "TOKEN",
    "SECRET",
    "PASSWORD",
    "PASSWD",
    "PASSPHRASE",
    "CREDENTIAL",
    "CREDENTIALS",
    "COOKIE",
    "AUTHORIZATION",
    "APIKEY",
    "AUTHKEY",
    "ACCESSKEY",
    "SECRETKEY",
    "PRIVATEKEY",
    "LICENSEKEY",
];
/// These words also occur in harmless names, such as `CACHE_KEY`.
const AMBIGUOUS_WORDS: [&str; 5] = ["KEY", "PASS", "PAT", "JWT", "AUTH"];
/// A name that ends in one of these says where a secret is kept.
const LOCATION_WORDS: [&str; 4] = ["FILE", "PATH", "DIR", "SOCK"];
/// How the tokens of well-known services begin, and the shortest run of letters and digits that
/// they have. A model's name can begin with `hf_` too, but is shorter.
const TOKEN_FORMS: [(&str, usize); 16] = [
    ("hf_", 34),
    ("ghp_", 30),
    ("gho_", 30),
    ("ghs_", 30),
    ("ghu_", 30),
    ("github_pat_", 22),
    ("glpat-", 16),
    ("sk-", 16),
    ("xoxb-", 20),
    ("xoxp-", 20),
    ("nvapi-", 16),
    ("pypi-", 20),
    ("AKIA", 20),
    ("ASIA", 20),
    ("AIza", 16),
    ("eyJ", 16),
];

/// These values turn something on or off, whatever it is called.
const SWITCHES: [&str; 9] = ["", "false", "no", "none", "null", "off", "on", "true", "yes"];
/// A shorter number is a setting, and not a PIN.
const MIN_PIN_DIGITS: usize = 4;
/// A shorter secret could be part of a kernel's name by chance.
const MIN_DISTINCTIVE_BYTES: usize = 8;
/// The shortest run of letters and digits that is taken for a key.
const MIN_RANDOM_BYTES: usize = 20;

/// How strongly a name suggests that its value is a secret.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Suspicion {
    None,
    Ambiguous,
    Credential,
}

fn suspicion(name: &str) -> Suspicion {
    let name = name.to_ascii_uppercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    if words.last().is_some_and(|word| LOCATION_WORDS.contains(word)) {
        return Suspicion::None;
    }
    // The words so far are joined, so that `API_KEY` counts like `APIKEY`.
    let mut joined = String::new();
    for word in &words {
        joined.push_str(word);
        if CREDENTIAL_ENDINGS.iter().any(|ending| joined.ends_with(ending)) {
            return Suspicion::Credential;
        }
    }
    if words.iter().any(|word| AMBIGUOUS_WORDS.contains(word)) {
        Suspicion::Ambiguous
    } else {
        Suspicion::None
    }
}

fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}

/// Whether it has a long run of mixed letters and digits. A hexadecimal mask does not count.
pub(super) fn looks_random(text: &str) -> bool {
    alphanumeric_runs(text).any(|run| {
        run.len() >= MIN_RANDOM_BYTES
            && !run.starts_with("0x")
            && run.contains(|c: char| c.is_ascii_digit())
            && run.contains(|c: char| c.is_ascii_alphabetic())
    })
}

fn is_known_token(word: &str) -> bool {
    TOKEN_FORMS.iter().any(|(prefix, min_bytes)| {
        let is_random_part =
            |run: &str| run.len() >= *min_bytes && run.contains(|c: char| !c.is_ascii_lowercase());
        word.starts_with(prefix) && alphanumeric_runs(word).any(is_random_part)
    })
}

/// The password of `scheme://user:password@host`.
fn url_password(word: &str) -> Option<&str> {
    let (_, rest) = word.split_once("://")?;
    let (user, _) = rest.split('/').next()?.rsplit_once('@')?;
    Some(user.split_once(':')?.1)
}

/// Whether a variable looks like a secret, by its name or by its value.
pub(super) fn is_secret_variable(name: &str, value: &str) -> bool {
    let mut inside = Secrets::default();
    inside.add_text(value);
    !value.is_empty() && (suspicion(name) != Suspicion::None || !inside.is_empty())
}

/// The tokens and passwords of one process.
///
/// They are found in its environment, command line and settings: by the name of a variable, option
/// or key, by the form of a well-known token, or as the password in a URL.
///
/// ```
/// use rocpd_model::privacy::Secrets;
///
/// let mut secrets = Secrets::default();
/// secrets.add_variable("DB_PASSWORD", "correct-horse");
/// assert_eq!(secrets.hide_in_command("run correct-horse --token=abcd"), "run <secret> --token=<secret>");
/// ```
#[derive(Clone, Default)]
pub struct Secrets {
    /// These are removed from all text. The longest comes first, since it may contain another.
    distinctive: Vec<String>,
    /// These could be ordinary words, so they are removed only from the sorts of text that they were
    /// found in, such as a command line.
    ambiguous: Vec<String>,
}

/// It shows no value.
impl std::fmt::Debug for Secrets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Secrets").finish_non_exhaustive()
    }
}

impl Secrets {
    /// Adds the secrets in an environment variable, or in any other value that has a name.
    pub fn add_variable(&mut self, name: &str, value: &str) {
        self.add_value(suspicion(name), value);
        self.add_text(value);
    }

    /// A command line without these secrets, and without any others that it holds.
    pub fn hide_in_command(mut self, command: &str) -> String {
        self.add_text(command);
        self.hide(command, true).unwrap_or_else(|| command.to_owned())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.distinctive.is_empty() && self.ambiguous.is_empty()
    }

    /// Adds the secrets in a command line or in JSON.
    pub(crate) fn add_text(&mut self, text: &str) {
        match serde_json::from_str(text) {
            Ok(json @ (Value::Object(_) | Value::Array(_))) => self.add_json("", &json),
            _ => self.add_words(text.split_whitespace()),
        }
    }

    fn add_json(&mut self, key: &str, json: &Value) {
        match json {
            Value::String(value) => self.add_variable(key, value),
            Value::Object(members) => {
                for (key, member) in members {
                    self.add_json(key, member);
                }
            }
            Value::Array(elements) => {
                // It may be a list of arguments, in which a value follows its option.
                self.add_words(elements.iter().filter_map(Value::as_str));
                for element in elements {
                    self.add_json(key, element);
                }
            }
            _ => {}
        }
    }

    fn add_words<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        let mut previous = "";
        for word in words.map(|word| word.trim_matches(['"', '\''])) {
            if previous.eq_ignore_ascii_case("bearer") {
                self.add_value(Suspicion::Credential, word);
            } else if previous.starts_with('-') && !previous.contains('=') && !word.starts_with('-')
            {
                self.add_value(suspicion(previous), word);
            }
            // Outside a URL's query, a separator may also be part of the value.
            let whole = Some(word).filter(|word| !word.contains('?'));
            for setting in word.split(['&', '?', ';', ',']).chain(whole) {
                if let Some((name, value)) = setting.split_once('=') {
                    let name = name.rsplit('/').next().unwrap_or(name);
                    self.add_value(suspicion(name), value.trim_matches(['"', '\'']));
                }
            }
            if let Some(password) = url_password(word) {
                self.add_value(Suspicion::Credential, password);
            }
            let parts = word.split(|c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c));
            for token in parts.filter(|part| is_known_token(part)) {
                self.add_value(Suspicion::Credential, token);
            }
            previous = word;
        }
    }

    fn add_value(&mut self, suspicion: Suspicion, value: &str) {
        let is_setting = SWITCHES.contains(&value.to_ascii_lowercase().as_str())
            || (value.len() < MIN_PIN_DIGITS && value.parse::<i64>().is_ok());
        if suspicion == Suspicion::None || is_setting {
            return;
        }
        let is_distinctive = looks_random(value)
            || (suspicion == Suspicion::Credential
                && value.len() >= MIN_DISTINCTIVE_BYTES
                && value.contains(char::is_alphabetic));
        let list = if is_distinctive { &mut self.distinctive } else { &mut self.ambiguous };
        // Inside a JSON string, the value has its escaped form.
        let quoted = Value::from(value).to_string();
        list.extend([value.to_owned(), quoted[1..quoted.len() - 1].to_owned()]);
        list.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        list.dedup();
    }

    /// The text with a placeholder for each secret, or `None` if it has none.
    pub(crate) fn hide(&self, text: &str, with_ambiguous: bool) -> Option<String> {
        let mut hidden: Option<String> = None;
        for secret in &self.distinctive {
            let current = hidden.as_deref().unwrap_or(text);
            if current.contains(secret) {
                hidden = Some(current.replace(secret, PLACEHOLDER));
            }
        }
        if with_ambiguous {
            for secret in &self.ambiguous {
                hidden = hide_word(hidden.as_deref().unwrap_or(text), secret).or(hidden);
            }
        }
        hidden
    }
}

fn hide_word(text: &str, word: &str) -> Option<String> {
    let mut hidden = String::new();
    let mut copied = 0;
    for (start, _) in text.match_indices(word) {
        if is_whole_word(text, start..start + word.len()) {
            hidden.extend([&text[copied..start], PLACEHOLDER]);
            copied = start + word.len();
        }
    }
    (copied > 0).then(|| hidden + &text[copied..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_loses_its_secrets_and_nothing_else() {
        for (command, expected) in [
            ("run --api-key abcd1234 --steps 1000", "run --api-key <secret> --steps 1000"),
            ("env DB_PASSWORD='s3same' run", "env DB_PASSWORD='<secret>' run"),
            (
                "run https://me:s3same@hub/a?token=wxyz&b=1",
                "run https://me:<secret>@hub/a?token=<secret>&b=1",
            ),
            ("run -H Authorization: Bearer abcdefgh", "run -H Authorization: Bearer <secret>"),
            ("run hub.login=sk-AbCdEfGhIjKlMnOpQr", "run hub.login=<secret>"),
        ] {
            assert_eq!(Secrets::default().hide_in_command(command), expected);
        }
        for command in [
            "python auth.py train --max-tokens 4096 --tokenizer bert-base",
            "run --use-auth-token --batch large --pass 2 --token-file /run/token",
            "python run.py hf_DistilBertForMaskedLM --use-token=true",
        ] {
            assert_eq!(Secrets::default().hide_in_command(command), command);
        }
    }

    #[test]
    fn a_value_that_may_be_an_ordinary_word_stays_in_the_names_of_records() {
        let mut secrets = Secrets::default();
        secrets.add_variable("CACHE_KEY", "flash_attention_v2");
        secrets.add_variable("PASSWORD", "gemm");
        secrets.add_variable("API_KEY", "say \"friend\"");
        assert_eq!(secrets.hide("gemm flash_attention_v2", false), None);
        assert_eq!(secrets.hide("gemm sgemm", true).unwrap(), "<secret> sgemm");
        assert_eq!(secrets.hide(r#"["say \"friend\""]"#, false).unwrap(), r#"["<secret>"]"#);
    }
}
