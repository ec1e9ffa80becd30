//! Records a call when it returns, and the work that it enqueued when that completes.

use std::cell::Cell;
use std::ffi::c_void;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use rocpd_capture::Domain;
use rocpd_capture::items::{Device, Dispatch, Item, Region, Span, Symbol, Transfer};
use rocpd_model::Text;
use rocpd_model::records::AgentType;

use super::api::{self, About, Object, Status};
use crate::rocprofiler;
use crate::session::{Session, guarded, lock};

const HOST: u64 = 0;
const AMD: u32 = 0x1002;
/// A completion's callback can run a moment after `clFinish` has returned.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(1);

pub enum Direction {
    ToHost,
    ToDevice,
    WithinDevice,
    Fill,
    Unknown,
}

pub enum Work {
    Kernel { kernel: Object, grid: [u64; 3], workgroup: [u64; 3] },
    Transfer(Direction, usize),
}

struct Accelerator {
    id: u64,
    is_amd: bool,
    /// What to add to its clock to get the host's.
    clock_offset: AtomicI64,
}

#[derive(Default)]
struct Known {
    devices: HashMap<Object, Arc<Accelerator>>,
    queues: HashMap<Object, (u64, Arc<Accelerator>)>,
    queues_made: u64,
    kernels: HashMap<Text, u64>,
}

struct Layer {
    session: Session,
    known: Mutex<Known>,
    calls: AtomicU64,
    incomplete: AtomicU64,
}

/// Work that has been enqueued. Its span is still that of the call.
struct Pending {
    item: Item,
    device: Arc<Accelerator>,
}

static LAYER: OnceLock<Option<Layer>> = OnceLock::new();

fn layer() -> Option<&'static Layer> {
    LAYER.get()?.as_ref().filter(|layer| !layer.session.recorder.is_forked())
}

/// The clock that PoCL's and most drivers' times are on.
fn now() -> i64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::MonotonicRaw);
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

fn thread() -> i64 {
    thread_local!(static ID: Cell<i64> = const { Cell::new(0) });
    if ID.get() == 0 {
        ID.set(rustix::thread::gettid().as_raw_nonzero().get().into());
    }
    ID.get()
}

/// Recording begins with the first queue, so a program that only lists the devices leaves no file.
pub fn created(queue: Object) -> Object {
    let start = || {
        let session = Session::start()?;
        session.offer(Device {
            id: HOST,
            r#type: Some(AgentType::Cpu),
            type_index: Some(0),
            name: Some("host".into()),
            ..Device::default()
        });
        // SAFETY: the library is never unloaded.
        unsafe { libc::atexit(at_exit) };
        let (known, calls, incomplete) = Default::default();
        Some(Layer { session, known, calls, incomplete })
    };
    guarded(|| {
        (queue != 0).then(|| LAYER.get_or_init(start))?;
        layer()?.add_queue(queue)
    });
    queue
}

extern "C" fn at_exit() {
    guarded(|| {
        let (layer, began) = (layer()?, Instant::now());
        while layer.incomplete.load(Ordering::Acquire) > 0 && began.elapsed() < PATIENCE_AT_EXIT {
            std::thread::sleep(Duration::from_millis(1));
        }
        layer.session.recorder.count_lost(layer.incomplete.load(Ordering::Acquire)).ok()?;
        layer.session.finish();
        Some(())
    });
}

pub fn call(name: &'static str, call: impl FnOnce() -> Status) -> Status {
    let start = now();
    let status = call();
    guarded(|| Some(layer()?.record_call(name, start)));
    status
}

/// # Safety
/// `event` is null or the program's place for one, and `call` enqueues on `queue`.
pub unsafe fn enqueue(
    name: &'static str,
    queue: Object,
    event: *mut Object,
    call: impl FnOnce(*mut Object) -> Status,
    work: impl FnOnce() -> Work,
) -> Status {
    let Some(layer) = layer() else { return call(event) };
    let (mut own, start) = (0, now());
    let status = call(if event.is_null() { &raw mut own } else { event });
    let span = guarded(|| Some(layer.record_call(name, start)));
    if status != 0 {
        return status;
    }
    // SAFETY: the call has made the event. From here on, one reference to it is the layer's.
    unsafe {
        if !event.is_null() {
            own = *event;
            api::retain(own);
        }
        match guarded(|| layer.pending(queue, span?, work())) {
            Some(pending) => {
                layer.incomplete.fetch_add(1, Ordering::AcqRel);
                let data = Box::into_raw(Box::new(pending)).cast();
                if !api::when_complete(own, on_complete, data) {
                    on_complete(own, -1, data);
                }
            }
            None => api::release(own),
        }
    }
    status
}

unsafe extern "C" fn on_complete(event: Object, status: Status, data: *mut c_void) {
    // SAFETY: this is the box and the reference that `enqueue` gave up, and it is called once.
    let (Pending { mut item, device }, times) = unsafe {
        let times = [api::TIME_QUEUED, api::TIME_START, api::TIME_END]
            .map(|name| api::number::<i64>(About::Profiling, event, name));
        api::release(event);
        (*Box::from_raw(data.cast::<Pending>()), times)
    };
    guarded(|| {
        let layer = layer()?;
        match (&mut item, status, times) {
            (
                Item::Dispatch(Dispatch { span, .. }) | Item::Transfer(Transfer { span, .. }),
                0,
                [Some(queued), Some(start), Some(end)],
            ) => {
                let offset = device.offset(queued, *span);
                (span.start, span.end) = (start.saturating_add(offset), end.saturating_add(offset));
                layer.session.offer(item);
            }
            _ => _ = layer.session.recorder.count_lost(1),
        }
        Some(layer.incomplete.fetch_sub(1, Ordering::AcqRel))
    });
}

