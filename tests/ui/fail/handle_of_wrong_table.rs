#![allow(unused)]

use rocpd_model::Handle;
use rocpd_model::records::{MemoryCopy, Queue, Stream};

fn put_on(copy: MemoryCopy, handle: Handle<Stream>) -> MemoryCopy {
    copy.with_queue(handle)
}

fn main() {}
