//! The OpenCL layer: the entries that it puts into the dispatch table.

mod api;
mod trace;

use std::ffi::c_void;
use std::sync::OnceLock;

use api::{About, ENTRIES, Object, QUEUE_PROFILING, QUEUE_PROPERTIES, Status, below};
use trace::{Direction, Work};

const LAYER_API_VERSION: u32 = 0x4240;
const LAYER_NAME: u32 = 0x4241;
const INVALID_VALUE: Status = -30;
const INVALID_OPERATION: Status = -59;
const CREATE_QUEUE: usize = 9;
const WAIT_FOR_EVENTS: usize = 41;
const FINISH: usize = 47;
const CREATE_QUEUE_WITH_PROPERTIES: usize = 123;

type Pointer = *const c_void;
type Sizes = *const usize;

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
    if !value.is_null() && room < answer.len() {
        return INVALID_VALUE;
    }
    // SAFETY: each pointer is null or has room.
    unsafe {
        size.as_mut().into_iter().for_each(|size| *size = answer.len());
        if !value.is_null() {
            value.copy_from_nonoverlapping(answer.as_ptr(), answer.len());
        }
    }
    0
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
        return INVALID_VALUE;
    }
    let others = [
        (CREATE_QUEUE, create_queue as Pointer),
        (CREATE_QUEUE_WITH_PROPERTIES, create_queue_with_properties as Pointer),
        (WAIT_FOR_EVENTS, wait_for_events as Pointer),
        (FINISH, finish as Pointer),
    ];
    for (place, entry) in others.into_iter().chain(enqueuing()) {
        table[place] = entry as usize;
    }
    // SAFETY: both were checked.
    unsafe { (*own_count, *own) = (count as u32, OWN.get_or_init(|| table).as_ptr()) };
    0
}

unsafe extern "C" fn create_queue(
    context: Object,
    device: Object,
    properties: u64,
    status: *mut Status,
) -> Object {
    type Create = unsafe extern "C" fn(Object, Object, u64, *mut Status) -> Object;
    // SAFETY: these are the program's own arguments, with profiling turned on.
    let queue = unsafe {
        below::<Create>(CREATE_QUEUE)
            .map_or(0, |create| create(context, device, properties | QUEUE_PROFILING, status))
    };
    trace::created(queue)
}

unsafe extern "C" fn create_queue_with_properties(
    context: Object,
    device: Object,
    mut given: *const u64,
    status: *mut Status,
) -> Object {
    type Create = unsafe extern "C" fn(Object, Object, *const u64, *mut Status) -> Object;
    let (mut list, mut flags) = (Vec::new(), QUEUE_PROFILING);
    // SAFETY: the program's list is null, or pairs that end with a 0.
    unsafe {
        while let Some(&name) = given.as_ref().filter(|name| **name != 0) {
            let value = *given.add(1);
            if name == QUEUE_PROPERTIES {
                flags |= value
            } else {
                list.extend([name, value])
            }
            given = given.add(2);
        }
        list.extend([QUEUE_PROPERTIES, flags, 0]);
        trace::created(
            below::<Create>(CREATE_QUEUE_WITH_PROPERTIES)
                .map_or(0, |create| create(context, device, list.as_ptr(), status)),
        )
    }
}

unsafe extern "C" fn wait_for_events(count: u32, events: Pointer) -> Status {
    // SAFETY: these are the program's own arguments.
    let call = || unsafe {
        below::<unsafe extern "C" fn(u32, Pointer) -> Status>(WAIT_FOR_EVENTS)
            .map(|call| call(count, events))
    };
    trace::call("clWaitForEvents", || call().unwrap_or(INVALID_OPERATION))
}

unsafe extern "C" fn finish(queue: Object) -> Status {
    // SAFETY: this is the program's own argument.
    let call = || unsafe {
        below::<unsafe extern "C" fn(Object) -> Status>(FINISH).map(|call| call(queue))
    };
    trace::call("clFinish", || call().unwrap_or(INVALID_OPERATION))
}

/// Up to three sizes, of which those that are not given are `missing`.
///
/// # Safety
/// `sizes` is null, or has `count` elements.
unsafe fn axes(sizes: Sizes, count: u32, missing: u64) -> [u64; 3] {
    // SAFETY: the caller's promise.
    let given = |axis: u32| {
        if sizes.is_null() { missing } else { unsafe { *sizes.add(axis as usize) as u64 } }
    };
    [0, 1, 2].map(|axis| if axis < count { given(axis) } else { 1 })
}

/// The bytes of a rectangle of a buffer, or of an image's pixels.
///
/// # Safety
/// `region` has three elements, and the image is alive.
unsafe fn volume(region: Sizes, image: Option<Object>) -> usize {
    // SAFETY: the caller's promise.
    unsafe {
        let element = image.map_or(Some(1), |image| {
            api::number::<usize>(About::Image, image, api::IMAGE_ELEMENT_SIZE)
        });
        axes(region, 3, 0)
            .into_iter()
            .fold(element.unwrap_or(0), |bytes, size| bytes.saturating_mul(size as usize))
    }
}

