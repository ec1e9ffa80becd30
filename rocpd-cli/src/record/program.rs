//! Finds out, without running it, which ROCm a program will use.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The libraries by which a folder of ROCm's is known.
pub const RUNTIMES: [&str; 3] = ["libamdhip64", "libhsa-runtime64", "librocprofiler-register"];
/// Where wheels keep ROCm, within a folder of Python's packages.
const WHEEL_FOLDERS: [&str; 2] = ["_rocm_sdk_core/lib", "torch/lib"];

pub fn is_named(path: &Path, beginnings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    beginnings.iter().any(|beginning| name.starts_with(beginning))
}

/// The file that a shell would run.
fn locate(name: &OsStr) -> Option<PathBuf> {
    if name.as_encoded_bytes().contains(&b'/') {
        return Some(name.into());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

fn lines_of(command: &mut Command) -> Vec<String> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::null()).output();
    let text = output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned());
    text.unwrap_or_default().lines().map(str::to_owned).collect()
}

/// The libraries that a program is linked to, as the system's loader lists them.
pub fn linked_libraries(program: &OsStr) -> Vec<PathBuf> {
    let loader = mapped_files("self").into_iter().find(|path| is_named(path, &["ld-"]));
    let Some((loader, program)) = loader.zip(locate(program)) else { return Vec::new() };
    // A library that is linked by its path has no name before it.
    let path = |line: &String| {
        Some(PathBuf::from(line.rsplit(" => ").next()?.trim_start().rsplit_once(" (0x")?.0))
    };
    lines_of(Command::new(loader).arg("--list").arg(program)).iter().filter_map(path).collect()
}

pub fn mapped_files(process: &str) -> Vec<PathBuf> {
    let maps = std::fs::read_to_string(format!("/proc/{process}/maps")).unwrap_or_default();
    maps.lines().filter_map(|line| Some(PathBuf::from(&line[line.find('/')?..]))).collect()
}

/// The Python that a command line will run: one that it names, or that a script in it starts with.
/// A shell script may run any, and is taken to run the one on the `PATH`.
fn python(command: &[OsString]) -> Option<PathBuf> {
    let is_python = |word: &OsStr| {
        let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
        name.strip_prefix("python")
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || ".t".contains(c)))
    };
    let mut has_script = false;
    // An argument of `sh -c` is a command line itself.
    let inner = command.iter().filter_map(|word| word.to_str()).flat_map(str::split_whitespace);
    for word in command.iter().map(OsString::as_os_str).chain(inner.map(OsStr::new)) {
        let Some(path) = locate(word).filter(|path| path.is_file()) else { continue };
        if is_python(word) {
            return Some(path);
        }
        let mut head = Vec::new();
        let _ = std::fs::File::open(&path).and_then(|file| file.take(256).read_to_end(&mut head));
        let head = String::from_utf8_lossy(&head);
        let Some(line) = head.lines().next().and_then(|line| line.strip_prefix("#!")) else {
            continue;
        };
        if let Some(python) = line.split_whitespace().map(OsStr::new).find(|word| is_python(word)) {
            return locate(python);
        }
        has_script = true;
    }
    let is_shell = command.first().is_some_and(|first| {
        ["sh", "bash"].map(Some).contains(&Path::new(first).file_name().and_then(OsStr::to_str))
    });
    if has_script || is_shell { locate("python3".as_ref()) } else { None }
}

fn has_runtime(folder: &Path) -> bool {
    let mut files = folder.read_dir().into_iter().flatten().flatten();
    files.any(|file| {
        is_named(&file.path(), &RUNTIMES) || is_named(&file.path(), &["librocprofiler-sdk.so"])
    })
}

/// The folder of the ROCm that the program is linked to, or that its Python has from a wheel.
pub fn own_rocm(command: &[OsString], linked: &[PathBuf]) -> Option<PathBuf> {
    if let Some(runtime) = linked.iter().find(|path| is_named(path, &RUNTIMES)) {
        return runtime.parent().map(Path::to_owned);
    }
    let python = python(command)?;
    let paths =
        lines_of(Command::new(python).args(["-c", "import sys; print(*sys.path, sep='\\n')"]));
    let mut folders = paths
        .iter()
        .flat_map(|packages| WHEEL_FOLDERS.map(|folder| Path::new(packages).join(folder)));
    std::path::absolute(folders.find(|folder| has_runtime(folder))?).ok()
}
