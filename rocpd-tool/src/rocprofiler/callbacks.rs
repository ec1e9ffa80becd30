//! What the SDK reports at once, on the program's own threads: kernels' names, and ROCTx calls.

use std::ffi::c_void;
use std::mem::offset_of;

use rocpd_capture::items::{CodeObject, Description, Symbol};
use rocpd_model::Text;
use rocpd_model::records::CodeObjectStorageType;

use super::abi::{self, callback, info, operation, read_sized};
use super::{Tool, tool, tool_in_use};
use crate::session::{copy_text, guarded, warn};

pub unsafe extern "C" fn on_callback<const SLOT: usize>(
    call: abi::Callback,
    kept: *mut u64,
    _: *mut c_void,
) {
    // Kernels are unloaded at any exit, also that of a forked child which has never used them.
    let find = if call.phase == callback::EXIT { tool } else { tool_in_use };
    // SAFETY: the payload is of the call's kind, and `kept` lasts from its enter to its exit.
    guarded(|| unsafe { find(SLOT)?.callback(call, kept.as_mut()) });
}

impl Tool {
    /// # Safety
    /// The payload is of the call's kind.
    unsafe fn callback(&self, call: abi::Callback, kept: Option<&mut u64>) -> Option<()> {
        let (session, payload) = (self.session, call.payload);
        // SAFETY: the caller's promise.
        unsafe {
            let text = || {
                copy_text(
                    read_sized::<abi::Marker>(payload, offset_of!(abi::Marker, args) + 8)?.args[0],
                )
            };
            match (call.kind, call.operation.cast_unsigned(), call.phase) {
                (callback::CODE_OBJECT, operation::LOAD, callback::ENTER) => {
                    session.offer(code_object(
                        self,
                        &read_sized(payload, size_of::<abi::CodeObject>())?,
                    ));
                }
                (callback::CODE_OBJECT, operation::REGISTER_SYMBOL, callback::ENTER) => {
                    session.offer(symbol(
                        self,
                        &read_sized(payload, offset_of!(abi::Symbol, kernel_object))?,
                    ));
                }
                (callback::STREAM, operation::SET_STREAM, _) | (callback::HIP_RUNTIME, ..) => {
                    self.follow_stream(call, kept?)
                }
                (callback::MARKER_CONTROL, operation::PAUSE, callback::ENTER) => {
                    self.switch(Some(true)).map_err(warn).ok()?
                }
                (callback::MARKER_CONTROL, operation::RESUME, callback::EXIT) => {
                    self.switch(Some(false)).map_err(warn).ok()?
                }
                (callback::MARKER_NAME, operation::NAME_THREAD, callback::ENTER) => {
                    session.offer(Description::Thread(call.thread_id.cast_signed(), text()?));
                }
                (callback::MARKER_RANGE | callback::MARKER_CORE, ..) => self.follow_marker(call)?,
                _ => {}
            }
        }
        Some(())
    }
}

/// # Safety
/// The struct's string is still there.
unsafe fn code_object(tool: &Tool, loaded: &abi::CodeObject) -> CodeObject {
    CodeObject {
        id: tool.own(loaded.code_object_id),
        device: Some(tool.device(loaded.agent_id)),
        // SAFETY: the caller's promise.
        uri: unsafe { copy_text(loaded.uri) },
        load_base: Some(loaded.load_base),
        load_size: Some(loaded.load_size),
        load_delta: Some(loaded.load_delta),
        storage: match loaded.storage_type {
            info::FILE => Some(CodeObjectStorageType::File),
            info::MEMORY => Some(CodeObjectStorageType::Memory),
            _ => None,
        },
    }
}

/// # Safety
/// The struct's string is still there.
unsafe fn symbol(tool: &Tool, symbol: &abi::Symbol) -> Symbol {
    // SAFETY: the caller's promise.
    let mangled = unsafe { copy_text(symbol.kernel_name) }.unwrap_or_default();
    // The symbol is that of the kernel's descriptor.
    let function = mangled.strip_suffix(".kd").unwrap_or(&mangled);
    // A plain name such as `f` would be read as a type.
    let parsed = Some(function)
        .filter(|name| name.starts_with("_Z"))
        .and_then(|name| cpp_demangle::Symbol::new(name).ok());
    Symbol {
        id: tool.own(symbol.kernel_id),
        code_object: Some(tool.own(symbol.code_object_id)),
        name: parsed
            .and_then(|parsed| parsed.demangle().ok())
            .map_or_else(|| function.into(), Text::from),
        kernel_object: Some(symbol.kernel_object),
        kernarg_size: Some(symbol.kernarg_segment_size),
        kernarg_alignment: Some(symbol.kernarg_segment_alignment),
        lds: Some(symbol.group_segment_size),
        scratch: Some(symbol.private_segment_size),
        sgprs: Some(symbol.sgpr_count),
        vgprs: Some(symbol.arch_vgpr_count),
        accum_vgprs: Some(symbol.accum_vgpr_count),
        mangled_name: Some(mangled),
    }
}
