//! The calls that the layer itself makes, to whatever lies below it.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::OnceLock;

use rocpd_model::Text;

/// Any OpenCL object. It is only ever handed back.
pub type Object = usize;
pub type Status = i32;
pub type Pointer = *const c_void;

pub const INVALID_VALUE: Status = -30;
pub const INVALID_OPERATION: Status = -59;
pub const NO_PROFILING_INFO: Status = -7;

/// The length of the dispatch table of OpenCL 3.0.
pub const ENTRIES: usize = 149;

pub const DEVICE_VENDOR_ID: u32 = 0x1001;
pub const DEVICE_COMPUTE_UNITS: u32 = 0x1002;
pub const DEVICE_NAME: u32 = 0x102b;
pub const DEVICE_VENDOR: u32 = 0x102c;
pub const QUEUE_DEVICE: u32 = 0x1091;
pub const QUEUE_PROPERTIES: u64 = 0x1093;
pub const QUEUE_PROFILING: u64 = 1 << 1;
pub const QUEUE_PROPERTY_LIST: u32 = 0x1098;
pub const MEMORY_SIZE: u32 = 0x1102;
pub const IMAGE_ELEMENT_SIZE: u32 = 0x1111;
pub const KERNEL_NAME: u32 = 0x1190;
pub const EVENT_QUEUE: u32 = 0x11d0;
pub const EVENT_STATUS: u32 = 0x11d3;
pub const TIME_QUEUED: u32 = 0x1280;
pub const TIME_START: u32 = 0x1282;
pub const TIME_END: u32 = 0x1283;

/// The places in the dispatch table of the calls that answer questions.
#[derive(Clone, Copy)]
pub enum About {
    Device = 3,
    Queue = 12,
    Memory = 20,
    Image = 21,
    Kernel = 39,
    Event = 42,
    Profiling = 45,
}

const RETAIN_EVENT: usize = 43;
const RELEASE_EVENT: usize = 44;

pub static BELOW: OnceLock<[usize; ENTRIES]> = OnceLock::new();

/// # Safety
/// `F` is the type of that entry.
pub unsafe fn below<F: Copy>(place: usize) -> Option<F> {
    let address = BELOW.get().map(|table| table[place]).filter(|address| *address != 0)?;
    // SAFETY: the caller's promise.
    Some(unsafe { std::mem::transmute_copy(&address) })
}

pub type Query = unsafe extern "C" fn(Object, u32, usize, *mut c_void, *mut usize) -> Status;

/// # Safety
/// The object is alive, and `T` is a plain number.
pub unsafe fn number<T: Default>(about: About, object: Object, name: u32) -> Option<T> {
    let mut value = T::default();
    // SAFETY: all of these calls have one type, and write no more than they are allowed.
    let status = unsafe {
        below::<Query>(about as usize)?(
            object,
            name,
            size_of::<T>(),
            (&raw mut value).cast(),
            null_mut(),
        )
    };
    (status == 0).then_some(value)
}

/// # Safety
/// The object is alive.
pub unsafe fn text(about: About, object: Object, name: u32) -> Option<Text> {
    // SAFETY: as in `number`.
    unsafe {
        let (query, mut length) = (below::<Query>(about as usize)?, 0);
        (query(object, name, 0, null_mut(), &raw mut length) == 0).then_some(())?;
        let mut bytes = vec![0_u8; length];
        (query(object, name, length, bytes.as_mut_ptr().cast(), null_mut()) == 0).then_some(())?;
        Some(String::from_utf8_lossy(&bytes).trim_end_matches('\0').into())
    }
}

/// # Safety
/// The event is alive.
pub unsafe fn retain(event: Object) {
    // SAFETY: the caller's promise.
    unsafe {
        below::<unsafe extern "C" fn(Object) -> Status>(RETAIN_EVENT).map(|call| call(event))
    };
}

/// # Safety
/// The caller holds a reference to the event.
pub unsafe fn release(event: Object) {
    // SAFETY: the caller's promise.
    unsafe {
        below::<unsafe extern "C" fn(Object) -> Status>(RELEASE_EVENT).map(|call| call(event))
    };
}

/// Answers a question of the program's, as all of OpenCL's queries do.
///
/// # Safety
/// `value` is null or has `room` bytes, and `size` is null or a place for a number.
pub unsafe fn answer(bytes: &[u8], room: usize, value: *mut u8, size: *mut usize) -> Status {
    if !value.is_null() && room < bytes.len() {
        return INVALID_VALUE;
    }
    // SAFETY: the caller's promise.
    unsafe {
        if !size.is_null() {
            size.write(bytes.len());
        }
        if !value.is_null() {
            value.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        }
    }
    0
}
