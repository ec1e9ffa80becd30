#![allow(unused)]

use rocpd_model::records::*;
use rocpd_model::writers::*;
use rocpd_model::{Handle, Result, SchemaVersion, Sink, V3, Version};

#[derive(Clone, Copy)]
struct Mine;

impl Version for Mine {
    fn number(self) -> SchemaVersion {
        V3.number()
    }
}

macro_rules! delegate {
    ($($writer:ident $method:ident $kind:ident $outcome:ty;)*) => {$(
        impl $writer for Mine {
            fn $method(self, sink: &mut Sink, id: Option<i64>, record: &$kind) -> Result<$outcome> {
                V3.$method(sink, id, record)
            }
        }
    )*};
}

delegate! {
    WriteNode write_node Node Handle<Node>;
    WriteProcess write_process Process Handle<Process>;
    WriteThread write_thread Thread Handle<Thread>;
    WriteAgent write_agent Agent Handle<Agent>;
    WriteQueue write_queue Queue Handle<Queue>;
    WriteStream write_stream Stream Handle<Stream>;
    WritePmc write_pmc Pmc Handle<Pmc>;
    WriteCodeObject write_code_object CodeObject Handle<CodeObject>;
    WriteKernelSymbol write_kernel_symbol KernelSymbol Handle<KernelSymbol>;
    WriteInternedString write_interned_string InternedString Handle<InternedString>;
    WriteTrack write_track Track Handle<Track>;
    WriteEvent write_event Event Handle<Event>;
    WritePmcEvent write_pmc_event PmcEvent PmcEventRef;
    WriteSample write_sample Sample SampleRef;
    WriteKernelDispatch write_kernel_dispatch KernelDispatch KernelDispatchRef;
    WriteMemoryCopy write_memory_copy MemoryCopy MemoryCopyRef;
    WriteMemoryAllocation write_memory_allocation MemoryAllocation MemoryAllocationRef;
}

impl Policy for Mine {}

fn main() {}
