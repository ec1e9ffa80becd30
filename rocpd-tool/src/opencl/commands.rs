//! The calls that enqueue work, and those after which some of it is known to be complete.

use super::api::{self, About, INVALID_OPERATION, Object, Pointer, Status, below};
use super::entry::Direction;
use super::layer::{self, Layer, Work};
use crate::session::guarded;

const RELEASE_QUEUE: usize = 11;
const RELEASE_KERNEL: usize = 37;
const WAIT_FOR_EVENTS: usize = 41;
const FINISH: usize = 47;
const MAP_BUFFER: usize = 56;
const MAP_IMAGE: usize = 57;

type Sizes = *const usize;
type OnObject = unsafe extern "C" fn(Object) -> Status;

pub fn entries() -> Vec<(usize, Pointer)> {
    let others = [
        (RELEASE_QUEUE, release_queue as Pointer),
        (RELEASE_KERNEL, release_kernel as Pointer),
        (WAIT_FOR_EVENTS, wait_for_events as Pointer),
        (FINISH, finish as Pointer),
        (MAP_BUFFER, map_buffer as Pointer),
        (MAP_IMAGE, map_image as Pointer),
    ];
    [&others[..], &enqueuing()].concat()
}

unsafe extern "C" fn wait_for_events(count: u32, events: Pointer) -> Status {
    type Wait = unsafe extern "C" fn(u32, Pointer) -> Status;
    // SAFETY: these are the program's own arguments.
    let call = || unsafe { below::<Wait>(WAIT_FOR_EVENTS).map(|call| call(count, events)) };
    layer::wait("clWaitForEvents", || call().unwrap_or(INVALID_OPERATION))
}

unsafe extern "C" fn finish(queue: Object) -> Status {
    // SAFETY: this is the program's own argument.
    layer::wait("clFinish", || unsafe {
        below::<OnObject>(FINISH).map_or(INVALID_OPERATION, |call| call(queue))
    })
}

/// The layer's events would keep the queue alive.
unsafe extern "C" fn release_queue(queue: Object) -> Status {
    guarded(|| Layer::get().map(Layer::collect));
    // SAFETY: this is the program's own argument.
    unsafe { below::<OnObject>(RELEASE_QUEUE).map_or(INVALID_OPERATION, |call| call(queue)) }
}

/// A new kernel can get this one's address.
unsafe extern "C" fn release_kernel(kernel: Object) -> Status {
    guarded(|| Layer::get().map(|layer| layer.forget_kernel(kernel)));
    // SAFETY: this is the program's own argument.
    unsafe { below::<OnObject>(RELEASE_KERNEL).map_or(INVALID_OPERATION, |call| call(kernel)) }
}

/// Declares the two calls that return an address, and so have their status last.
macro_rules! mapping {
    ($($function:ident = $place:ident $name:literal ($($argument:ident: $type:ty),*) blocks if $blocking:ident => $bytes:expr;)*) => {$(
        #[allow(unused_unsafe)]
        unsafe extern "C" fn $function(queue: Object, $($argument: $type,)* waits: u32, list: Pointer, event: *mut Object, status: *mut Status) -> usize {
            let address = std::cell::Cell::new(0);
            // SAFETY: these are the program's own arguments, but for the places for the event and the status.
            unsafe {
                let next = below::<unsafe extern "C" fn(Object, $($type,)* u32, Pointer, *mut Object, *mut Status) -> usize>($place);
                let call = |event| {
                    let mut own = INVALID_OPERATION;
                    address.set(next.map_or(0, |next| next(queue, $($argument,)* waits, list, event, &raw mut own)));
                    own
                };
                let own = layer::enqueue($name, queue, $blocking != 0, event, call, || Work::Map { address: address.get(), bytes: $bytes });
                if !status.is_null() {
                    status.write(own);
                }
            }
            address.get()
        }
    )*};
}

mapping! {
    map_buffer = MAP_BUFFER "clEnqueueMapBuffer" (buffer: Object, blocking: u32, flags: u64, offset: usize, size: usize)
        blocks if blocking => size;
    map_image = MAP_IMAGE "clEnqueueMapImage" (image: Object, blocking: u32, flags: u64, origin: Sizes, region: Sizes, row: Pointer, slice: Pointer)
        blocks if blocking => volume(region, Some(image));
}

