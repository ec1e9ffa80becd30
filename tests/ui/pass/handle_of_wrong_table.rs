#![allow(unused)]

use rocpd_model::Handle;
use rocpd_model::records::{MemoryCopy, Queue, Stream};

fn put_on(copy: MemoryCopy, handle: Handle<Queue>) -> MemoryCopy {
    copy.with_queue(handle)
}

fn main() {}
