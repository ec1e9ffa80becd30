//! The recorder's calls, and what the generated ones are made of.

use std::ffi::{CString, c_char};
use std::sync::OnceLock;

use rocpd_capture::WhenFull;
use rocpd_capture::items::{self, Item, Span};
use rocpd_model::{Description, KindRole};

use crate::members::{Optional, Slice, Text, Value, required};
use crate::sized::{self, Input, Out, SizedStruct};
use crate::status::{Failure, Result, Status, guard};
use crate::totals::Totals;
use crate::{pointers, versions};

const IN_FOLDER: u64 = 1;
const DROP_WHEN_FULL: u64 = 2;
const NO_LOCKS: u64 = 4;

pub struct Recorder {
    inner: rocpd_capture::Recorder,
    account: OnceLock<CString>,
}

#[repr(C)]
struct Options {
    struct_size: usize,
    flags: u64,
    memory: Optional<u64>,
    rotate_at: Optional<u64>,
}

// SAFETY: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for Options {
    const NAME: &str = "rocpd_rs_recorder_options_t";
    const SIZES: &[usize] = &[size_of::<Self>()];
}

#[repr(C)]
struct NamedValue {
    name: Text,
    value: Value,
}

#[repr(C)]
struct AnyItem {
    struct_size: usize,
    kind: Text,
    id: u64,
    start: i64,
    end: i64,
    thread: Optional<i64>,
    correlation: u64,
    parent: u64,
    values: Slice<NamedValue>,
}

// SAFETY: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for AnyItem {
    const NAME: &str = "rocpd_rs_any_item_t";
    const SIZES: &[usize] = &[size_of::<Self>()];
}

impl Input for AnyItem {
    type Rust = items::AnyItem;

    fn begin(&self) -> Result<items::AnyItem> {
        let name = required(self.kind.as_str("the kind")?, "the kind")?;
        let stands_alone =
            |kind: &&Description| matches!(kind.role, KindRole::Record | KindRole::Registered);
        let Some(kind) = Description::named(name).filter(stands_alone) else {
            return Err(Failure::bad_argument(
                name,
                "is no kind of record, nor one that is registered",
            ));
        };
        let Self { start, end, correlation, parent, .. } = *self;
        let span = Span { start, end, thread: self.thread.get(), correlation, parent };
        let mut item = items::AnyItem::new(kind, span);
        item.id = self.id;
        Ok(item)
    }

    fn complete(&self, to: &mut items::AnyItem) -> Result<()> {
        let kind = to.kind;
        for NamedValue { name, value } in self.values.as_slice("the values")? {
            let name = required(name.as_str("a value's name")?, "a value's name")?;
            let Some(field) = kind.fields.iter().find(|field| field.name == name) else {
                return Err(Failure::bad_argument(
                    kind.name,
                    format_args!("has no field {name:?}"),
                ));
            };
            if let Some(value) = value.get(field.full_name)? {
                to.values.push((field.name, value));
            }
        }
        Ok(())
    }
}

/// # Safety
/// `recorder` is null or has not been freed.
#[inline]
unsafe fn run(recorder: *const Recorder, call: impl FnOnce(&Recorder) -> Result<()>) -> Status {
    guard(|| call(unsafe { pointers::object(recorder, "the recorder") }?))
}

/// # Safety
/// The pointers are as the header asks.
pub unsafe fn offer<I: Input<Rust: Into<Item>>>(
    recorder: *const Recorder,
    item: *const I,
) -> Status {
    unsafe { run(recorder, |it| Ok(it.inner.offer(sized::with(item, I::to_rust)?)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_start(
    path: *const c_char,
    version: *const c_char,
    options: *const Options,
    recorder: *mut *mut Recorder,
) -> Status {
    let start = |options: &Options| {
        sized::check_flags::<Options>(options.flags, IN_FOLDER | DROP_WHEN_FULL | NO_LOCKS)?;
        let (path, version) = unsafe { (pointers::path(path)?, versions::parse(version)?) };
        let mut own = rocpd_capture::Recorder::options()
            .version(version)
            .locking(options.flags & NO_LOCKS == 0);
        if options.flags & DROP_WHEN_FULL != 0 {
            own = own.when_full(WhenFull::Drop);
        }
        if let Some(bytes) = options.memory.narrow("the memory")? {
            own = own.memory(bytes);
        }
        if let Some(bytes) = options.rotate_at.get() {
            own = own.rotate_at(bytes);
        }
        let inner =
            if options.flags & IN_FOLDER != 0 { own.start_in(path) } else { own.start(path) }?;
        Ok(Recorder { inner, account: OnceLock::new() })
    };
    guard(|| unsafe {
        pointers::create(recorder, "the recorder's place", || sized::with_options(options, start))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_any(recorder: *const Recorder, item: *const AnyItem) -> Status {
    unsafe { offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_name_thread(
    recorder: *const Recorder,
    thread: i64,
    name: *const c_char,
) -> Status {
    unsafe {
        run(recorder, |recorder| {
            let name = pointers::text(name, "the name")?.into();
            Ok(recorder.inner.offer(items::Description::Thread(thread, name))?)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_count_lost(recorder: *const Recorder, count: u64) -> Status {
    unsafe { run(recorder, |recorder| Ok(recorder.inner.count_lost(count)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_flush(recorder: *const Recorder) -> Status {
    unsafe { run(recorder, |recorder| Ok(recorder.inner.flush()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_finish(
    recorder: *const Recorder,
    out: *mut Totals,
) -> Status {
    let finish = |recorder: &Recorder| {
        let out = unsafe { Out::new(out) }?;
        let recorded = recorder.inner.finish()?;
        let mut totals = Totals::new(recorded.written, &recorded.account, &recorder.account);
        totals.dropped_records = recorded.dropped;
        totals.records_with_placeholder = recorded.with_placeholder;
        out.set(totals);
        recorded.failure.map_or(Ok(()), |failure| Err(failure.into()))
    };
    unsafe { run(recorder, finish) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_recorder_free(recorder: *mut Recorder) {
    unsafe { pointers::free(recorder) };
}
