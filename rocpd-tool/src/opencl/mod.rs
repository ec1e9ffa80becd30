//! The OpenCL layer: what a loader calls, and the entries that it gets for its dispatch table.

mod api;
mod collector;
mod commands;
mod entry;
mod journal;
mod layer;
mod queues;

use std::sync::OnceLock;

use api::{ENTRIES, INVALID_VALUE, Status};
pub use journal::recover;
pub(crate) use layer::finish;

use crate::notes::Note;
use crate::session::{guarded, warn};

const LAYER_API_VERSION: u32 = 0x4240;
const LAYER_NAME: u32 = 0x4241;

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetLayerInfo(
    name: u32,
    room: usize,
    value: *mut u8,
    size: *mut usize,
) -> Status {
    let answer: &[u8] = match name {
        LAYER_API_VERSION => &100_u32.to_ne_bytes(),
        LAYER_NAME => b"rocpd-rs\0",
        _ => return INVALID_VALUE,
    };
    // SAFETY: each pointer is null or has room.
    unsafe { api::answer(answer, room, value, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayer(
    count: u32,
    target: *const usize,
    own_count: *mut u32,
    own: *mut *const usize,
) -> Status {
    static OWN: OnceLock<[usize; ENTRIES]> = OnceLock::new();
    if target.is_null() || own_count.is_null() || own.is_null() {
        return INVALID_VALUE;
    }
    let (count, mut table) = (ENTRIES.min(count as usize), [0; ENTRIES]);
    // SAFETY: the loader's table has at least `count` entries.
    table[..count].copy_from_slice(unsafe { std::slice::from_raw_parts(target, count) });
    // A layer that is listed twice would otherwise come to call itself.
    if api::BELOW.set(table).is_err() {
        guarded(|| {
            warn("a second OpenCL loader, or a second entry in OPENCL_LAYERS, is not recorded");
            Some(())
        });
        return INVALID_VALUE;
    }
    guarded(|| Note::LayerLoaded.leave());
    for (place, entry) in queues::entries().into_iter().chain(commands::entries()) {
        // What a driver lacks must stay missing.
        if table[place] != 0 {
            table[place] = entry as usize;
        }
    }
    // SAFETY: both were checked.
    unsafe { (*own_count, *own) = (count as u32, OWN.get_or_init(|| table).as_ptr()) };
    0
}

/// Newer loaders ask for this one. No property concerns this layer.
#[unsafe(no_mangle)]
unsafe extern "C" fn clInitLayerWithProperties(
    count: u32,
    target: *const usize,
    own_count: *mut u32,
    own: *mut *const usize,
    _properties: *const u64,
) -> Status {
    // SAFETY: the arguments are the same.
    unsafe { clInitLayer(count, target, own_count, own) }
}

/// The file stays open until the program ends, since the layer is never unloaded.
#[unsafe(no_mangle)]
extern "C" fn clDeinitLayer() -> Status {
    layer::at_exit();
    0
}