/// The sum of `count` sizes, or 0 if none are given.
///
/// # Safety
/// `first` is null, or has `count` elements.
unsafe fn total(first: *const usize, count: u32, size: impl Fn(usize) -> usize) -> usize {
    // SAFETY: the caller's promise.
    let all = if first.is_null() {
        &[]
    } else {
        unsafe { std::slice::from_raw_parts(first, count as usize) }
    };
    all.iter().fold(0, |sum: usize, each| sum.saturating_add(size(*each)))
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
    ($($place:literal $name:ident($($argument:ident: $type:ty),*) $(blocks if $blocking:ident)? => $work:expr;)*) => {
        $(
            #[allow(non_snake_case, unused_unsafe)]
            unsafe extern "C" fn $name(queue: Object, $($argument: $type,)* waits: u32, list: Pointer, event: *mut Object) -> Status {
                // SAFETY: these are the program's own arguments, but for the place for the event.
                unsafe {
                    let next = below::<unsafe extern "C" fn(Object, $($type,)* u32, Pointer, *mut Object) -> Status>($place);
                    let call = |event| next.map_or(INVALID_OPERATION, |next| next(queue, $($argument,)* waits, list, event));
                    layer::enqueue(stringify!($name), queue, false $(|| $blocking != 0)?, event, call, || $work)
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
        blocks if blocking => Work::Transfer(Direction::ToHost, size);
    49 clEnqueueWriteBuffer(buffer: Object, blocking: u32, offset: usize, size: usize, host: Pointer)
        blocks if blocking => Work::Transfer(Direction::ToDevice, size);
    50 clEnqueueCopyBuffer(from: Object, to: Object, from_offset: usize, to_offset: usize, size: usize)
        => Work::Transfer(Direction::WithinDevice, size);
    51 clEnqueueReadImage(image: Object, blocking: u32, origin: Sizes, region: Sizes, row: usize, slice: usize, host: Pointer)
        blocks if blocking => Work::Transfer(Direction::ToHost, volume(region, Some(image)));
    52 clEnqueueWriteImage(image: Object, blocking: u32, origin: Sizes, region: Sizes, row: usize, slice: usize, host: Pointer)
        blocks if blocking => Work::Transfer(Direction::ToDevice, volume(region, Some(image)));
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
        blocks if blocking => Work::Transfer(Direction::ToHost, volume(region, None));
    87 clEnqueueWriteBufferRect(buffer: Object, blocking: u32, origin: Sizes, host_origin: Sizes, region: Sizes,
        row: usize, slice: usize, host_row: usize, host_slice: usize, host: Pointer)
        blocks if blocking => Work::Transfer(Direction::ToDevice, volume(region, None));
    88 clEnqueueCopyBufferRect(from: Object, to: Object, from_origin: Sizes, to_origin: Sizes, region: Sizes,
        from_row: usize, from_slice: usize, to_row: usize, to_slice: usize)
        => Work::Transfer(Direction::WithinDevice, volume(region, None));
    102 clEnqueueFillBuffer(buffer: Object, pattern: Pointer, pattern_size: usize, offset: usize, size: usize)
        => Work::Transfer(Direction::Fill, size);
    103 clEnqueueFillImage(image: Object, colour: Pointer, origin: Sizes, region: Sizes)
        => Work::Transfer(Direction::Fill, volume(region, Some(image)));
    129 clEnqueueSVMMemcpy(blocking: u32, to: Pointer, from: Pointer, size: usize)
        blocks if blocking => Work::Transfer(Direction::Unknown, size);
    130 clEnqueueSVMMemFill(memory: Pointer, pattern: Pointer, pattern_size: usize, size: usize)
        => Work::Transfer(Direction::Fill, size);
    58 clEnqueueUnmapMemObject(memory: Object, address: usize)
        => Work::Unmap { address };
    104 clEnqueueMigrateMemObjects(count: u32, objects: *const Object, flags: u64)
        => Work::Transfer(Direction::Migrate, total(objects, count, |object| api::number(About::Memory, object, api::MEMORY_SIZE).unwrap_or(0)));
    131 clEnqueueSVMMap(blocking: u32, flags: u64, address: usize, bytes: usize)
        blocks if blocking => Work::Map { address, bytes };
    132 clEnqueueSVMUnmap(address: usize)
        => Work::Unmap { address };
    139 clEnqueueSVMMigrateMem(count: u32, addresses: Pointer, sizes: Sizes, flags: u64)
        => Work::Transfer(Direction::Migrate, total(sizes, count, |size| size));
}
