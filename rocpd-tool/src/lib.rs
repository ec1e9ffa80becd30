//! `librocpd_tool.so`, which records an unchanged GPU program into a rocpd file.
//!
//! It is both a rocprofiler-sdk tool and an OpenCL layer, and links to neither. `rocpd-rs record`
//! carries a copy and sets it up. By hand, its settings are those of [`rocpd_capture::Settings`]:
//!
//! ```
//! let mut program = std::process::Command::new("./solver");
//! program.env("ROCP_TOOL_LIBRARIES", "/opt/lib/librocpd_tool.so:");
//! program.env("OPENCL_LAYERS", "/opt/lib/librocpd_tool.so");
//! program.envs(rocpd_capture::Settings::default().variables());
//! assert!(program.get_envs().any(|(name, _)| name == "ROCPD_RS_OUTPUT"));
//! ```
#![allow(unsafe_code, reason = "the whole crate is an FFI boundary")]

pub mod notes;
mod opencl;
mod rocprofiler;
mod session;

pub use opencl::recover;
pub use rocprofiler::{SDK_MAJOR_VERSION, sdk_major_version};

/// A library's destructor runs after all of the program's exit handlers, which may still use a GPU.
#[used]
#[unsafe(link_section = ".fini_array")]
static AT_THE_END: extern "C" fn() = at_the_end;

extern "C" fn at_the_end() {
    session::guarded(opencl::finish);
    session::guarded(rocprofiler::finish);
}
