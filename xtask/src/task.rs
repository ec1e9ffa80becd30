//! Reads the command line. The first run builds this program, and clap would make that longer.

use std::ffi::OsString;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser, ValueExt};

pub const HELP: &str = "\
Usage: cargo xtask TASK

gen-schema [--check]
    Generate the typed model from the SQL in schema/.
    --check       Write nothing, and fail if a generated file is stale, missing or left over

schema-diff OLD NEW [--json]
    List what changes from one version to another, and whom it breaks.
    A version is its number, `latest`, or a path as schema-import takes.
    --json        Print JSON

schema-import SOURCE [--as VERSION]
    Make a version's folder in schema/ from somebody else's schema.
    SOURCE is a folder of SQL templates, AMD's versions.yml, or a profile.
    --as VERSION  Its number [default: each that the source names, and that is not known]

install-c --prefix DIR [--debug]
    Build the C library, and install it with its headers and its pkg-config and CMake files.
    --prefix DIR  The folder that gets include/ and lib/
    --debug       Build without optimisation

bench [ARGUMENTS]
    Measure speed and memory beside their baselines, in a release build. Try `bench --help`.
";

#[derive(Debug, PartialEq)]
pub enum Task {
    Help,
    GenSchema { check: bool },
    SchemaDiff { old: String, new: String, json: bool },
    SchemaImport { source: PathBuf, version: Option<String> },
    InstallC { prefix: PathBuf, debug: bool },
    Bench { arguments: Vec<OsString> },
}

impl Task {
    pub fn parse(mut parser: Parser) -> Result<Self, Error> {
        let name = match parser.next()?.ok_or("a task is needed")? {
            Short('h') | Long("help") => return Ok(Self::Help),
            Value(name) => name.string()?,
            other => return Err(other.unexpected()),
        };
        if name == "bench" {
            let mut arguments = parser.raw_args()?;
            arguments.next_if(|first| first == "--");
            return Ok(Self::Bench { arguments: arguments.collect() });
        }
        let (mut check, mut json, mut debug) = (false, false, false);
        let (mut version, mut prefix, mut values) = (None, None, Vec::new());
        while let Some(argument) = parser.next()? {
            match (name.as_str(), argument) {
                ("gen-schema", Long("check")) => check = true,
                ("schema-diff", Long("json")) => json = true,
                ("schema-import", Long("as")) => version = Some(parser.value()?.string()?),
                ("install-c", Long("prefix")) => prefix = Some(parser.value()?.into()),
                ("install-c", Long("debug")) => debug = true,
                (_, Short('h') | Long("help")) => return Ok(Self::Help),
                (_, Value(value)) => values.push(value),
                (_, other) => return Err(other.unexpected()),
            }
        }
        let mut values = values.into_iter();
        let mut next = |what: &str| values.next().ok_or(format!("{name} needs {what}"));
        let task = match name.as_str() {
            "help" => return Ok(Self::Help),
            "gen-schema" => Self::GenSchema { check },
            "schema-diff" => {
                Self::SchemaDiff { old: next("OLD")?.string()?, new: next("NEW")?.string()?, json }
            }
            "schema-import" => Self::SchemaImport { source: next("SOURCE")?.into(), version },
            "install-c" => {
                Self::InstallC { prefix: prefix.ok_or("install-c needs --prefix DIR")?, debug }
            }
            _ => return Err(format!("there is no task {name:?}").into()),
        };
        match values.next() {
            Some(extra) => Err(Error::UnexpectedArgument(extra)),
            None => Ok(task),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Task, String> {
        Task::parse(Parser::from_args(line.split_whitespace())).map_err(|error| error.to_string())
    }

    #[test]
    fn each_task_takes_its_own_arguments_in_any_order() {
        let bench = || Task::Bench { arguments: vec!["--help".into(), "x".into()] };
        for (line, task) in [
            ("gen-schema", Task::GenSchema { check: false }),
            ("gen-schema --check", Task::GenSchema { check: true }),
            (
                "schema-diff a --json b",
                Task::SchemaDiff { old: "a".into(), new: "b".into(), json: true },
            ),
            (
                "schema-import --as=1.0.0 -- -a",
                Task::SchemaImport { source: "-a".into(), version: Some("1.0.0".into()) },
            ),
            ("install-c --debug --prefix a", Task::InstallC { prefix: "a".into(), debug: true }),
            ("bench --help x", bench()),
            ("bench -- --help x", bench()),
            ("--help", Task::Help),
            ("help gen-schema", Task::Help),
            ("schema-diff -h", Task::Help),
        ] {
            assert_eq!(parse(line), Ok(task), "{line}");
        }
    }

    #[test]
    fn a_wrong_line_says_what_is_wrong() {
        for (line, message) in [
            ("", "a task is needed"),
            ("generate", "there is no task \"generate\""),
            ("gen-schema --json", "invalid option '--json'"),
            ("gen-schema check", "unexpected argument \"check\""),
            ("schema-diff a", "schema-diff needs NEW"),
            ("schema-import a --as", "missing argument for option '--as'"),
            ("install-c", "install-c needs --prefix DIR"),
        ] {
            assert_eq!(parse(line), Err(message.to_owned()));
        }
    }
}
