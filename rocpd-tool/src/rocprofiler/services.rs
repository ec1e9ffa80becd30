//! Asks the SDK for the services that the settings call for, and turns them on and off.

use std::ptr::null;
use std::sync::atomic::Ordering;

use rocpd_capture::Domain;
use rocpd_model::records::{GraphLaunch, HipEvent};

use super::abi::{Status, buffer, callback, operation, request};
use super::sdk::{NO_DATA, OnBuffer, OnCallback, OnCounting, OnRequest, check};
use super::{Tool, callbacks, counters, markers, records, streams};
use crate::session::{lock, warn};

/// The program waits while a buffer is handed over, so it is as small as rocprofv3's.
const BUFFER_BYTES: usize = 64 << 10;

const KINDS: [(Domain, &[u32]); 7] = [
    (Domain::Kernel, &[buffer::DISPATCH]),
    (Domain::Copy, &[buffer::COPY]),
    (Domain::Allocation, &[buffer::ALLOCATION]),
    (Domain::Scratch, &[buffer::SCRATCH]),
    (Domain::Hip, &[buffer::HIP_RUNTIME, buffer::HIP_COMPILER]),
    (Domain::Hsa, &[buffer::HSA_CORE, buffer::HSA_AMD, buffer::HSA_IMAGE, buffer::HSA_FINALIZE]),
    (Domain::Rccl, &[buffer::RCCL]),
];

#[derive(Clone, Copy)]
pub struct Callbacks {
    buffer: OnBuffer,
    callback: OnCallback,
    request: OnRequest,
    counting: OnCounting,
}

impl Callbacks {
    pub fn of<const SLOT: usize>() -> Self {
        Self {
            buffer: records::on_buffer::<SLOT>,
            callback: callbacks::on_callback::<SLOT>,
            request: streams::on_request::<SLOT>,
            counting: counters::on_counting::<SLOT>,
        }
    }
}

pub struct Running {
    pub buffer: u64,
}

#[derive(Default)]
pub struct Switch {
    /// The context for work, for as long as it may be started and stopped.
    pub context: Option<u64>,
    pub is_paused: bool,
}

/// A service that is refused costs only its own records.
fn optional(what: &str, status: Status) -> bool {
    check(what, status).map_err(warn).is_ok()
}

impl Tool {
    /// One context is never stopped, since what it hears is needed later. The other has the work.
    pub(super) fn configure(&self, callbacks: Callbacks) -> Result<(), String> {
        let sdk = &self.sdk;
        let (mut always, mut work, mut buffer) = (0, 0, 0);
        // SAFETY: each call has the arguments that the SDK documents, and it copies the lists.
        unsafe {
            check("a context", (sdk.create_context)(&raw mut always))?;
            check("a context", (sdk.create_context)(&raw mut work))?;
            let (mark, handle) = (BUFFER_BYTES / 8 * 7, &raw mut buffer);
            check(
                "a buffer",
                (sdk.create_buffer)(
                    work,
                    BUFFER_BYTES,
                    mark,
                    buffer::LOSSLESS,
                    callbacks.buffer,
                    NO_DATA,
                    handle,
                ),
            )?;
            let follow = |context: u64, what: &str, kind: u32, operations: &[u32]| {
                let (list, count) = (operations.as_ptr().cast(), operations.len());
                optional(
                    what,
                    (sdk.configure_callback_tracing_service)(
                        context,
                        kind,
                        list,
                        count,
                        callbacks.callback,
                        NO_DATA,
                    ),
                )
            };
            follow(
                always,
                "kernel names",
                callback::CODE_OBJECT,
                &[operation::LOAD, operation::REGISTER_SYMBOL],
            );
            follow(
                always,
                "pausing",
                callback::MARKER_CONTROL,
                &[operation::PAUSE, operation::RESUME],
            );
            follow(always, "thread names", callback::MARKER_NAME, &[operation::NAME_THREAD]);
            if self.session.settings.domains.contains(&Domain::Marker) {
                for (kind, operations) in markers::SERVICES {
                    follow(always, "markers", kind, &operations);
                }
            }
            if let Some((kind, operations)) = self.stream_service() {
                follow(work, "streams", kind, &operations);
            }
            let kinds = [request::DISPATCH, request::COPY, request::SCRATCH, request::ALLOCATION];
            let ask = sdk.configure_external_correlation_id_request_service;
            optional(
                "stream ids",
                ask(work, kinds.as_ptr(), kinds.len(), callbacks.request, NO_DATA),
            );
            for (kind, operations) in self.chosen_kinds() {
                let list = if operations.is_empty() { null() } else { operations.as_ptr() };
                let status = (sdk.configure_buffer_tracing_service)(
                    work,
                    kind,
                    list,
                    operations.len(),
                    buffer,
                );
                optional(&sdk.names(kind, 0).0, status);
            }
            if let Some(counters) = &self.counter_sdk {
                let count = counters.configure_buffer_dispatch_counting_service;
                optional("counters", count(work, buffer, callbacks.counting, NO_DATA));
            }
            check("to start", (sdk.start_context)(always))?;
        }
        lock(&self.switch).context = Some(work);
        *lock(&self.running) = Some(Running { buffer });
        self.switch(None)
    }

    /// Each kind to trace, with its operations. An empty list means all.
    fn chosen_kinds(&self) -> Vec<(u32, Vec<i32>)> {
        let (settings, mut chosen) = (&self.session.settings, Vec::new());
        for (domain, kinds) in KINDS {
            // Counter values need their dispatches.
            let is_needed = domain == Domain::Kernel && self.counter_sdk.is_some();
            let is_filtered = !settings.operations.is_empty()
                && [Domain::Hip, Domain::Hsa, Domain::Rccl].contains(&domain);
            for &kind in kinds.iter().filter(|_| is_needed || settings.domains.contains(&domain)) {
                let operations = if is_filtered {
                    self.operations(kind, |name| settings.keeps_operation(name))
                } else {
                    Vec::new()
                };
                if !is_filtered || !operations.is_empty() {
                    chosen.push((kind, operations));
                }
            }
        }
        if settings.domains.contains(&Domain::Hip) {
            let graphs = self.graph_kind.filter(|_| settings.version.holds::<GraphLaunch>());
            let events = self.event_kind.filter(|_| settings.version.holds::<HipEvent>());
            chosen.extend(graphs.into_iter().chain(events).map(|kind| (kind, Vec::new())));
        }
        chosen
    }

    pub(super) fn operations(&self, kind: u32, is_wanted: impl Fn(&str) -> bool) -> Vec<i32> {
        let mut operations = self.sdk.operations(kind).map_err(warn).unwrap_or_default();
        operations.retain(|operation| is_wanted(&self.sdk.names(kind, *operation).1));
        operations
    }

    /// Notes a pause or its end, and starts or stops the work's context to suit that and the window.
    pub(super) fn switch(&self, is_paused: Option<bool>) -> Result<(), String> {
        let mut switch = lock(&self.switch);
        switch.is_paused = is_paused.unwrap_or(switch.is_paused);
        let is_wanted = !switch.is_paused && self.session.is_in_window();
        let Some(context) =
            switch.context.filter(|_| is_wanted != self.is_on.load(Ordering::Relaxed))
        else {
            return Ok(());
        };
        self.is_on.store(is_wanted, Ordering::Relaxed);
        if !is_wanted {
            return self.library.stop_context(context);
        }
        // SAFETY: it is this tool's context.
        check("to start", unsafe { (self.sdk.start_context)(context) })
    }
}
