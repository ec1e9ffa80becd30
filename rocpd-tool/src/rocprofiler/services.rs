//! Asks the SDK for the services that the settings call for, and turns them on and off.

use std::ptr::null;
use std::sync::atomic::Ordering;

use rocpd_capture::Domain;
use rocpd_model::records::{GraphLaunch, HipEvent};

use super::abi::{Status, buffer, callback, operation};
use super::sdk::{NO_DATA, OnBuffer, OnCallback, OnCounting, check};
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
    counting: OnCounting,
}

impl Callbacks {
    pub fn of<const SLOT: usize>() -> Self {
        Self {
            buffer: records::on_buffer::<SLOT>,
            callback: callbacks::on_callback::<SLOT>,
            counting: counters::on_counting::<SLOT>,
        }
    }
}

pub struct Running {
    pub buffer: u64,
}

/// The contexts that can be stopped. One more, for the names of kernels, never is.
#[derive(Clone, Copy)]
pub struct Contexts {
    /// ROCTx and streams, which must be heard during a pause too.
    steering: u64,
    work: u64,
    /// Apart from the work, since a forked child cannot stop it: that waits for a thread.
    counting: Option<u64>,
}

#[derive(Default)]
pub struct Switch {
    /// They are there for as long as they may be started and stopped.
    pub contexts: Option<Contexts>,
    is_paused: bool,
}

/// A service that is refused costs only its own records.
fn optional(what: &str, status: Status) {
    check(what, status).unwrap_or_else(warn);
}

impl Tool {
    pub(super) fn configure(&self, callbacks: Callbacks) -> Result<(), String> {
        let (names, steering, work) =
            (self.new_context()?, self.new_context()?, self.new_context()?);
        let buffer = self.new_buffer(work, callbacks.buffer)?;
        let follow = |context: u64, what: &str, kind: u32, operations: &[u32]| {
            let configure = self.sdk.configure_callback_tracing_service;
            let (list, count) = (operations.as_ptr().cast(), operations.len());
            // SAFETY: the SDK copies the list.
            optional(what, unsafe {
                configure(context, kind, list, count, callbacks.callback, NO_DATA)
            });
        };
        follow(
            names,
            "kernel names",
            callback::CODE_OBJECT,
            &[operation::LOAD, operation::REGISTER_SYMBOL],
        );
        follow(
            steering,
            "pausing",
            callback::MARKER_CONTROL,
            &[operation::PAUSE, operation::RESUME],
        );
        follow(steering, "thread names", callback::MARKER_NAME, &[operation::NAME_THREAD]);
        if self.session.settings.domains.contains(&Domain::Marker) {
            for (kind, operations) in markers::SERVICES {
                follow(steering, "markers", kind, &operations);
            }
        }
        if let Some((kind, operations)) = self.stream_service() {
            // The SDK's own service numbers a stream only if it hears of its creation.
            let context = if kind == callback::STREAM { steering } else { work };
            follow(context, "streams", kind, &operations);
        }
        self.trace(work, buffer);
        let mut counting = None;
        if let Some(sdk) = &self.counter_sdk {
            let (context, configure) =
                (self.new_context()?, sdk.configure_buffer_dispatch_counting_service);
            // SAFETY: both handles are this tool's.
            optional("counters", unsafe {
                configure(context, buffer, callbacks.counting, NO_DATA)
            });
            counting = Some(context);
        }
        self.start_context(names)?;
        self.start_context(steering)?;
        lock(&self.switch).contexts = Some(Contexts { steering, work, counting });
        *lock(&self.running) = Some(Running { buffer });
        self.switch(None)
    }

    fn new_context(&self) -> Result<u64, String> {
        let mut context = 0;
        // SAFETY: it only fills in the handle.
        check("a context", unsafe { (self.sdk.create_context)(&raw mut context) })?;
        Ok(context)
    }

    fn new_buffer(&self, context: u64, callback: OnBuffer) -> Result<u64, String> {
        let (create, watermark, mut handle) = (self.sdk.create_buffer, BUFFER_BYTES / 8 * 7, 0);
        // SAFETY: it only fills in the handle.
        let status = unsafe {
            create(
                context,
                BUFFER_BYTES,
                watermark,
                buffer::LOSSLESS,
                callback,
                NO_DATA,
                &raw mut handle,
            )
        };
        check("a buffer", status).map(|()| handle)
    }

    /// Has the chosen kinds sent to the buffer, each record with its stream.
    fn trace(&self, context: u64, buffer: u64) {
        let ask = self.sdk.configure_external_correlation_id_request_service;
        // SAFETY: no list means every kind, also that of HIP events, whose number is not fixed.
        optional("stream ids", unsafe { ask(context, null(), 0, streams::on_request, NO_DATA) });
        for (kind, operations) in self.chosen_kinds() {
            let configure = self.sdk.configure_buffer_tracing_service;
            let list = if operations.is_empty() { null() } else { operations.as_ptr() };
            // SAFETY: the SDK copies the list.
            let status = unsafe { configure(context, kind, list, operations.len(), buffer) };
            optional(&self.sdk.names(kind, 0).0, status);
        }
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

    fn start_context(&self, context: u64) -> Result<(), String> {
        // SAFETY: the SDK checks the context.
        check("to start", unsafe { (self.sdk.start_context)(context) })
    }

    fn stop_context(&self, context: u64) -> Result<(), String> {
        let sdk =
            self.stopping_sdk.as_ref().map_err(|name| format!("rocprofiler-sdk has no {name}"))?;
        // SAFETY: the SDK checks the context.
        check("to pause", unsafe { (sdk.stop_context)(context) })
    }

    /// Notes a pause or its end, and starts or stops the tracing of work to suit that and the window.
    pub(super) fn switch(&self, is_paused: Option<bool>) -> Result<(), String> {
        let mut switch = lock(&self.switch);
        switch.is_paused = is_paused.unwrap_or(switch.is_paused);
        let Some(contexts) = switch.contexts else { return Ok(()) };
        let is_wanted = !switch.is_paused && self.session.is_in_window();
        let was_on = self.is_on.swap(is_wanted, Ordering::Relaxed);
        // In these orders no dispatch is counted without being traced.
        if is_wanted && !was_on {
            self.start_context(contexts.work)?;
            if let Some(counting) = contexts.counting {
                self.start_context(counting)?;
            }
        } else if was_on && !is_wanted {
            if let Some(counting) = contexts.counting {
                self.stop_context(counting)?;
            }
            self.stop_context(contexts.work)?;
        }
        // The SDK keeps some memory for each call that is heard, and a server may run on for days.
        if !is_wanted && self.session.is_past_window() {
            switch.contexts = None;
            self.stop_context(contexts.steering)?;
            self.close_open_ranges();
        }
        Ok(())
    }

    /// Keeps a forked child's calls out of the SDK's tracing, whose locks another of the parent's
    /// threads may have held at the fork.
    pub(super) fn stop_in_child(&self) {
        // Whoever held this may have held the SDK's lock on its contexts too.
        let Ok(mut switch) = self.switch.try_lock() else { return };
        let Some(contexts) = switch.contexts.take() else { return };
        // A failure means that it is stopped already.
        let _ = self.stop_context(contexts.steering);
        let _ = self.stop_context(contexts.work);
    }
}
