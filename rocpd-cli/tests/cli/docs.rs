//! The examples in the docs and in `--help`. Those in Rust are doctests of the `tests` crate.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use rocpd_tests::Folder;

use crate::{PROGRAM, isolated, must, outcome, sample_run};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The path and the text of each page.
fn pages() -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths
        .filter(|path| path.extension() == Some("md".as_ref()))
        .chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let opening = format!("```{language}\n");
    text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// The exit status, and both outputs as a terminal of 100 columns shows them.
fn shell(folder: &Folder, line: &str) -> (i32, String) {
    let script = format!("exec 2>&1; {}", line.replace("rocpd-rs ", "\"$0\" "));
    let (status, out, _) =
        outcome(isolated("sh", folder).env("COLUMNS", "100").args(["-c", &script, PROGRAM]));
    (status, out)
}

/// Whether `whole` has the lines of `shown`, in which `...` stands for any lines.
fn agrees(shown: &[&str], whole: &[&str]) -> bool {
    match shown {
        [] => whole.is_empty(),
        ["...", rest @ ..] => (0..=whole.len()).any(|skipped| agrees(rest, &whole[skipped..])),
        [first, rest @ ..] => whole.first() == Some(first) && agrees(rest, &whole[1..]),
    }
}

#[test]
fn every_rocpd_rs_command_of_the_manual_runs() {
    let (folder, mut count) = (sample_run(), 0);
    symlink("/bin/true", folder.path("solver")).unwrap();
    for (page, text) in pages() {
        for line in blocks(&text, "sh")
            .into_iter()
            .flat_map(str::lines)
            .filter(|it| it.starts_with("rocpd-rs "))
        {
            let (status, out) = shell(&folder, line);
            assert_eq!(status, 0, "{}: {line}: {out}", page.display());
            count += 1;
        }
    }
    assert!(count >= 20, "{count}");
    assert!(
        folder.read("roofline.svg") == fs::read(root().join("docs/roofline.svg")).unwrap(),
        "docs/roofline.svg is stale"
    );
}

#[test]
fn shown_output_is_real_output() {
    let mut count = 0;
    for (page, text) in pages().iter().filter(|(_, text)| text.contains("```console")) {
        let folder = sample_run();
        for block in blocks(text, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let real = shell(&folder, line).1;
                let [shown, lines] =
                    [shown, &real].map(|it| it.trim_end().lines().collect::<Vec<_>>());
                assert!(agrees(&shown, &lines), "{}: {line} gives:\n{real}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 7, "{count}");
}

#[test]
fn an_excerpt_has_lines_of_its_source_in_their_order() {
    let mut count = 0;
    for (page, text) in pages() {
        for marked in text.split("<!-- from ").skip(1) {
            let (path, rest) = marked.split_once(" -->\n```").unwrap();
            let source = fs::read_to_string(root().join(path)).unwrap();
            let mut source = source.lines().map(str::trim);
            for line in rest.split("```").next().unwrap().lines().skip(1).map(str::trim) {
                assert!(
                    line == "..." || source.any(|own| own == line),
                    "{}: {path} lacks {line}",
                    page.display()
                );
            }
            count += 1;
        }
    }
    assert!(count >= 5, "{count}");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (page, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            if !anchor.is_empty() {
                let target = fs::read_to_string(target).unwrap().to_lowercase().replace(' ', "-");
                assert!(target.contains(&format!("#-{anchor}\n")), "{}: {link}", page.display());
            }
        }
    }
}

#[test]
fn each_command_has_a_manual_page_and_examples_that_run() {
    let folder = sample_run();
    for name in ["before", "after", "training", "roofline.csv"] {
        symlink(folder.path(&format!("sample/{name}")), folder.path(name)).unwrap();
    }
    symlink("/bin/true", folder.path("solver")).unwrap();
    let overview = must(&folder, "--help");
    let listed =
        overview.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names: Vec<&str> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|it| *it != "help")
        .collect();
    assert!(names.len() >= 12, "{overview}");
    for name in names {
        let help = must(&folder, &format!("{name} --help"));
        for example in help.split("Examples:\n").nth(1).expect(name).lines() {
            let (status, out) = shell(&folder, example);
            assert_eq!(status, 0, "{example}: {out}");
        }
        assert!(
            must(&folder, &format!("man {name}")).contains(&format!(".TH rocpd-rs-{name} 1")),
            "{name}"
        );
    }
    assert!(String::from_utf8(folder.read("rocpd-rs.bash")).unwrap().contains("activity-profile"));
}
