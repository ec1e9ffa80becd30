//! Says why nothing was recorded, from what is known to have happened.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rocpd_tool::notes::Note;

use super::program::{RUNTIMES, is_named};
use super::sources::LAYERS_VARIABLE;
use super::watch::OPENCL_LOADER;

pub fn of_rocm(
    sdk: &Result<PathBuf, String>,
    notes: &[Note],
    libraries: &BTreeSet<PathBuf>,
) -> String {
    let runtime = libraries.iter().find(|path| is_named(path, &RUNTIMES));
    match (sdk, runtime) {
        _ if notes.contains(&Note::SdkLoaded) && has_warning(notes) => {
            "the SDK loaded the tool, which declined or failed as said above".to_owned()
        }
        _ if notes.contains(&Note::SdkLoaded) => {
            "the SDK loaded the tool, and reported no work".to_owned()
        }
        (Err(cause), Some(runtime)) => {
            format!("the program has {}, but {cause}", runtime.display())
        }
        (Err(cause), None) => format!("no runtime was seen, and {cause}"),
        (Ok(_), Some(runtime)) => format!(
            "the program has {}, but never started it, or that release does not report to the SDK",
            runtime.display()
        ),
        (Ok(sdk), None) => {
            format!("{} was set up, but the program loaded no ROCm runtime", sdk.display())
        }
    }
}

pub fn of_opencl(notes: &[Note], libraries: &BTreeSet<PathBuf>) -> String {
    let has_layers = |loader: &PathBuf| {
        let bytes = std::fs::read(loader).unwrap_or_default();
        bytes.windows(LAYERS_VARIABLE.len()).any(|text| text == LAYERS_VARIABLE.as_bytes())
    };
    match libraries.iter().find(|path| is_named(path, &[OPENCL_LOADER])) {
        _ if notes.contains(&Note::LayerLoaded) && has_warning(notes) => {
            "the layer was loaded, and failed as said above".to_owned()
        }
        _ if notes.contains(&Note::LayerLoaded) => {
            "the layer was loaded, but the program made no command queue or enqueued nothing"
                .to_owned()
        }
        Some(loader) if !has_layers(loader) => format!(
            "the program's loader, {}, has no layers (ocl-icd has them from 2.3)",
            loader.display()
        ),
        Some(loader) => format!(
            "the program has {}, but never called it, or cleared {LAYERS_VARIABLE}",
            loader.display()
        ),
        None => "the program was not seen to load an OpenCL runtime".to_owned(),
    }
}

fn has_warning(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note, Note::Warning(_)))
}
