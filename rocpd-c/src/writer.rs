//! The writer's calls, and what the generated ones are made of.

use std::ffi::{CString, c_char};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::Duration;

use rocpd_model::AnyWriter;

use crate::members::{Optional, Text};
use crate::sized::{self, Array, Fillable, Input, Out, Output, SizedStruct};
use crate::status::{Failure, Result, Status, guard};
use crate::totals::Totals;
use crate::{pointers, versions};

const OVERWRITE: u64 = 1;
const LOSSY: u64 = 2;
const NO_LOCKS: u64 = 4;

pub struct Writer {
    /// `None` once it has finished.
    inner: Mutex<Option<AnyWriter>>,
    account: OnceLock<CString>,
}

#[repr(C)]
struct Options {
    struct_size: usize,
    flags: u64,
    guid: Text,
    busy_timeout_ms: Optional<u64>,
}

// SAFETY: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for Options {
    const NAME: &str = "rocpd_rs_writer_options_t";
    const SIZES: &[usize] = &[size_of::<Self>()];
}

impl Writer {
    #[inline]
    fn lock(&self) -> Result<MutexGuard<'_, Option<AnyWriter>>> {
        let stopped = |_| Failure::new(Status::Internal, "an earlier fault has stopped the writer");
        self.inner.lock().map_err(stopped)
    }
}

fn finished() -> Failure {
    Failure::new(Status::Finished, "the writer has finished")
}

/// # Safety
/// `writer` is null or has not been freed.
#[inline]
unsafe fn run(writer: *const Writer, call: impl FnOnce(&mut AnyWriter) -> Result<()>) -> Status {
    guard(|| {
        let mut inner = unsafe { pointers::object(writer, "the writer") }?.lock()?;
        call(inner.as_mut().ok_or_else(finished)?)
    })
}

/// # Safety
/// The pointers are as the header asks.
#[inline]
unsafe fn write_one<I: Input, O: Output + Fillable>(
    writer: &mut AnyWriter,
    record: *const I,
    out: *mut O,
    method: impl FnOnce(&mut AnyWriter, &I::Rust) -> rocpd_model::Result<O::Rust>,
) -> Result<()> {
    let out = unsafe { Out::new(out) }?;
    let write = |record: &I| match record.begin() {
        // By reference, so that it is not moved.
        Ok(ref mut own) => {
            record.complete(own)?;
            out.set(O::from_rust(method(writer, own)?));
            Ok(())
        }
        Err(failure) => Err(failure),
    };
    unsafe { sized::with(record, write) }
}

/// # Safety
/// The pointers are as the header asks.
pub unsafe fn write<I: Input, O: Output + Fillable>(
    writer: *const Writer,
    record: *const I,
    out: *mut O,
    method: impl FnOnce(&mut AnyWriter, &I::Rust) -> rocpd_model::Result<O::Rust>,
) -> Status {
    unsafe { run(writer, |writer| write_one(writer, record, out, method)) }
}

/// # Safety
/// The pointers are as the header asks.
pub unsafe fn write_batch<I: Input, O: Output + Fillable>(
    writer: *const Writer,
    records: *const I,
    count: usize,
    out: *mut O,
    written: *mut usize,
    method: impl Fn(&mut AnyWriter, &I::Rust) -> rocpd_model::Result<O::Rust>,
) -> Status {
    let mut done = 0;
    let write_all = |writer: &mut AnyWriter| {
        let records = unsafe { Array::new(records, count, "the batch") }?;
        let outs =
            if out.is_null() { None } else { Some(unsafe { Array::new(out, count, "out") }?) };
        let mut write_element = |index| unsafe {
            let out = match &outs {
                Some(outs) => outs.element(index)?.cast_mut(),
                None => std::ptr::null_mut(),
            };
            write_one(writer, records.element(index)?, out, &method)
        };
        while done < count {
            write_element(done).map_err(|failure| failure.in_element(done))?;
            done += 1;
        }
        Ok(())
    };
    let status = unsafe { run(writer, write_all) };
    if !written.is_null() {
        unsafe { written.write(done) };
    }
    status
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_create(
    path: *const c_char,
    version: *const c_char,
    options: *const Options,
    writer: *mut *mut Writer,
) -> Status {
    let create = |options: &Options| {
        sized::check_flags::<Options>(options.flags, OVERWRITE | LOSSY | NO_LOCKS)?;
        let mut own = AnyWriter::options(unsafe { versions::parse(version) }?)
            .overwrite(options.flags & OVERWRITE != 0)
            .lossy(options.flags & LOSSY != 0)
            .locking(options.flags & NO_LOCKS == 0);
        if let Some(guid) = options.guid.as_str("the guid")? {
            own = own.guid(guid);
        }
        if let Some(milliseconds) = options.busy_timeout_ms.get() {
            // SQLite takes no more.
            own = own.busy_timeout(Duration::from_millis(milliseconds.min(i32::MAX as u64)));
        }
        let inner = own.create(unsafe { pointers::path(path) }?)?;
        Ok(Writer { inner: Mutex::new(Some(inner)), account: OnceLock::new() })
    };
    guard(|| unsafe {
        pointers::create(writer, "the writer's place", || sized::with_options(options, create))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_set_tag(
    writer: *const Writer,
    tag: *const c_char,
    value: *const c_char,
) -> Status {
    unsafe {
        run(writer, |writer| {
            Ok(writer
                .set_tag(pointers::text(tag, "the tag")?, pointers::text(value, "the value")?)?)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_set_rank(writer: *const Writer, rank: u64) -> Status {
    let set = |writer: &mut AnyWriter| {
        writer.set_rank(rank);
        Ok(())
    };
    unsafe { run(writer, set) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_set_dropped_records(
    writer: *const Writer,
    count: u64,
) -> Status {
    let set = |writer: &mut AnyWriter| {
        writer.set_dropped_records(count);
        Ok(())
    };
    unsafe { run(writer, set) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_flush(writer: *const Writer) -> Status {
    unsafe { run(writer, |writer| Ok(writer.flush()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_finish(writer: *const Writer, out: *mut Totals) -> Status {
    guard(|| {
        let (writer, out) = unsafe { (pointers::object(writer, "the writer")?, Out::new(out)?) };
        let mut inner = writer.lock()?;
        // After a commit that fails, the caller can try again.
        inner.as_mut().ok_or_else(finished)?.flush()?;
        let written = inner.take().ok_or_else(finished)?.finish()?;
        out.set(Totals::new(written.records(), &written.account, &writer.account));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_writer_free(writer: *mut Writer) {
    unsafe { pointers::free(writer) };
}
