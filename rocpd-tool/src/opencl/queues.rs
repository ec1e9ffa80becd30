//! Turns profiling on for each queue, and hides that from a program which did not ask for it.

use std::ffi::c_void;

use super::api::{
    self, About, INVALID_OPERATION, Object, Pointer, QUEUE_PROFILING, QUEUE_PROPERTIES, Query,
    Status, below,
};
use super::layer::{Layer, Requested};
use crate::session::guarded;

const CREATE: usize = 9;
const CREATE_WITH_PROPERTIES: usize = 123;

pub fn entries() -> [(usize, Pointer); 4] {
    [
        (CREATE, create as Pointer),
        (CREATE_WITH_PROPERTIES, create_with_properties as Pointer),
        (About::Queue as usize, queue_info as Pointer),
        (About::Profiling as usize, profiling_info as Pointer),
    ]
}

/// `create` is told whether to add profiling. A device may refuse that, and the program must not fail for it.
fn create_profiled(requested: Requested, create: impl Fn(bool) -> Object) -> Object {
    let Some(layer) = guarded(Layer::get_or_start) else { return create(false) };
    let queue = Some(create(true)).filter(|queue| *queue != 0).unwrap_or_else(|| create(false));
    if queue != 0 {
        guarded(|| layer.add_queue(queue, Some(requested)));
    }
    queue
}

unsafe extern "C" fn create(
    context: Object,
    device: Object,
    flags: u64,
    status: *mut Status,
) -> Object {
    type Create = unsafe extern "C" fn(Object, Object, u64, *mut Status) -> Object;
    // SAFETY: these are the program's own arguments, but for one flag.
    create_profiled(Requested { flags, list: None }, |is_profiled| unsafe {
        let flags = if is_profiled { flags | QUEUE_PROFILING } else { flags };
        below::<Create>(CREATE).map_or(0, |create| create(context, device, flags, status))
    })
}

unsafe extern "C" fn create_with_properties(
    context: Object,
    device: Object,
    given: *const u64,
    status: *mut Status,
) -> Object {
    type Create = unsafe extern "C" fn(Object, Object, *const u64, *mut Status) -> Object;
    let (mut list, mut changed, mut flags) = (Vec::new(), Vec::new(), 0);
    // SAFETY: the program's list is null, or pairs that end with a 0.
    unsafe {
        while !given.is_null() && *given.add(list.len()) != 0 {
            let (name, value) = (*given.add(list.len()), *given.add(list.len() + 1));
            list.extend([name, value]);
            if name == QUEUE_PROPERTIES { flags |= value } else { changed.extend([name, value]) }
        }
        list.extend((!given.is_null()).then_some(0));
        changed.extend([QUEUE_PROPERTIES, flags | QUEUE_PROFILING, 0]);
        create_profiled(Requested { flags, list: Some(list) }, |is_profiled| {
            let list = if is_profiled { changed.as_ptr() } else { given };
            below::<Create>(CREATE_WITH_PROPERTIES)
                .map_or(0, |create| create(context, device, list, status))
        })
    }
}

/// What the program asked of a queue, if that was less than it got.
fn unprofiled(queue: Object) -> Option<Requested> {
    guarded(|| Layer::get()?.requested(queue))
        .filter(|request| request.flags & QUEUE_PROFILING == 0)
}

unsafe extern "C" fn queue_info(
    queue: Object,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> Status {
    let is_about_properties =
        u64::from(name) == QUEUE_PROPERTIES || name == api::QUEUE_PROPERTY_LIST;
    let requested = if is_about_properties { unprofiled(queue) } else { None };
    // SAFETY: these are the program's own arguments, and flags are 8 bytes.
    unsafe {
        let Some(query) = below::<Query>(About::Queue as usize) else { return INVALID_OPERATION };
        if name == api::QUEUE_PROPERTY_LIST
            && let Some(list) = requested.as_ref().and_then(|request| request.list.as_ref())
            && query(queue, name, 0, std::ptr::null_mut(), &mut 0) == 0
        {
            let bytes: Vec<u8> = list.iter().flat_map(|number| number.to_ne_bytes()).collect();
            return api::answer(&bytes, room, value.cast(), size);
        }
        let status = query(queue, name, room, value, size);
        if status == 0
            && u64::from(name) == QUEUE_PROPERTIES
            && requested.is_some()
            && !value.is_null()
        {
            value
                .cast::<u64>()
                .write_unaligned(value.cast::<u64>().read_unaligned() & !QUEUE_PROFILING);
        }
        status
    }
}

unsafe extern "C" fn profiling_info(
    event: Object,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> Status {
    // SAFETY: these are the program's own arguments.
    unsafe {
        if api::number(About::Event, event, api::EVENT_QUEUE).and_then(unprofiled).is_some() {
            return api::NO_PROFILING_INFO;
        }
        below::<Query>(About::Profiling as usize)
            .map_or(INVALID_OPERATION, |query| query(event, name, room, value, size))
    }
}
