//! Programs in C and C++ that use our library.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::stdout_of;

/// Where `rocpd_rs.h` and `librocpd_rs.so` are.
pub struct Library {
    pub headers: PathBuf,
    pub folder: PathBuf,
}

impl Library {
    /// The compiler for a file of C or C++, for which a warning is an error.
    pub fn compiler(&self, source: &Path) -> Command {
        let is_c = source.extension().is_some_and(|ending| ending == "c");
        let mut compiler = Command::new(if is_c { "cc" } else { "c++" });
        compiler.arg(if is_c { "-std=c99" } else { "-std=c++20" });
        compiler.args(["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-pthread", "-I"]);
        compiler.arg(&self.headers).arg(source);
        compiler
    }

    /// The program loads this very library, whichever others Cargo has put on the search path.
    pub fn compile(&self, source: &Path, program: &Path, flags: &[&str]) -> Result<(), String> {
        let mut compiler = self.compiler(source);
        compiler.arg("-o").arg(program).arg(self.folder.join("librocpd_rs.so")).args(flags);
        compiler.arg(format!("-Wl,--disable-new-dtags,-rpath,{}", self.folder.display()));
        stdout_of(&mut compiler).map(drop)
    }
}

/// What a shared or static library defines for others.
pub fn global_symbols(library: &Path) -> BTreeSet<String> {
    let is_shared = library.extension().is_some_and(|ending| ending == "so");
    let flags = ["--defined-only", if is_shared { "--dynamic" } else { "--extern-only" }];
    let listing = stdout_of(Command::new("nm").args(flags).arg(library)).unwrap();
    listing.lines().filter_map(|line| line.split(' ').nth(2)).map(str::to_owned).collect()
}

/// The one code block in this language on a page of `docs/`.
pub fn block_of(page: &str, language: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page);
    let (text, fence) = (std::fs::read_to_string(path).unwrap(), format!("```{language}\n"));
    assert_eq!(text.matches(&fence).count(), 1, "{fence}");
    text.split(&fence).nth(1).unwrap().split("```").next().unwrap().to_owned()
}