/// Declares the calls that take a queue first, and a wait list and an event last. The work is
/// worked out only after the call has accepted its arguments.
macro_rules! enqueuing {
    ($($place:literal $name:ident($($argument:ident: $type:ty),*) => $work:expr;)*) => {
        $(
            #[allow(non_snake_case, unused_unsafe)]
            unsafe extern "C" fn $name(queue: Object, $($argument: $type,)* waits: u32, list: Pointer, event: *mut Object) -> Status {
                // SAFETY: these are the program's own arguments, but for the place for the event.
                unsafe {
                    let next = below::<unsafe extern "C" fn(Object, $($type,)* u32, Pointer, *mut Object) -> Status>($place);
                    let call = |event| next.map_or(INVALID_OPERATION, |next| next(queue, $($argument,)* waits, list, event));
                    trace::enqueue(stringify!($name), queue, event, call, || $work)
                }
            }
        )*

        fn enqueuing() -> Vec<(usize, Pointer)> {
            vec![$(($place, $name as Pointer)),*]
        }
    };
}

enqueuing! {
    48 clEnqueueReadBuffer(buffer: Object, blocking: u32, offset: usize, size: usize, host: Pointer)
        => Work::Transfer(Direction::ToHost, size);
    49 clEnqueueWriteBuffer(buffer: Object, blocking: u32, offset: usize, size: usize, host: Pointer)
        => Work::Transfer(Direction::ToDevice, size);
    50 clEnqueueCopyBuffer(from: Object, to: Object, from_offset: usize, to_offset: usize, size: usize)
        => Work::Transfer(Direction::WithinDevice, size);
    51 clEnqueueReadImage(image: Object, blocking: u32, origin: Sizes, region: Sizes, row: usize, slice: usize, host: Pointer)
        => Work::Transfer(Direction::ToHost, volume(region, Some(image)));
    52 clEnqueueWriteImage(image: Object, blocking: u32, origin: Sizes, region: Sizes, row: usize, slice: usize, host: Pointer)
        => Work::Transfer(Direction::ToDevice, volume(region, Some(image)));
    53 clEnqueueCopyImage(from: Object, to: Object, from_origin: Sizes, to_origin: Sizes, region: Sizes)
        => Work::Transfer(Direction::WithinDevice, volume(region, Some(from)));
    54 clEnqueueCopyImageToBuffer(image: Object, buffer: Object, origin: Sizes, region: Sizes, offset: usize)
        => Work::Transfer(Direction::WithinDevice, volume(region, Some(image)));
    55 clEnqueueCopyBufferToImage(buffer: Object, image: Object, offset: usize, origin: Sizes, region: Sizes)
        => Work::Transfer(Direction::WithinDevice, volume(region, Some(image)));
    59 clEnqueueNDRangeKernel(kernel: Object, dimensions: u32, offset: Sizes, global: Sizes, local: Sizes)
        => Work::Kernel { kernel, grid: axes(global, dimensions, 0), workgroup: axes(local, dimensions, 0) };
    60 clEnqueueTask(kernel: Object)
        => Work::Kernel { kernel, grid: [1; 3], workgroup: [1; 3] };
    86 clEnqueueReadBufferRect(buffer: Object, blocking: u32, origin: Sizes, host_origin: Sizes, region: Sizes,
        row: usize, slice: usize, host_row: usize, host_slice: usize, host: Pointer)
        => Work::Transfer(Direction::ToHost, volume(region, None));
    87 clEnqueueWriteBufferRect(buffer: Object, blocking: u32, origin: Sizes, host_origin: Sizes, region: Sizes,
        row: usize, slice: usize, host_row: usize, host_slice: usize, host: Pointer)
        => Work::Transfer(Direction::ToDevice, volume(region, None));
    88 clEnqueueCopyBufferRect(from: Object, to: Object, from_origin: Sizes, to_origin: Sizes, region: Sizes,
        from_row: usize, from_slice: usize, to_row: usize, to_slice: usize)
        => Work::Transfer(Direction::WithinDevice, volume(region, None));
    102 clEnqueueFillBuffer(buffer: Object, pattern: Pointer, pattern_size: usize, offset: usize, size: usize)
        => Work::Transfer(Direction::Fill, size);
    103 clEnqueueFillImage(image: Object, colour: Pointer, origin: Sizes, region: Sizes)
        => Work::Transfer(Direction::Fill, volume(region, Some(image)));
    129 clEnqueueSVMMemcpy(blocking: u32, to: Pointer, from: Pointer, size: usize)
        => Work::Transfer(Direction::Unknown, size);
    130 clEnqueueSVMMemFill(memory: Pointer, pattern: Pointer, pattern_size: usize, size: usize)
        => Work::Transfer(Direction::Fill, size);
}
