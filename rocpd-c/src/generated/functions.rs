// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! The header's functions. Each `unsafe` block passes on what the header asks of callers.

use rocpd_model::{AnyWriter, records};
use super::structs::*;
use crate::members::Handle;
use crate::recorder::{self, Recorder};
use crate::status::Status;
use crate::writer::{self, Writer};

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_node(
    writer: *const Writer,
    record: *const rocpd_rs_node_t,
    out: *mut Handle<records::Node>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_node) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_node_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_node_t,
    out: *mut Handle<records::Node>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_node_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_process(
    writer: *const Writer,
    record: *const rocpd_rs_process_t,
    out: *mut Handle<records::Process>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_process) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_thread(
    writer: *const Writer,
    record: *const rocpd_rs_thread_t,
    out: *mut Handle<records::Thread>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_thread) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_agent(
    writer: *const Writer,
    record: *const rocpd_rs_agent_t,
    out: *mut Handle<records::Agent>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_agent) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_agent_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_agent_t,
    out: *mut Handle<records::Agent>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_agent_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_queue(
    writer: *const Writer,
    record: *const rocpd_rs_queue_t,
    out: *mut Handle<records::Queue>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_queue) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_queue_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_queue_t,
    out: *mut Handle<records::Queue>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_queue_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_stream(
    writer: *const Writer,
    record: *const rocpd_rs_stream_t,
    out: *mut Handle<records::Stream>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_stream_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_stream_t,
    out: *mut Handle<records::Stream>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_stream_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_pmc(
    writer: *const Writer,
    record: *const rocpd_rs_pmc_t,
    out: *mut Handle<records::Pmc>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_pmc) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_pmc_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_pmc_t,
    out: *mut Handle<records::Pmc>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_pmc_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_code_object(
    writer: *const Writer,
    record: *const rocpd_rs_code_object_t,
    out: *mut Handle<records::CodeObject>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_code_object) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_code_object_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_code_object_t,
    out: *mut Handle<records::CodeObject>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_code_object_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_kernel_symbol(
    writer: *const Writer,
    record: *const rocpd_rs_kernel_symbol_t,
    out: *mut Handle<records::KernelSymbol>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_kernel_symbol) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_kernel_symbol_as(
    writer: *const Writer,
    id: i64,
    record: *const rocpd_rs_kernel_symbol_t,
    out: *mut Handle<records::KernelSymbol>,
) -> Status {
    unsafe {
        writer::write(
            writer,
            record,
            out,
            |writer, record| writer.register_kernel_symbol_as(id, record),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_interned_string(
    writer: *const Writer,
    record: *const rocpd_rs_interned_string_t,
    out: *mut Handle<records::InternedString>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_interned_string) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_track(
    writer: *const Writer,
    record: *const rocpd_rs_track_t,
    out: *mut Handle<records::Track>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_track) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_category(
    writer: *const Writer,
    record: *const rocpd_rs_category_t,
    out: *mut Handle<records::Category>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_category) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_address_range(
    writer: *const Writer,
    record: *const rocpd_rs_address_range_t,
    out: *mut Handle<records::AddressRange>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_address_range) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_source_code(
    writer: *const Writer,
    record: *const rocpd_rs_source_code_t,
    out: *mut Handle<records::SourceCode>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_source_code) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_register_program_counter(
    writer: *const Writer,
    record: *const rocpd_rs_program_counter_t,
    out: *mut Handle<records::ProgramCounter>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::register_program_counter) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_event(
    writer: *const Writer,
    record: *const rocpd_rs_event_t,
    out: *mut Handle<records::Event>,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_event_batch(
    writer: *const Writer,
    records: *const rocpd_rs_event_t,
    count: usize,
    out: *mut Handle<records::Event>,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(writer, records, count, out, written, AnyWriter::write_event)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_region(
    writer: *const Writer,
    record: *const rocpd_rs_region_t,
    out: *mut rocpd_rs_region_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_region) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_region_batch(
    writer: *const Writer,
    records: *const rocpd_rs_region_t,
    count: usize,
    out: *mut rocpd_rs_region_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_region,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_sample(
    writer: *const Writer,
    record: *const rocpd_rs_sample_t,
    out: *mut rocpd_rs_sample_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_sample) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_sample_batch(
    writer: *const Writer,
    records: *const rocpd_rs_sample_t,
    count: usize,
    out: *mut rocpd_rs_sample_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_sample,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_pmc_event(
    writer: *const Writer,
    record: *const rocpd_rs_pmc_event_t,
    out: *mut rocpd_rs_pmc_event_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_pmc_event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_pmc_event_batch(
    writer: *const Writer,
    records: *const rocpd_rs_pmc_event_t,
    count: usize,
    out: *mut rocpd_rs_pmc_event_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_pmc_event,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_kernel_dispatch(
    writer: *const Writer,
    record: *const rocpd_rs_kernel_dispatch_t,
    out: *mut rocpd_rs_kernel_dispatch_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_kernel_dispatch) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_kernel_dispatch_batch(
    writer: *const Writer,
    records: *const rocpd_rs_kernel_dispatch_t,
    count: usize,
    out: *mut rocpd_rs_kernel_dispatch_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_kernel_dispatch,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_memory_copy(
    writer: *const Writer,
    record: *const rocpd_rs_memory_copy_t,
    out: *mut rocpd_rs_memory_copy_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_memory_copy) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_memory_copy_batch(
    writer: *const Writer,
    records: *const rocpd_rs_memory_copy_t,
    count: usize,
    out: *mut rocpd_rs_memory_copy_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_memory_copy,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_memory_allocation(
    writer: *const Writer,
    record: *const rocpd_rs_memory_allocation_t,
    out: *mut rocpd_rs_memory_allocation_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_memory_allocation) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_memory_allocation_batch(
    writer: *const Writer,
    records: *const rocpd_rs_memory_allocation_t,
    count: usize,
    out: *mut rocpd_rs_memory_allocation_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_memory_allocation,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_graph_launch(
    writer: *const Writer,
    record: *const rocpd_rs_graph_launch_t,
    out: *mut rocpd_rs_graph_launch_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_graph_launch) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_graph_launch_batch(
    writer: *const Writer,
    records: *const rocpd_rs_graph_launch_t,
    count: usize,
    out: *mut rocpd_rs_graph_launch_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_graph_launch,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_hip_event(
    writer: *const Writer,
    record: *const rocpd_rs_hip_event_t,
    out: *mut rocpd_rs_hip_event_ref_t,
) -> Status {
    unsafe { writer::write(writer, record, out, AnyWriter::write_hip_event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_write_hip_event_batch(
    writer: *const Writer,
    records: *const rocpd_rs_hip_event_t,
    count: usize,
    out: *mut rocpd_rs_hip_event_ref_t,
    written: *mut usize,
) -> Status {
    unsafe {
        writer::write_batch(
            writer,
            records,
            count,
            out,
            written,
            AnyWriter::write_hip_event,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_region(
    recorder: *const Recorder,
    item: *const rocpd_rs_region_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_dispatch(
    recorder: *const Recorder,
    item: *const rocpd_rs_dispatch_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_transfer(
    recorder: *const Recorder,
    item: *const rocpd_rs_transfer_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_allocation(
    recorder: *const Recorder,
    item: *const rocpd_rs_allocation_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_counter_value(
    recorder: *const Recorder,
    item: *const rocpd_rs_counter_value_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_sample(
    recorder: *const Recorder,
    item: *const rocpd_rs_sample_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_device(
    recorder: *const Recorder,
    item: *const rocpd_rs_device_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_code_object(
    recorder: *const Recorder,
    item: *const rocpd_rs_code_object_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_symbol(
    recorder: *const Recorder,
    item: *const rocpd_rs_symbol_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rocpd_rs_offer_counter(
    recorder: *const Recorder,
    item: *const rocpd_rs_counter_item_t,
) -> Status {
    unsafe { recorder::offer(recorder, item) }
}
