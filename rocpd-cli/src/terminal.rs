//! What goes to standard error: notices, errors and progress.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rocpd_report::printable;

/// Work that is done sooner shows no bar.
const QUICK: Duration = Duration::from_millis(300);

/// A notice that more files have than this is shown once for all of them.
const MAX_REPEATS: usize = 3;

static IS_QUIET: AtomicBool = AtomicBool::new(false);

/// Leaves only errors to be shown.
pub fn be_quiet() {
    IS_QUIET.store(true, Ordering::Relaxed);
}

fn is_quiet() -> bool {
    IS_QUIET.load(Ordering::Relaxed)
}

pub fn line(text: &str) {
    // With standard error gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub fn error(error: &dyn Display) {
    crate::interrupt::yield_to_cleaning();
    line(&format!("error: {error}"));
}

pub fn note(text: &str) {
    if !is_quiet() {
        line(&format!("note: {text}"));
    }
}

pub fn notice(path: &Path, text: &str) {
    note(&format!("{}: {text}", path.display()));
}

pub fn notices(notices: &[(PathBuf, String)]) {
    let mut repeats = HashMap::<&str, usize>::new();
    for (_, text) in notices {
        *repeats.entry(text).or_default() += 1;
    }
    for (path, text) in notices {
        match repeats.get(text.as_str()) {
            Some(..=MAX_REPEATS) => notice(path, text),
            Some(count) => {
                note(&format!("{} and {} more: {text}", path.display(), count - 1));
                repeats.remove(text.as_str());
            }
            None => {}
        }
    }
}

/// A progress bar, drawn only on a terminal and cleared when it is dropped.
pub struct Progress {
    label: &'static str,
    began: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A function to call with how much is done and how much there is.
    pub fn reporter(label: &'static str) -> impl FnMut(u64, u64) {
        let mut progress = Self { label, began: Instant::now(), bar: None };
        move |done, total| progress.show(done, total)
    }

    fn show(&mut self, done: u64, total: u64) {
        if self.began.elapsed() < QUICK || is_quiet() {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% ({eta} left)");
            let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
            bar.with_message(self.label).with_finish(ProgressFinish::AndClear)
        });
        bar.set_length(total);
        bar.set_position(done);
    }
}