impl Accelerator {
    /// Work is queued during its call. The offset moves only as far as it must for that to hold.
    fn offset(&self, queued: i64, call: Span) -> i64 {
        let offset = self.clock_offset.load(Ordering::Relaxed);
        let offset =
            offset.max(call.start.saturating_sub(queued)).min(call.end.saturating_sub(queued));
        self.clock_offset.store(offset, Ordering::Relaxed);
        offset
    }
}

impl Layer {
    fn record_call(&self, name: &'static str, start: i64) -> Span {
        let (end, settings) = (now(), &self.session.settings);
        let correlation = self.calls.fetch_add(1, Ordering::Relaxed) + 1;
        let span = Span { start, end, thread: Some(thread()), correlation, parent: 0 };
        if settings.domains.contains(&Domain::OpenCl) && settings.keeps_operation(name) {
            let (category, name) = (Text::new_static("OPENCL_API"), Text::new_static(name));
            self.session.offer(Region { span, category, name, ..Region::default() });
        }
        span
    }

    /// A new queue can have the address of one that is gone.
    fn add_queue(&self, queue: Object) -> Option<(u64, Arc<Accelerator>)> {
        // SAFETY: the program has just made or used the queue.
        let device = unsafe { api::number(About::Queue, queue, api::QUEUE_DEVICE) }?;
        let known = &mut *lock(&self.known);
        let id = known.devices.len() as u64 + 1;
        let device = known.devices.entry(device).or_insert_with(|| self.describe(device, id));
        known.queues_made += 1;
        let entry = (known.queues_made, Arc::clone(device));
        known.queues.insert(queue, entry.clone());
        Some(entry)
    }

    /// Whatever runs kernels counts as a GPU, even if it is a CPU.
    fn describe(&self, device: Object, id: u64) -> Arc<Accelerator> {
        // SAFETY: a queue keeps its device alive.
        let number = |name| unsafe { api::number::<u32>(About::Device, device, name) };
        // SAFETY: as above.
        let [name, vendor] = [api::DEVICE_NAME, api::DEVICE_VENDOR]
            .map(|name| unsafe { api::text(About::Device, device, name) });
        let vendor_id = number(api::DEVICE_VENDOR_ID);
        let details = serde_json::json!({ "vendor_id": vendor_id, "cu_count": number(api::DEVICE_COMPUTE_UNITS) });
        self.session.offer(Device {
            id,
            r#type: Some(AgentType::Gpu),
            type_index: Some(id.cast_signed() - 1),
            product: name.clone(),
            name,
            vendor,
            details: Some(details.to_string().into()),
            ..Device::default()
        });
        Arc::new(Accelerator {
            id,
            is_amd: vendor_id == Some(AMD),
            clock_offset: AtomicI64::new(0),
        })
    }

    fn pending(&self, queue: Object, span: Span, work: Work) -> Option<Pending> {
        let known = lock(&self.known).queues.get(&queue).cloned();
        let (queue, device) = known.or_else(|| self.add_queue(queue))?;
        let domain =
            if matches!(work, Work::Kernel { .. }) { Domain::Kernel } else { Domain::Copy };
        // AMD's OpenCL runs on HSA, so the other source sees the same work.
        if (device.is_amd && rocprofiler::is_active())
            || !self.session.settings.domains.contains(&domain)
        {
            return None;
        }
        let item = match work {
            Work::Kernel { kernel, grid, workgroup } => Item::from(Dispatch {
                span,
                id: span.correlation,
                kernel: self.symbol(kernel),
                device: device.id,
                queue,
                stream: queue,
                workgroup: workgroup.map(|size| size as u32),
                grid,
                ..Dispatch::default()
            }),
            Work::Transfer(direction, bytes) => {
                let (name, source, destination) = match direction {
                    Direction::ToHost => ("MEMORY_COPY_DEVICE_TO_HOST", device.id, HOST),
                    Direction::ToDevice => ("MEMORY_COPY_HOST_TO_DEVICE", HOST, device.id),
                    Direction::WithinDevice => {
                        ("MEMORY_COPY_DEVICE_TO_DEVICE", device.id, device.id)
                    }
                    Direction::Fill => ("MEMORY_SET", device.id, device.id),
                    Direction::Unknown => ("MEMORY_COPY_NONE", device.id, device.id),
                };
                let (name, bytes, stream) = (Text::new_static(name), bytes as u64, queue);
                Transfer {
                    span,
                    name,
                    source,
                    destination,
                    bytes,
                    queue: Some(queue),
                    stream,
                    ..Transfer::default()
                }
                .into()
            }
        };
        Some(Pending { item, device })
    }

    /// The name is asked for each time, since a new kernel can have an old one's address.
    fn symbol(&self, kernel: Object) -> u64 {
        // SAFETY: the program has just enqueued the kernel.
        let name =
            unsafe { api::text(About::Kernel, kernel, api::KERNEL_NAME) }.unwrap_or_default();
        let mut known = lock(&self.known);
        let id = known.kernels.len() as u64 + 1;
        *known.kernels.entry(name).or_insert_with_key(|name| {
            self.session.offer(Symbol { id, name: name.clone(), ..Symbol::default() });
            id
        })
    }
}
