/* Generated from schema/ by `cargo xtask gen-schema`. Do not edit. */

/*
 * rocpd_rs.h for C++17 and later: objects free themselves, structs own their values, and a call
 * that fails throws rocpd_rs::Error. Naming members in braces, as in `{.name = "a"}`, needs C++20.
 */

#ifndef ROCPD_RS_HPP
#define ROCPD_RS_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "rocpd_rs.h"

namespace rocpd_rs {

class Error : public std::runtime_error {
public:
    Error(rocpd_rs_status_t status, const std::string &message, std::size_t written = 0)
        : std::runtime_error(message), status_(status), written_(written) {}

    rocpd_rs_status_t status() const noexcept { return status_; }

    /** How many records of a batch were written before the one that was refused. */
    std::size_t written() const noexcept { return written_; }

private:
    rocpd_rs_status_t status_;
    std::size_t written_;
};

using Bytes = std::vector<std::uint8_t>;

/** A value of any sort, or none. */
using Value = std::variant<std::monostate, std::int64_t, double, std::string, Bytes>;

/** A member with no default, so that leaving it out does not compile. */
template <class T>
struct Required {
    template <class From, class = std::enable_if_t<std::is_convertible_v<From, T>>>
    Required(From &&from) : value(static_cast<T>(std::forward<From>(from))) {}

    T value;
};

namespace detail {

template <class Kind>
struct HandleOf;

} // namespace detail

/** Refers to a `Kind` of one writer. `{}` is none. */
template <class Kind>
using Handle = typename detail::HandleOf<Kind>::Type;

/** Something that several records can have in common: a new one, or one that has been written. */
template <class Kind>
struct Shared {
    Shared() = default;
    Shared(Kind fresh) : value(std::move(fresh)) {}
    Shared(Handle<Kind> written) : handle(written) {}

    std::optional<Kind> value{};
    Handle<Kind> handle{};
};

namespace detail {

inline void check(rocpd_rs_status_t status, std::size_t written = 0) {
    if (status != ROCPD_RS_OK) {
        throw Error(status, rocpd_rs_last_error(), written);
    }
}

template <class T, class = void>
inline constexpr bool has_size = false;

template <class T>
inline constexpr bool has_size<T, std::void_t<decltype(T::struct_size)>> = true;

/** A C struct with nothing set but its size, or a handle of nothing. */
template <class T>
T blank() {
    T value{};
    if constexpr (has_size<T>) {
        value.struct_size = sizeof value;
    }
    return value;
}

inline const char *c_text(const std::string &text, const char *name) {
    if (text.find('\0') != std::string::npos) {
        throw Error(ROCPD_RS_BAD_ARGUMENT, std::string(name) + " has a NUL, where C would end it");
    }
    return text.c_str();
}

inline const char *c_text(const std::optional<std::string> &text, const char *name) {
    return text ? c_text(*text, name) : nullptr;
}

inline const void *c_bytes(const Bytes &bytes, std::size_t &size) {
    size = bytes.size();
    // An empty vector may give NULL, which would mean no value.
    return bytes.empty() ? static_cast<const void *>("") : bytes.data();
}

inline const void *c_bytes(const std::optional<Bytes> &bytes, std::size_t &size) {
    return bytes ? c_bytes(*bytes, size) : nullptr;
}

inline rocpd_rs_value_t c_value(const Value &from) {
    rocpd_rs_value_t to{};
    if (const auto *integer = std::get_if<std::int64_t>(&from)) {
        to.type = ROCPD_RS_VALUE_INTEGER;
        to.integer = *integer;
    } else if (const auto *real = std::get_if<double>(&from)) {
        to.type = ROCPD_RS_VALUE_REAL;
        to.real = *real;
    } else if (const auto *text = std::get_if<std::string>(&from)) {
        to.type = ROCPD_RS_VALUE_TEXT;
        to.data = text->data();
        to.size = text->size();
    } else if (const auto *bytes = std::get_if<Bytes>(&from)) {
        to.type = ROCPD_RS_VALUE_BLOB;
        to.data = c_bytes(*bytes, to.size);
    }
    return to;
}

inline std::vector<const char *> c_texts(const std::vector<std::string> &texts, const char *name) {
    std::vector<const char *> pointers;
    for (const std::string &text : texts) {
        pointers.push_back(c_text(text, name));
    }
    return pointers;
}

/** Holds the C structs of one call. Those of a usual record fit on the stack. */
class Arena {
public:
    template <class T>
    auto one(const T &value) {
        return place(&value, 1);
    }

    template <class T>
    auto one(const std::optional<T> &value) {
        return value ? place(&*value, 1) : nullptr;
    }

    template <class T>
    auto all(const std::vector<T> &values) {
        return values.empty() ? nullptr : place(values.data(), values.size());
    }

private:
    template <class T>
    auto place(const T *values, std::size_t count) {
        using C = decltype(to_c(*values, *this));
        auto *structs = static_cast<C *>(memory_.allocate(count * sizeof(C), alignof(C)));
        for (std::size_t index = 0; index < count; index++) {
            new (structs + index) C(to_c(values[index], *this));
        }
        return static_cast<const C *>(structs);
    }

    alignas(std::max_align_t) std::byte first_[1024];
    std::pmr::monotonic_buffer_resource memory_{first_, sizeof first_};
};

template <class Derived, class C, class Out, class Record>
Out write(
    Derived &writer,
    rocpd_rs_status_t (*function)(rocpd_rs_writer_t *, const C *, Out *),
    const Record &record) {
    Arena arena;
    Out out = blank<Out>();
    check(function(writer.get(), arena.one(record), &out));
    return out;
}

template <class Derived, class C, class Out, class Record>
Out write_as(
    Derived &writer,
    rocpd_rs_status_t (*function)(rocpd_rs_writer_t *, std::int64_t, const C *, Out *),
    std::int64_t id,
    const Record &record) {
    Arena arena;
    Out out = blank<Out>();
    check(function(writer.get(), id, arena.one(record), &out));
    return out;
}

template <class Derived, class C, class Out, class Record>
std::vector<Out> write_batch(
    Derived &writer,
    rocpd_rs_status_t (*function)(rocpd_rs_writer_t *, const C *, std::size_t, Out *, std::size_t *),
    const std::vector<Record> &batch) {
    Arena arena;
    std::vector<Out> out(batch.size(), blank<Out>());
    std::size_t written = 0;
    auto status = function(writer.get(), arena.all(batch), batch.size(), out.data(), &written);
    check(status, written);
    return out;
}

template <auto free>
struct Free {
    template <class T>
    void operator()(T *object) const noexcept {
        free(object);
    }
};

} // namespace detail

namespace records {

struct Node;
struct Process;
struct Thread;
struct Agent;
struct Queue;
struct Stream;
struct Pmc;
struct CodeObject;
struct KernelSymbol;
struct InternedString;
struct Track;
struct Category;
struct AddressRange;
struct SourceCode;
struct ProgramCounter;
struct Arg;
struct LineInfo;
struct Frame;
struct Event;
struct Region;
struct Sample;
struct PmcEvent;
struct KernelDispatch;
struct MemoryCopy;
struct MemoryAllocation;
struct GraphLaunch;
struct HipEvent;

} // namespace records

namespace detail {

template <>
struct HandleOf<records::Node> { using Type = rocpd_rs_node_handle_t; };
template <>
struct HandleOf<records::Process> { using Type = rocpd_rs_process_handle_t; };
template <>
struct HandleOf<records::Thread> { using Type = rocpd_rs_thread_handle_t; };
template <>
struct HandleOf<records::Agent> { using Type = rocpd_rs_agent_handle_t; };
template <>
struct HandleOf<records::Queue> { using Type = rocpd_rs_queue_handle_t; };
template <>
struct HandleOf<records::Stream> { using Type = rocpd_rs_stream_handle_t; };
template <>
struct HandleOf<records::Pmc> { using Type = rocpd_rs_pmc_handle_t; };
template <>
struct HandleOf<records::CodeObject> { using Type = rocpd_rs_code_object_handle_t; };
template <>
struct HandleOf<records::KernelSymbol> { using Type = rocpd_rs_kernel_symbol_handle_t; };
template <>
struct HandleOf<records::InternedString> { using Type = rocpd_rs_interned_string_handle_t; };
template <>
struct HandleOf<records::Track> { using Type = rocpd_rs_track_handle_t; };
template <>
struct HandleOf<records::Category> { using Type = rocpd_rs_category_handle_t; };
template <>
struct HandleOf<records::AddressRange> { using Type = rocpd_rs_address_range_handle_t; };
template <>
struct HandleOf<records::SourceCode> { using Type = rocpd_rs_source_code_handle_t; };
template <>
struct HandleOf<records::ProgramCounter> { using Type = rocpd_rs_program_counter_handle_t; };
template <>
struct HandleOf<records::Arg> { using Type = rocpd_rs_arg_handle_t; };
template <>
struct HandleOf<records::LineInfo> { using Type = rocpd_rs_line_info_handle_t; };
template <>
struct HandleOf<records::Frame> { using Type = rocpd_rs_frame_handle_t; };
template <>
struct HandleOf<records::Event> { using Type = rocpd_rs_event_handle_t; };
template <>
struct HandleOf<records::Region> { using Type = rocpd_rs_region_handle_t; };
template <>
struct HandleOf<records::Sample> { using Type = rocpd_rs_sample_handle_t; };
template <>
struct HandleOf<records::PmcEvent> { using Type = rocpd_rs_pmc_event_handle_t; };
template <>
struct HandleOf<records::KernelDispatch> { using Type = rocpd_rs_kernel_dispatch_handle_t; };
template <>
struct HandleOf<records::MemoryCopy> { using Type = rocpd_rs_memory_copy_handle_t; };
template <>
struct HandleOf<records::MemoryAllocation> { using Type = rocpd_rs_memory_allocation_handle_t; };
template <>
struct HandleOf<records::GraphLaunch> { using Type = rocpd_rs_graph_launch_handle_t; };
template <>
struct HandleOf<records::HipEvent> { using Type = rocpd_rs_hip_event_handle_t; };

} // namespace detail

namespace records {

/** The kind of device. */
enum class AgentType : std::int64_t {
    Cpu = ROCPD_RS_AGENT_TYPE_CPU,
    Gpu = ROCPD_RS_AGENT_TYPE_GPU,
    Nic = ROCPD_RS_AGENT_TYPE_NIC,
};

/** The kind of device that has the counter. */
enum class PmcTargetArch : std::int64_t {
    Cpu = ROCPD_RS_PMC_TARGET_ARCH_CPU,
    Gpu = ROCPD_RS_PMC_TARGET_ARCH_GPU,
    Nic = ROCPD_RS_PMC_TARGET_ARCH_NIC,
};

/** Whether a value stands alone, is a running total, or is a change. */
enum class PmcValueType : std::int64_t {
    Abs = ROCPD_RS_PMC_VALUE_TYPE_ABS,
    Accum = ROCPD_RS_PMC_VALUE_TYPE_ACCUM,
    Relative = ROCPD_RS_PMC_VALUE_TYPE_RELATIVE,
};

/** Whether it came from a file or from memory. */
enum class CodeObjectStorageType : std::int64_t {
    File = ROCPD_RS_CODE_OBJECT_STORAGE_TYPE_FILE,
    Memory = ROCPD_RS_CODE_OBJECT_STORAGE_TYPE_MEMORY,
};

/** What was done. Pair a `FREE` with its allocation by address, since it may have no size. */
enum class MemoryAllocationType : std::int64_t {
    Alloc = ROCPD_RS_MEMORY_ALLOCATION_TYPE_ALLOC,
    Free = ROCPD_RS_MEMORY_ALLOCATION_TYPE_FREE,
    Realloc = ROCPD_RS_MEMORY_ALLOCATION_TYPE_REALLOC,
    Reclaim = ROCPD_RS_MEMORY_ALLOCATION_TYPE_RECLAIM,
};

/** Ordinary memory, a virtual range, or a kernel's scratch space. */
enum class MemoryAllocationLevel : std::int64_t {
    Real = ROCPD_RS_MEMORY_ALLOCATION_LEVEL_REAL,
    Virtual = ROCPD_RS_MEMORY_ALLOCATION_LEVEL_VIRTUAL,
    Scratch = ROCPD_RS_MEMORY_ALLOCATION_LEVEL_SCRATCH,
};

/** A machine on which profiled processes ran. */
struct Node {
    /** A hash of the machine id. */
    rocpd_rs::Required<std::uint64_t> hash;
    /** What identifies the installation, such as the contents of `/etc/machine-id`. */
    rocpd_rs::Required<std::string> machine_id;
    /** The operating system, as `uname -s` prints it. */
    std::optional<std::string> system_name{};
    /** The machine's name on the network. */
    std::optional<std::string> hostname{};
    /** The kernel release, as `uname -r` prints it. */
    std::optional<std::string> release{};
    /** The kernel build, as `uname -v` prints it. */
    std::optional<std::string> version{};
    /** The processor architecture, as `uname -m` prints it. */
    std::optional<std::string> hardware_name{};
    /** The machine's network domain. */
    std::optional<std::string> domain_name{};
    /** A label for the machine. Only in 4.0.0. */
    std::optional<std::string> name{};
};

/** A profiled process. */
struct Process {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The operating system's id of the parent process. */
    std::optional<std::int64_t> ppid{};
    /** The operating system's id of the process. AMD's readers need the row id to equal it. */
    rocpd_rs::Required<std::int64_t> pid;
    /** When the profiler started, in nanoseconds. */
    std::optional<std::int64_t> init{};
    /** When the profiler stopped, in nanoseconds. */
    std::optional<std::int64_t> fini{};
    /** When it began, in nanoseconds. */
    std::optional<std::int64_t> start{};
    /** When it ended, in nanoseconds. */
    std::optional<std::int64_t> end{};
    /** The command line. */
    std::optional<std::string> command{};
    /** The environment variables, as a JSON object. They can hold secrets. */
    std::optional<std::string> environment{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** A label for the process. Only in 4.0.0. */
    std::optional<std::string> name{};
};

/** A thread of a profiled process. */
struct Thread {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The operating system's id of the parent process. */
    std::optional<std::int64_t> ppid{};
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The operating system's id of the thread. AMD's readers need the row id to equal it. */
    rocpd_rs::Required<std::int64_t> tid;
    /** A label for the thread. */
    std::optional<std::string> name{};
    /** When it began, in nanoseconds. */
    std::optional<std::int64_t> start{};
    /** When it ended, in nanoseconds. */
    std::optional<std::int64_t> end{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A device that the runtime knows, such as a CPU socket or a GPU. */
struct Agent {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The kind of device. */
    records::AgentType type{};
    /** Its number among all devices of the machine. */
    std::optional<std::int64_t> absolute_index{};
    /** Its number among the devices that the process can see. */
    std::optional<std::int64_t> logical_index{};
    /** Its number among the devices of its kind. */
    std::optional<std::int64_t> type_index{};
    /** A device id. Several devices can have the same one. */
    std::optional<std::uint64_t> uuid{};
    /** The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`. */
    std::optional<std::string> name{};
    /** The model, as the driver reports it. */
    std::optional<std::string> model_name{};
    /** The maker. */
    std::optional<std::string> vendor_name{};
    /** The name under which it is sold. */
    std::optional<std::string> product_name{};
    /** A label for the device. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::string> user_name{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The device's family. For a GPU, the instruction set. Only in 4.0.0. */
    std::optional<std::string> generic_name{};
};

/** A hardware queue that feeds work to an agent. By custom, row 0 is the default queue. */
struct Queue {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** A label, such as `Queue 1`. */
    std::optional<std::string> name{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A stream, in which a program orders its GPU work. By custom, row 0 is the default stream. */
struct Stream {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** A label, such as `Stream 1`. */
    std::optional<std::string> name{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** The description of a performance counter. */
struct Pmc {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The device. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The kind of device that has the counter. */
    records::PmcTargetArch target_arch{};
    /** The hardware's number for the counter. */
    std::optional<std::uint64_t> event_code{};
    /** Which of several like counters this is. */
    std::optional<std::uint64_t> instance_id{};
    /** The name by which users ask for it. */
    rocpd_rs::Required<std::string> name;
    /** The name to use in formulas. */
    rocpd_rs::Required<std::string> symbol;
    /** What it counts, in a line. */
    std::optional<std::string> description{};
    /** What it counts, in full. */
    std::optional<std::string> long_description{};
    /** The library that reads it, such as `rocm`. */
    std::optional<std::string> component{};
    /** The unit of its values. */
    std::optional<std::string> units{};
    /** Whether a value stands alone, is a running total, or is a change. */
    records::PmcValueType value_type{};
    /** The hardware block that it belongs to. */
    std::optional<std::string> block{};
    /** The formula of a derived counter. */
    std::optional<std::string> expression{};
    /** 1 if its value never changes. */
    std::optional<std::int64_t> is_constant{};
    /** 1 if it is computed from other counters. */
    std::optional<std::int64_t> is_derived{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** 1 if the streaming performance monitor can sample it. Only in 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::int64_t> spm_support{};
    /** The compute die that was measured. Only in 3.0.5. */
    std::optional<std::int64_t> xcc{};
    /** The shader engine that was measured. Only in 3.0.5. */
    std::optional<std::int64_t> shader_engine{};
    /** The shader array that was measured. Only in 3.0.5. */
    std::optional<std::int64_t> shader_array{};
    /** The workgroup processor that was measured. Only in 3.0.5. */
    std::optional<std::int64_t> wgp{};
    /** Which copy of the hardware block was measured. Only in 3.0.5. */
    std::optional<std::int64_t> instance{};
    /** A suffix that narrows what is counted. Only in 4.0.0. */
    std::optional<std::string> qualifier{};
};

/** A binary of GPU code that a process loaded. */
struct CodeObject {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The device. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** Where it was loaded from. */
    std::optional<std::string> uri{};
    /** The address at which it was loaded. */
    std::optional<std::uint64_t> load_base{};
    /** How many bytes it occupies. */
    std::optional<std::uint64_t> load_size{};
    /** The loaded address minus the address in the binary. */
    std::optional<std::int64_t> load_delta{};
    /** Whether it came from a file or from memory. */
    records::CodeObjectStorageType storage_type{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A kernel in a code object. */
struct KernelSymbol {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The binary that holds it. */
    rocpd_rs::Required<rocpd_rs::Handle<records::CodeObject>> code_object;
    /** The symbol as the linker knows it. */
    std::optional<std::string> kernel_name{};
    /** The demangled name, which reports show. */
    std::optional<std::string> display_name{};
    /** The address of its kernel descriptor. */
    std::optional<std::uint64_t> kernel_object{};
    /** The size of its arguments, in bytes. */
    std::optional<std::int64_t> kernarg_segment_size{};
    /** The alignment of its arguments, in bytes. */
    std::optional<std::int64_t> kernarg_segment_alignment{};
    /** The local data share that a workgroup always needs, in bytes. */
    std::optional<std::int64_t> group_segment_size{};
    /** The scratch memory that a work-item always needs, in bytes. */
    std::optional<std::int64_t> private_segment_size{};
    /** How many scalar registers it uses. */
    std::optional<std::int64_t> sgpr_count{};
    /** How many vector registers it uses. */
    std::optional<std::int64_t> arch_vgpr_count{};
    /** How many accumulation registers it uses. */
    std::optional<std::int64_t> accum_vgpr_count{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A piece of text that other tables refer to, stored once. */
struct InternedString {
    /** The text. */
    rocpd_rs::Required<std::string> string;
};

/** A row of a timeline: the context that the records on it have in common. */
struct Track {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Handle<records::Process> process{};
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** The track's name, which also names the samples on it. */
    std::optional<std::string> name{};
    /** Anything else that the profiler knew of the track, as JSON text. */
    std::optional<std::string> extdata{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> ppid{};
    /** The device. Only in 4.0.0. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. Only in 4.0.0. */
    rocpd_rs::Handle<records::Stream> stream{};
};

/** A class of events, such as the calls of one API. Names may repeat. It has a table of its own
 *  only in 4.0.0. */
struct Category {
    /** The category, such as `HIP_RUNTIME_API`. */
    rocpd_rs::Required<std::string> name;
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot
 *  cross 2^63. It has a table of its own only in 4.0.0. */
struct AddressRange {
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Node> node{};
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Process> process{};
    /** The address at which the binary was loaded. */
    std::optional<std::uint64_t> address_base{};
    /** The first address, base included. */
    std::optional<std::uint64_t> address_low{};
    /** The last address, base included. */
    std::optional<std::uint64_t> address_high{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** An excerpt of source code, with the instructions that it compiled to. It has a table of its
 *  own only in 4.0.0. */
struct SourceCode {
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Node> node{};
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Process> process{};
    /** The addresses that it covers. */
    std::optional<records::AddressRange> address{};
    /** The path of the source file. */
    std::optional<std::string> file{};
    /** The number of the excerpt's first line. */
    std::optional<std::int64_t> line_number{};
    /** The source lines, as a JSON array of strings. */
    std::optional<std::string> lines{};
    /** The instructions, as a JSON array of strings. */
    std::optional<std::string> instructions{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A place in a program: a function and, where known, its file and line. It has a table of its
 *  own only in 4.0.0. */
struct ProgramCounter {
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Node> node{};
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs::Handle<records::Process> process{};
    /** The function's name. */
    rocpd_rs::Required<std::string> function;
    /** The addresses that it covers. */
    std::optional<records::AddressRange> address{};
    /** The path of the source file. */
    std::optional<std::string> file{};
    /** The line in that file. */
    std::optional<std::int64_t> line{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** An argument of the call that an event describes. */
struct Arg {
    /** Its place in the argument list, from 0. Leave it out for the element's place in its list. */
    std::optional<std::int64_t> position{};
    /** The name of its type. */
    rocpd_rs::Required<std::string> type;
    /** The name of the parameter. */
    rocpd_rs::Required<std::string> name;
    /** The value, as text. */
    std::optional<std::string> value{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A source location that an event is attributed to. It has a table of its own only in 4.0.0. */
struct LineInfo {
    /** The source text. */
    std::optional<records::SourceCode> source_code{};
    /** The place in the program. */
    std::optional<records::ProgramCounter> pc{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** A frame of an event's call stack. It has a table of its own only in 4.0.0. */
struct Frame {
    /** The place in the program. */
    std::optional<records::ProgramCounter> pc{};
    /** Its distance from the innermost frame, which is 0. Leave it out for the element's place
     *  in its list. */
    std::optional<std::int64_t> depth{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** What every kind of record has in common. Several records can share an event, and the data
 *  views show only records that have one. */
struct Event {
    /** The class of the event, such as `HIP_RUNTIME_API`. */
    std::optional<std::string> category{};
    /** Links a call to the GPU work that it caused: both have the same value. 0 means none. */
    std::optional<std::uint64_t> stack_id{};
    /** The `stack_id` of the enclosing call. GPU work may repeat its own. */
    std::optional<std::uint64_t> parent_stack_id{};
    /** An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use
     *  `stack_id`. */
    std::optional<std::uint64_t> correlation_id{};
    /** The call stack, innermost frame first. */
    std::vector<records::Frame> call_stack{};
    /** The stored JSON of `call_stack`, where it says more than that list can. Only in 3.0.0,
     *  3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::string> call_stack_json{};
    /** The source locations that the event is attributed to. */
    std::vector<records::LineInfo> line_info{};
    /** The stored JSON of `line_info`, where it says more than that list can. Only in 3.0.0,
     *  3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::string> line_info_json{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** A list, in which each element is: an argument of the call that an event describes. */
    std::vector<records::Arg> args{};
    /** Of `category`: anything else that the profiler knew, as JSON text. Only in 4.0.0. */
    std::optional<std::string> category_extdata{};
};

/** A span of time on a host thread, such as an API call or a marked range. */
struct Region {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Thread>> thread;
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** The function that was called, or the label of the range. */
    rocpd_rs::Required<std::string> name;
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> track_ppid{};
    /** The device. Only in 4.0.0. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. Only in 4.0.0. */
    rocpd_rs::Handle<records::Stream> stream{};
    /** The track's name. Only in 4.0.0. */
    std::optional<std::string> track_name{};
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    std::optional<std::string> track_extdata{};
};

/** An instant on a track, such as a marker or the moment at which a counter was read. */
struct Sample {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Handle<records::Process> process{};
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** The track's name, which also names the samples on it. */
    std::optional<std::string> name{};
    /** Anything else that the profiler knew of the track, as JSON text. */
    std::optional<std::string> track_extdata{};
    /** When it happened, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> timestamp;
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> track_ppid{};
    /** The device. Only in 4.0.0. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. Only in 4.0.0. */
    rocpd_rs::Handle<records::Stream> stream{};
    /** The track's name. Leave it out where it equals `name`. Only in 4.0.0. */
    std::optional<std::string> track_name{};
};

/** One value of a counter. It has no time of its own, and takes that of the dispatch or sample
 *  whose event it shares. A dispatch has one value for each hardware instance: add them up. */
struct PmcEvent {
    /** The event of the dispatch or sample that was measured. */
    rocpd_rs::Shared<records::Event> event{};
    /** The counter. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Pmc>> pmc;
    /** What the counter read. */
    std::optional<double> value{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs::Handle<records::Sample> sample{};
    /** The compute die that was measured. Only in 3.0.3, 3.0.4. */
    std::optional<std::int64_t> xcc{};
    /** The shader engine that was measured. Only in 3.0.3, 3.0.4. */
    std::optional<std::int64_t> shader_engine{};
    /** Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4. */
    std::optional<std::int64_t> instance{};
};

/** One run of a kernel on a GPU. */
struct KernelDispatch {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread that launched it. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** The device. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Agent>> agent;
    /** The kernel that ran. */
    rocpd_rs::Required<rocpd_rs::Handle<records::KernelSymbol>> kernel;
    /** The runtime's number for this dispatch. */
    rocpd_rs::Required<std::uint64_t> dispatch_id;
    /** The hardware queue. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Queue>> queue;
    /** The stream. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Stream>> stream;
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** The scratch memory of a work-item in this run, in bytes. */
    std::optional<std::int64_t> private_segment_size{};
    /** The local data share of a workgroup in this run, in bytes. */
    std::optional<std::int64_t> group_segment_size{};
    /** The work-items in a workgroup, along x. */
    rocpd_rs::Required<std::int64_t> workgroup_size_x;
    /** The work-items in a workgroup, along y. */
    rocpd_rs::Required<std::int64_t> workgroup_size_y;
    /** The work-items in a workgroup, along z. */
    rocpd_rs::Required<std::int64_t> workgroup_size_z;
    /** The work-items, not workgroups, in the grid along x. */
    rocpd_rs::Required<std::int64_t> grid_size_x;
    /** The work-items, not workgroups, in the grid along y. */
    rocpd_rs::Required<std::int64_t> grid_size_y;
    /** The work-items, not workgroups, in the grid along z. */
    rocpd_rs::Required<std::int64_t> grid_size_z;
    /** The label of the marked range that was open at the launch. The `kernels` view hides a row
     *  in which this is NULL, so no label is stored as empty text. */
    std::optional<std::string> region_name{};
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::uint64_t> graph_exec_id{};
    /** The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::uint64_t> graph_node_id{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> track_ppid{};
    /** The track's name. Only in 4.0.0. */
    std::optional<std::string> track_name{};
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    std::optional<std::string> track_extdata{};
};

/** A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`. */
struct MemoryCopy {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`. */
    rocpd_rs::Required<std::string> name;
    /** The device that received the bytes. */
    rocpd_rs::Handle<records::Agent> dst_agent{};
    /** Where the bytes went. */
    std::optional<std::uint64_t> dst_address{};
    /** The device that sent the bytes. */
    rocpd_rs::Handle<records::Agent> src_agent{};
    /** Where the bytes came from. */
    std::optional<std::uint64_t> src_address{};
    /** The amount of memory, in bytes. */
    rocpd_rs::Required<std::uint64_t> size;
    /** The hardware queue. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. */
    rocpd_rs::Handle<records::Stream> stream{};
    /** The label of the marked range that was open when this was requested. */
    std::optional<std::string> region_name{};
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::uint64_t> graph_exec_id{};
    /** The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    std::optional<std::uint64_t> graph_node_id{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> track_ppid{};
    /** The device. Leave it out where it equals `dst_agent`. Only in 4.0.0. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The track's name. Only in 4.0.0. */
    std::optional<std::string> track_name{};
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    std::optional<std::string> track_extdata{};
};

/** A call that reserved or released memory. */
struct MemoryAllocation {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** The device. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** What was done. Pair a `FREE` with its allocation by address, since it may have no size. */
    records::MemoryAllocationType type{};
    /** Ordinary memory, a virtual range, or a kernel's scratch space. */
    records::MemoryAllocationLevel level{};
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** Where the memory begins. */
    std::optional<std::uint64_t> address{};
    /** The amount of memory, in bytes. */
    rocpd_rs::Required<std::uint64_t> size;
    /** The hardware queue. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. */
    rocpd_rs::Handle<records::Stream> stream{};
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
    /** The operating system's id of the parent process. Only in 4.0.0. */
    std::optional<std::int64_t> track_ppid{};
    /** The track's name. Only in 4.0.0. */
    std::optional<std::string> track_name{};
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    std::optional<std::string> track_extdata{};
    /** The operation, such as `MEMORY_ALLOCATION_ALLOCATE`. Only in 4.0.0. */
    std::optional<std::string> name{};
    /** The label of the marked range that was open when this was requested. Only in 4.0.0. */
    std::optional<std::string> region_name{};
};

/** One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3,
 *  3.0.4, 3.0.5. */
struct GraphLaunch {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** The device. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The hardware queue. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** The instantiated graph that was launched. */
    rocpd_rs::Required<std::uint64_t> graph_exec_id;
    /** How many kernels the launch ran. */
    std::optional<std::int64_t> kernel_dispatch_count{};
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

/** An operation on a HIP event, such as recording it or waiting for it. It has a table of its
 *  own only in 3.0.4, 3.0.5. */
struct HipEvent {
    /** The machine. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Node>> node;
    /** The process. */
    rocpd_rs::Required<rocpd_rs::Handle<records::Process>> process;
    /** The host thread. */
    rocpd_rs::Handle<records::Thread> thread{};
    /** When it began, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> start;
    /** When it ended, in nanoseconds. */
    rocpd_rs::Required<std::int64_t> end;
    /** The operation. */
    rocpd_rs::Required<std::string> name;
    /** The device. */
    rocpd_rs::Handle<records::Agent> agent{};
    /** The hardware queue. */
    rocpd_rs::Handle<records::Queue> queue{};
    /** The stream. */
    rocpd_rs::Handle<records::Stream> stream{};
    /** The program's handle of the HIP event. */
    rocpd_rs::Required<std::uint64_t> hip_event_handle;
    /** The row id of the queue on which the awaited event was recorded. No key enforces it. */
    std::optional<std::int64_t> source_queue_id{};
    /** The event, which holds the category and the correlation ids. */
    rocpd_rs::Shared<records::Event> event{};
    /** Anything else that the profiler knew, as JSON text. */
    std::optional<std::string> extdata{};
};

} // namespace records

namespace items {

/** A call or a marked range on a host thread. */
struct Region {
    /** When it began. */
    std::int64_t start{};
    /** When it ended. */
    std::int64_t end{};
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    std::optional<std::int64_t> thread{};
    /** The number that a call shares with the work that it caused, or 0. */
    std::uint64_t correlation{};
    /** The `correlation` of the enclosing call, or 0. */
    std::uint64_t parent{};
    /** The process, if it is not the profile's own. */
    std::optional<std::int64_t> process{};
    /** Its domain, such as `HIP_RUNTIME_API`. */
    rocpd_rs::Required<std::string> category;
    /** The function, or the marker's text. */
    rocpd_rs::Required<std::string> name;
    /** The call's arguments. */
    std::vector<records::Arg> args{};
    /** Anything else, as a JSON object. */
    std::optional<std::string> details{};
};

/** One run of a kernel. */
struct Dispatch {
    /** When it began. */
    std::int64_t start{};
    /** When it ended. */
    std::int64_t end{};
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    std::optional<std::int64_t> thread{};
    /** The number that a call shares with the work that it caused, or 0. */
    std::uint64_t correlation{};
    /** The `correlation` of the enclosing call, or 0. */
    std::uint64_t parent{};
    /** The number by which counter values refer to it. */
    std::uint64_t id{};
    /** The id of a `Symbol`. */
    std::uint64_t kernel{};
    /** The id of a `Device`. */
    std::uint64_t device{};
    /** The hardware queue. */
    std::uint64_t queue{};
    /** The runtime's stream. */
    std::uint64_t stream{};
    /** The work-items of one workgroup, along each axis. */
    std::uint64_t workgroup_x{};
    /** The work-items of one workgroup, along each axis. */
    std::uint64_t workgroup_y{};
    /** The work-items of one workgroup, along each axis. */
    std::uint64_t workgroup_z{};
    /** All work-items, along each axis. */
    std::uint64_t grid_x{};
    /** All work-items, along each axis. */
    std::uint64_t grid_y{};
    /** All work-items, along each axis. */
    std::uint64_t grid_z{};
    /** The scratch memory of a work-item. */
    std::optional<std::uint64_t> scratch{};
    /** The local memory of a workgroup. */
    std::optional<std::uint64_t> lds{};
    /** Anything else, as a JSON object. */
    std::optional<std::string> details{};
    /** The operator or marked range that launched it. */
    std::optional<std::string> label{};
};

/** A memory copy, or a memset. */
struct Transfer {
    /** When it began. */
    std::int64_t start{};
    /** When it ended. */
    std::int64_t end{};
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    std::optional<std::int64_t> thread{};
    /** The number that a call shares with the work that it caused, or 0. */
    std::uint64_t correlation{};
    /** The `correlation` of the enclosing call, or 0. */
    std::uint64_t parent{};
    /** Its direction, such as `MEMORY_COPY_HOST_TO_DEVICE`, or `MEMORY_SET`. */
    rocpd_rs::Required<std::string> name;
    /** The id of the `Device` that is read. */
    std::uint64_t source{};
    /** The id of the `Device` that is written. */
    std::uint64_t destination{};
    /** Where it reads, or 0. */
    std::uint64_t source_address{};
    /** Where it writes, or 0. */
    std::uint64_t destination_address{};
    /** How much. */
    std::uint64_t bytes{};
    /** The hardware queue. */
    std::optional<std::uint64_t> queue{};
    /** The runtime's stream. */
    std::uint64_t stream{};
    /** Anything else, as a JSON object. */
    std::optional<std::string> details{};
    /** The operator or marked range that asked for it. */
    std::optional<std::string> label{};
};

/** An allocation or a release of memory. */
struct Allocation {
    /** When it began. */
    std::int64_t start{};
    /** When it ended. */
    std::int64_t end{};
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    std::optional<std::int64_t> thread{};
    /** The number that a call shares with the work that it caused, or 0. */
    std::uint64_t correlation{};
    /** The `correlation` of the enclosing call, or 0. */
    std::uint64_t parent{};
    /** The operation as rocprofiler-sdk names it, such as `MEMORY_ALLOCATION_FREE` or
     *  `SCRATCH_MEMORY_ALLOC`. The type and the level follow from it. */
    rocpd_rs::Required<std::string> operation;
    /** The id of a `Device`. */
    std::optional<std::uint64_t> device{};
    /** Where, or 0. */
    std::uint64_t address{};
    /** How much, or 0. */
    std::uint64_t bytes{};
    /** The hardware queue. */
    std::optional<std::uint64_t> queue{};
    /** The runtime's stream. */
    std::uint64_t stream{};
    /** The flags of scratch memory. */
    std::optional<std::uint64_t> flags{};
    /** Anything else, as a JSON object. */
    std::optional<std::string> details{};
};

/** What a counter counted during a dispatch. Several values of one counter add up. */
struct CounterValue {
    /** The id of a `Dispatch`. */
    std::uint64_t dispatch{};
    /** The id of a `Counter`. */
    std::uint64_t counter{};
    /** The count. */
    double value{};
};

/** What a device was doing at one moment, such as a sample of its program counter. */
struct Sample {
    /** When it began. */
    std::int64_t start{};
    /** When it ended. */
    std::int64_t end{};
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    std::optional<std::int64_t> thread{};
    /** The number that a call shares with the work that it caused, or 0. */
    std::uint64_t correlation{};
    /** The `correlation` of the enclosing call, or 0. */
    std::uint64_t parent{};
    /** How it was taken, such as `PC_SAMPLING_HOST_TRAP`. */
    rocpd_rs::Required<std::string> category;
    /** The instruction, or the counter's name. */
    rocpd_rs::Required<std::string> name;
    /** The id of a `Device`. */
    std::optional<std::uint64_t> device{};
    /** The id of a `Counter`, if the sample read one. */
    std::optional<std::uint64_t> counter{};
    /** That counter's value. */
    double value{};
    /** Anything else, as a JSON object. */
    std::optional<std::string> details{};
};

/** A GPU or a CPU. */
struct Device {
    /** Its number on the machine. */
    std::uint64_t id{};
    /** What it is. */
    records::AgentType type{};
    /** Its number among the visible devices. The default is `id`. */
    std::optional<std::int64_t> logical_index{};
    /** Its number among those of its type. */
    std::optional<std::int64_t> type_index{};
    /** Its instruction set, such as `gfx942`, or else its name. */
    std::optional<std::string> name{};
    /** Who made it. */
    std::optional<std::string> vendor{};
    /** What it is sold as. */
    std::optional<std::string> product{};
    /** The driver's name for it. */
    std::optional<std::string> model{};
    /** Its properties, as a JSON object. */
    std::optional<std::string> details{};
};

/** A binary that is loaded on a device. */
struct CodeObject {
    /** The source's number for it. */
    std::uint64_t id{};
    /** The id of a `Device`. */
    std::optional<std::uint64_t> device{};
    /** Where it came from. */
    std::optional<std::string> uri{};
    /** The address that it is loaded at. */
    std::optional<std::uint64_t> load_base{};
    /** Its size in memory. */
    std::optional<std::uint64_t> load_size{};
    /** The load address less the address in the binary. */
    std::optional<std::int64_t> load_delta{};
    /** Whether it came from a file or from memory. */
    records::CodeObjectStorageType storage{};
};

/** A kernel. */
struct Symbol {
    /** The source's number for it. */
    std::uint64_t id{};
    /** The id of a `CodeObject`, if the source has those. */
    std::optional<std::uint64_t> code_object{};
    /** The name to show. */
    rocpd_rs::Required<std::string> name;
    /** The name in the binary, if that differs. */
    std::optional<std::string> mangled_name{};
    /** The address of its descriptor. */
    std::optional<std::uint64_t> kernel_object{};
    /** The size of its arguments. */
    std::optional<std::uint64_t> kernarg_size{};
    /** The alignment of its arguments. */
    std::optional<std::uint64_t> kernarg_alignment{};
    /** The static local memory of a workgroup. */
    std::optional<std::uint64_t> lds{};
    /** The static scratch memory of a work-item. */
    std::optional<std::uint64_t> scratch{};
    /** Its scalar registers. */
    std::optional<std::uint64_t> sgprs{};
    /** Its vector registers. */
    std::optional<std::uint64_t> vgprs{};
    /** Its accumulation registers. */
    std::optional<std::uint64_t> accum_vgprs{};
};

/** A hardware counter. */
struct Counter {
    /** The source's number for it. */
    std::uint64_t id{};
    /** The id of a `Device` that has it. */
    std::optional<std::uint64_t> device{};
    /** The name by which users ask for it. */
    rocpd_rs::Required<std::string> name;
    /** What it counts. */
    std::optional<std::string> description{};
    /** The hardware block that has it. */
    std::optional<std::string> block{};
    /** Its formula, if it is derived from others. */
    std::optional<std::string> expression{};
};

} // namespace items

namespace detail {

inline rocpd_rs_node_t to_c(
    [[maybe_unused]] const records::Node &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_node_t>();
    to.hash = from.hash.value;
    to.machine_id = c_text(from.machine_id.value, "Node.machine_id");
    to.system_name = c_text(from.system_name, "Node.system_name");
    to.hostname = c_text(from.hostname, "Node.hostname");
    to.release = c_text(from.release, "Node.release");
    to.version = c_text(from.version, "Node.version");
    to.hardware_name = c_text(from.hardware_name, "Node.hardware_name");
    to.domain_name = c_text(from.domain_name, "Node.domain_name");
    to.name = c_text(from.name, "Node.name");
    return to;
}

inline rocpd_rs_process_t to_c(
    [[maybe_unused]] const records::Process &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_process_t>();
    to.node = from.node.value;
    to.ppid = {from.ppid.value_or(0), from.ppid.has_value()};
    to.pid = from.pid.value;
    to.init = {from.init.value_or(0), from.init.has_value()};
    to.fini = {from.fini.value_or(0), from.fini.has_value()};
    to.start = {from.start.value_or(0), from.start.has_value()};
    to.end = {from.end.value_or(0), from.end.has_value()};
    to.command = c_text(from.command, "Process.command");
    to.environment = c_text(from.environment, "Process.environment");
    to.extdata = c_text(from.extdata, "Process.extdata");
    to.name = c_text(from.name, "Process.name");
    return to;
}

inline rocpd_rs_thread_t to_c(
    [[maybe_unused]] const records::Thread &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_thread_t>();
    to.node = from.node.value;
    to.ppid = {from.ppid.value_or(0), from.ppid.has_value()};
    to.process = from.process.value;
    to.tid = from.tid.value;
    to.name = c_text(from.name, "Thread.name");
    to.start = {from.start.value_or(0), from.start.has_value()};
    to.end = {from.end.value_or(0), from.end.has_value()};
    to.extdata = c_text(from.extdata, "Thread.extdata");
    return to;
}

inline rocpd_rs_agent_t to_c(
    [[maybe_unused]] const records::Agent &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_agent_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.type = static_cast<std::int64_t>(from.type);
    to.absolute_index = {from.absolute_index.value_or(0), from.absolute_index.has_value()};
    to.logical_index = {from.logical_index.value_or(0), from.logical_index.has_value()};
    to.type_index = {from.type_index.value_or(0), from.type_index.has_value()};
    to.uuid = {from.uuid.value_or(0), from.uuid.has_value()};
    to.name = c_text(from.name, "Agent.name");
    to.model_name = c_text(from.model_name, "Agent.model_name");
    to.vendor_name = c_text(from.vendor_name, "Agent.vendor_name");
    to.product_name = c_text(from.product_name, "Agent.product_name");
    to.user_name = c_text(from.user_name, "Agent.user_name");
    to.extdata = c_text(from.extdata, "Agent.extdata");
    to.generic_name = c_text(from.generic_name, "Agent.generic_name");
    return to;
}

inline rocpd_rs_queue_t to_c(
    [[maybe_unused]] const records::Queue &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_queue_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.name = c_text(from.name, "Queue.name");
    to.extdata = c_text(from.extdata, "Queue.extdata");
    return to;
}

inline rocpd_rs_stream_t to_c(
    [[maybe_unused]] const records::Stream &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_stream_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.name = c_text(from.name, "Stream.name");
    to.extdata = c_text(from.extdata, "Stream.extdata");
    return to;
}

inline rocpd_rs_pmc_t to_c(
    [[maybe_unused]] const records::Pmc &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_pmc_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.agent = from.agent;
    to.target_arch = static_cast<std::int64_t>(from.target_arch);
    to.event_code = {from.event_code.value_or(0), from.event_code.has_value()};
    to.instance_id = {from.instance_id.value_or(0), from.instance_id.has_value()};
    to.name = c_text(from.name.value, "Pmc.name");
    to.symbol = c_text(from.symbol.value, "Pmc.symbol");
    to.description = c_text(from.description, "Pmc.description");
    to.long_description = c_text(from.long_description, "Pmc.long_description");
    to.component = c_text(from.component, "Pmc.component");
    to.units = c_text(from.units, "Pmc.units");
    to.value_type = static_cast<std::int64_t>(from.value_type);
    to.block = c_text(from.block, "Pmc.block");
    to.expression = c_text(from.expression, "Pmc.expression");
    to.is_constant = {from.is_constant.value_or(0), from.is_constant.has_value()};
    to.is_derived = {from.is_derived.value_or(0), from.is_derived.has_value()};
    to.extdata = c_text(from.extdata, "Pmc.extdata");
    to.spm_support = {from.spm_support.value_or(0), from.spm_support.has_value()};
    to.xcc = {from.xcc.value_or(0), from.xcc.has_value()};
    to.shader_engine = {from.shader_engine.value_or(0), from.shader_engine.has_value()};
    to.shader_array = {from.shader_array.value_or(0), from.shader_array.has_value()};
    to.wgp = {from.wgp.value_or(0), from.wgp.has_value()};
    to.instance = {from.instance.value_or(0), from.instance.has_value()};
    to.qualifier = c_text(from.qualifier, "Pmc.qualifier");
    return to;
}

inline rocpd_rs_code_object_t to_c(
    [[maybe_unused]] const records::CodeObject &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_code_object_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.agent = from.agent;
    to.uri = c_text(from.uri, "CodeObject.uri");
    to.load_base = {from.load_base.value_or(0), from.load_base.has_value()};
    to.load_size = {from.load_size.value_or(0), from.load_size.has_value()};
    to.load_delta = {from.load_delta.value_or(0), from.load_delta.has_value()};
    to.storage_type = static_cast<std::int64_t>(from.storage_type);
    to.extdata = c_text(from.extdata, "CodeObject.extdata");
    return to;
}

inline rocpd_rs_kernel_symbol_t to_c(
    [[maybe_unused]] const records::KernelSymbol &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_kernel_symbol_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.code_object = from.code_object.value;
    to.kernel_name = c_text(from.kernel_name, "KernelSymbol.kernel_name");
    to.display_name = c_text(from.display_name, "KernelSymbol.display_name");
    to.kernel_object = {from.kernel_object.value_or(0), from.kernel_object.has_value()};
    to.kernarg_segment_size = {from.kernarg_segment_size.value_or(0), from.kernarg_segment_size.has_value()};
    to.kernarg_segment_alignment = {from.kernarg_segment_alignment.value_or(0), from.kernarg_segment_alignment.has_value()};
    to.group_segment_size = {from.group_segment_size.value_or(0), from.group_segment_size.has_value()};
    to.private_segment_size = {from.private_segment_size.value_or(0), from.private_segment_size.has_value()};
    to.sgpr_count = {from.sgpr_count.value_or(0), from.sgpr_count.has_value()};
    to.arch_vgpr_count = {from.arch_vgpr_count.value_or(0), from.arch_vgpr_count.has_value()};
    to.accum_vgpr_count = {from.accum_vgpr_count.value_or(0), from.accum_vgpr_count.has_value()};
    to.extdata = c_text(from.extdata, "KernelSymbol.extdata");
    return to;
}

inline rocpd_rs_interned_string_t to_c(
    [[maybe_unused]] const records::InternedString &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_interned_string_t>();
    to.string = c_text(from.string.value, "InternedString.string");
    return to;
}

inline rocpd_rs_track_t to_c(
    [[maybe_unused]] const records::Track &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_track_t>();
    to.node = from.node.value;
    to.process = from.process;
    to.thread = from.thread;
    to.name = c_text(from.name, "Track.name");
    to.extdata = c_text(from.extdata, "Track.extdata");
    to.ppid = {from.ppid.value_or(0), from.ppid.has_value()};
    to.agent = from.agent;
    to.queue = from.queue;
    to.stream = from.stream;
    return to;
}

inline rocpd_rs_category_t to_c(
    [[maybe_unused]] const records::Category &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_category_t>();
    to.name = c_text(from.name.value, "Category.name");
    to.extdata = c_text(from.extdata, "Category.extdata");
    return to;
}

inline rocpd_rs_address_range_t to_c(
    [[maybe_unused]] const records::AddressRange &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_address_range_t>();
    to.node = from.node;
    to.process = from.process;
    to.address_base = {from.address_base.value_or(0), from.address_base.has_value()};
    to.address_low = {from.address_low.value_or(0), from.address_low.has_value()};
    to.address_high = {from.address_high.value_or(0), from.address_high.has_value()};
    to.extdata = c_text(from.extdata, "AddressRange.extdata");
    return to;
}

inline rocpd_rs_source_code_t to_c(
    [[maybe_unused]] const records::SourceCode &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_source_code_t>();
    to.node = from.node;
    to.process = from.process;
    to.address = arena.one(from.address);
    to.file = c_text(from.file, "SourceCode.file");
    to.line_number = {from.line_number.value_or(0), from.line_number.has_value()};
    to.lines = c_text(from.lines, "SourceCode.lines");
    to.instructions = c_text(from.instructions, "SourceCode.instructions");
    to.extdata = c_text(from.extdata, "SourceCode.extdata");
    return to;
}

inline rocpd_rs_program_counter_t to_c(
    [[maybe_unused]] const records::ProgramCounter &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_program_counter_t>();
    to.node = from.node;
    to.process = from.process;
    to.function = c_text(from.function.value, "ProgramCounter.function");
    to.address = arena.one(from.address);
    to.file = c_text(from.file, "ProgramCounter.file");
    to.line = {from.line.value_or(0), from.line.has_value()};
    to.extdata = c_text(from.extdata, "ProgramCounter.extdata");
    return to;
}

inline rocpd_rs_arg_t to_c(
    [[maybe_unused]] const records::Arg &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_arg_t>();
    to.position = {from.position.value_or(0), from.position.has_value()};
    to.type = c_text(from.type.value, "Arg.type");
    to.name = c_text(from.name.value, "Arg.name");
    to.value = c_text(from.value, "Arg.value");
    to.extdata = c_text(from.extdata, "Arg.extdata");
    return to;
}

inline rocpd_rs_line_info_t to_c(
    [[maybe_unused]] const records::LineInfo &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_line_info_t>();
    to.source_code = arena.one(from.source_code);
    to.pc = arena.one(from.pc);
    to.extdata = c_text(from.extdata, "LineInfo.extdata");
    return to;
}

inline rocpd_rs_frame_t to_c(
    [[maybe_unused]] const records::Frame &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_frame_t>();
    to.pc = arena.one(from.pc);
    to.depth = {from.depth.value_or(0), from.depth.has_value()};
    to.extdata = c_text(from.extdata, "Frame.extdata");
    return to;
}

inline rocpd_rs_event_t to_c(
    [[maybe_unused]] const records::Event &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_event_t>();
    to.category = c_text(from.category, "Event.category");
    to.stack_id = {from.stack_id.value_or(0), from.stack_id.has_value()};
    to.parent_stack_id = {from.parent_stack_id.value_or(0), from.parent_stack_id.has_value()};
    to.correlation_id = {from.correlation_id.value_or(0), from.correlation_id.has_value()};
    to.call_stack = arena.all(from.call_stack);
    to.call_stack_count = from.call_stack.size();
    to.call_stack_json = c_text(from.call_stack_json, "Event.call_stack_json");
    to.line_info = arena.all(from.line_info);
    to.line_info_count = from.line_info.size();
    to.line_info_json = c_text(from.line_info_json, "Event.line_info_json");
    to.extdata = c_text(from.extdata, "Event.extdata");
    to.args = arena.all(from.args);
    to.args_count = from.args.size();
    to.category_extdata = c_text(from.category_extdata, "Event.category_extdata");
    return to;
}

inline rocpd_rs_region_t to_c(
    [[maybe_unused]] const records::Region &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_region_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread.value;
    to.start = from.start.value;
    to.end = from.end.value;
    to.name = c_text(from.name.value, "Region.name");
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "Region.extdata");
    to.track_ppid = {from.track_ppid.value_or(0), from.track_ppid.has_value()};
    to.agent = from.agent;
    to.queue = from.queue;
    to.stream = from.stream;
    to.track_name = c_text(from.track_name, "Region.track_name");
    to.track_extdata = c_text(from.track_extdata, "Region.track_extdata");
    return to;
}

inline rocpd_rs_sample_t to_c(
    [[maybe_unused]] const records::Sample &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_sample_t>();
    to.node = from.node.value;
    to.process = from.process;
    to.thread = from.thread;
    to.name = c_text(from.name, "Sample.name");
    to.track_extdata = c_text(from.track_extdata, "Sample.track_extdata");
    to.timestamp = from.timestamp.value;
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "Sample.extdata");
    to.track_ppid = {from.track_ppid.value_or(0), from.track_ppid.has_value()};
    to.agent = from.agent;
    to.queue = from.queue;
    to.stream = from.stream;
    to.track_name = c_text(from.track_name, "Sample.track_name");
    return to;
}

inline rocpd_rs_pmc_event_t to_c(
    [[maybe_unused]] const records::PmcEvent &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_pmc_event_t>();
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.pmc = from.pmc.value;
    to.value = {from.value.value_or(0), from.value.has_value()};
    to.extdata = c_text(from.extdata, "PmcEvent.extdata");
    to.sample = from.sample;
    to.xcc = {from.xcc.value_or(0), from.xcc.has_value()};
    to.shader_engine = {from.shader_engine.value_or(0), from.shader_engine.has_value()};
    to.instance = {from.instance.value_or(0), from.instance.has_value()};
    return to;
}

inline rocpd_rs_kernel_dispatch_t to_c(
    [[maybe_unused]] const records::KernelDispatch &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_kernel_dispatch_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread;
    to.agent = from.agent.value;
    to.kernel = from.kernel.value;
    to.dispatch_id = from.dispatch_id.value;
    to.queue = from.queue.value;
    to.stream = from.stream.value;
    to.start = from.start.value;
    to.end = from.end.value;
    to.private_segment_size = {from.private_segment_size.value_or(0), from.private_segment_size.has_value()};
    to.group_segment_size = {from.group_segment_size.value_or(0), from.group_segment_size.has_value()};
    to.workgroup_size_x = from.workgroup_size_x.value;
    to.workgroup_size_y = from.workgroup_size_y.value;
    to.workgroup_size_z = from.workgroup_size_z.value;
    to.grid_size_x = from.grid_size_x.value;
    to.grid_size_y = from.grid_size_y.value;
    to.grid_size_z = from.grid_size_z.value;
    to.region_name = c_text(from.region_name, "KernelDispatch.region_name");
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "KernelDispatch.extdata");
    to.graph_exec_id = {from.graph_exec_id.value_or(0), from.graph_exec_id.has_value()};
    to.graph_node_id = {from.graph_node_id.value_or(0), from.graph_node_id.has_value()};
    to.track_ppid = {from.track_ppid.value_or(0), from.track_ppid.has_value()};
    to.track_name = c_text(from.track_name, "KernelDispatch.track_name");
    to.track_extdata = c_text(from.track_extdata, "KernelDispatch.track_extdata");
    return to;
}

inline rocpd_rs_memory_copy_t to_c(
    [[maybe_unused]] const records::MemoryCopy &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_memory_copy_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread;
    to.start = from.start.value;
    to.end = from.end.value;
    to.name = c_text(from.name.value, "MemoryCopy.name");
    to.dst_agent = from.dst_agent;
    to.dst_address = {from.dst_address.value_or(0), from.dst_address.has_value()};
    to.src_agent = from.src_agent;
    to.src_address = {from.src_address.value_or(0), from.src_address.has_value()};
    to.size = from.size.value;
    to.queue = from.queue;
    to.stream = from.stream;
    to.region_name = c_text(from.region_name, "MemoryCopy.region_name");
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "MemoryCopy.extdata");
    to.graph_exec_id = {from.graph_exec_id.value_or(0), from.graph_exec_id.has_value()};
    to.graph_node_id = {from.graph_node_id.value_or(0), from.graph_node_id.has_value()};
    to.track_ppid = {from.track_ppid.value_or(0), from.track_ppid.has_value()};
    to.agent = from.agent;
    to.track_name = c_text(from.track_name, "MemoryCopy.track_name");
    to.track_extdata = c_text(from.track_extdata, "MemoryCopy.track_extdata");
    return to;
}

inline rocpd_rs_memory_allocation_t to_c(
    [[maybe_unused]] const records::MemoryAllocation &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_memory_allocation_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread;
    to.agent = from.agent;
    to.type = static_cast<std::int64_t>(from.type);
    to.level = static_cast<std::int64_t>(from.level);
    to.start = from.start.value;
    to.end = from.end.value;
    to.address = {from.address.value_or(0), from.address.has_value()};
    to.size = from.size.value;
    to.queue = from.queue;
    to.stream = from.stream;
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "MemoryAllocation.extdata");
    to.track_ppid = {from.track_ppid.value_or(0), from.track_ppid.has_value()};
    to.track_name = c_text(from.track_name, "MemoryAllocation.track_name");
    to.track_extdata = c_text(from.track_extdata, "MemoryAllocation.track_extdata");
    to.name = c_text(from.name, "MemoryAllocation.name");
    to.region_name = c_text(from.region_name, "MemoryAllocation.region_name");
    return to;
}

inline rocpd_rs_graph_launch_t to_c(
    [[maybe_unused]] const records::GraphLaunch &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_graph_launch_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread;
    to.agent = from.agent;
    to.queue = from.queue;
    to.start = from.start.value;
    to.end = from.end.value;
    to.graph_exec_id = from.graph_exec_id.value;
    to.kernel_dispatch_count = {from.kernel_dispatch_count.value_or(0), from.kernel_dispatch_count.has_value()};
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "GraphLaunch.extdata");
    return to;
}

inline rocpd_rs_hip_event_t to_c(
    [[maybe_unused]] const records::HipEvent &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_hip_event_t>();
    to.node = from.node.value;
    to.process = from.process.value;
    to.thread = from.thread;
    to.start = from.start.value;
    to.end = from.end.value;
    to.name = c_text(from.name.value, "HipEvent.name");
    to.agent = from.agent;
    to.queue = from.queue;
    to.stream = from.stream;
    to.hip_event_handle = from.hip_event_handle.value;
    to.source_queue_id = {from.source_queue_id.value_or(0), from.source_queue_id.has_value()};
    to.event = arena.one(from.event.value);
    to.event_handle = from.event.handle;
    to.extdata = c_text(from.extdata, "HipEvent.extdata");
    return to;
}

inline rocpd_rs_region_item_t to_c(
    [[maybe_unused]] const items::Region &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_region_item_t>();
    to.start = from.start;
    to.end = from.end;
    to.thread = {from.thread.value_or(0), from.thread.has_value()};
    to.correlation = from.correlation;
    to.parent = from.parent;
    to.process = {from.process.value_or(0), from.process.has_value()};
    to.category = c_text(from.category.value, "Region.category");
    to.name = c_text(from.name.value, "Region.name");
    to.args = arena.all(from.args);
    to.args_count = from.args.size();
    to.details = c_text(from.details, "Region.details");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Region &item,
    Arena &arena) {
    return rocpd_rs_offer_region(recorder, arena.one(item));
}

inline rocpd_rs_dispatch_item_t to_c(
    [[maybe_unused]] const items::Dispatch &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_dispatch_item_t>();
    to.start = from.start;
    to.end = from.end;
    to.thread = {from.thread.value_or(0), from.thread.has_value()};
    to.correlation = from.correlation;
    to.parent = from.parent;
    to.id = from.id;
    to.kernel = from.kernel;
    to.device = from.device;
    to.queue = from.queue;
    to.stream = from.stream;
    to.workgroup_x = from.workgroup_x;
    to.workgroup_y = from.workgroup_y;
    to.workgroup_z = from.workgroup_z;
    to.grid_x = from.grid_x;
    to.grid_y = from.grid_y;
    to.grid_z = from.grid_z;
    to.scratch = {from.scratch.value_or(0), from.scratch.has_value()};
    to.lds = {from.lds.value_or(0), from.lds.has_value()};
    to.details = c_text(from.details, "Dispatch.details");
    to.label = c_text(from.label, "Dispatch.label");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Dispatch &item,
    Arena &arena) {
    return rocpd_rs_offer_dispatch(recorder, arena.one(item));
}

inline rocpd_rs_transfer_item_t to_c(
    [[maybe_unused]] const items::Transfer &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_transfer_item_t>();
    to.start = from.start;
    to.end = from.end;
    to.thread = {from.thread.value_or(0), from.thread.has_value()};
    to.correlation = from.correlation;
    to.parent = from.parent;
    to.name = c_text(from.name.value, "Transfer.name");
    to.source = from.source;
    to.destination = from.destination;
    to.source_address = from.source_address;
    to.destination_address = from.destination_address;
    to.bytes = from.bytes;
    to.queue = {from.queue.value_or(0), from.queue.has_value()};
    to.stream = from.stream;
    to.details = c_text(from.details, "Transfer.details");
    to.label = c_text(from.label, "Transfer.label");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Transfer &item,
    Arena &arena) {
    return rocpd_rs_offer_transfer(recorder, arena.one(item));
}

inline rocpd_rs_allocation_item_t to_c(
    [[maybe_unused]] const items::Allocation &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_allocation_item_t>();
    to.start = from.start;
    to.end = from.end;
    to.thread = {from.thread.value_or(0), from.thread.has_value()};
    to.correlation = from.correlation;
    to.parent = from.parent;
    to.operation = c_text(from.operation.value, "Allocation.operation");
    to.device = {from.device.value_or(0), from.device.has_value()};
    to.address = from.address;
    to.bytes = from.bytes;
    to.queue = {from.queue.value_or(0), from.queue.has_value()};
    to.stream = from.stream;
    to.flags = {from.flags.value_or(0), from.flags.has_value()};
    to.details = c_text(from.details, "Allocation.details");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Allocation &item,
    Arena &arena) {
    return rocpd_rs_offer_allocation(recorder, arena.one(item));
}

inline rocpd_rs_counter_value_item_t to_c(
    [[maybe_unused]] const items::CounterValue &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_counter_value_item_t>();
    to.dispatch = from.dispatch;
    to.counter = from.counter;
    to.value = from.value;
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::CounterValue &item,
    Arena &arena) {
    return rocpd_rs_offer_counter_value(recorder, arena.one(item));
}

inline rocpd_rs_sample_item_t to_c(
    [[maybe_unused]] const items::Sample &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_sample_item_t>();
    to.start = from.start;
    to.end = from.end;
    to.thread = {from.thread.value_or(0), from.thread.has_value()};
    to.correlation = from.correlation;
    to.parent = from.parent;
    to.category = c_text(from.category.value, "Sample.category");
    to.name = c_text(from.name.value, "Sample.name");
    to.device = {from.device.value_or(0), from.device.has_value()};
    to.counter = {from.counter.value_or(0), from.counter.has_value()};
    to.value = from.value;
    to.details = c_text(from.details, "Sample.details");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Sample &item,
    Arena &arena) {
    return rocpd_rs_offer_sample(recorder, arena.one(item));
}

inline rocpd_rs_device_item_t to_c(
    [[maybe_unused]] const items::Device &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_device_item_t>();
    to.id = from.id;
    to.type = static_cast<std::int64_t>(from.type);
    to.logical_index = {from.logical_index.value_or(0), from.logical_index.has_value()};
    to.type_index = {from.type_index.value_or(0), from.type_index.has_value()};
    to.name = c_text(from.name, "Device.name");
    to.vendor = c_text(from.vendor, "Device.vendor");
    to.product = c_text(from.product, "Device.product");
    to.model = c_text(from.model, "Device.model");
    to.details = c_text(from.details, "Device.details");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Device &item,
    Arena &arena) {
    return rocpd_rs_offer_device(recorder, arena.one(item));
}

inline rocpd_rs_code_object_item_t to_c(
    [[maybe_unused]] const items::CodeObject &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_code_object_item_t>();
    to.id = from.id;
    to.device = {from.device.value_or(0), from.device.has_value()};
    to.uri = c_text(from.uri, "CodeObject.uri");
    to.load_base = {from.load_base.value_or(0), from.load_base.has_value()};
    to.load_size = {from.load_size.value_or(0), from.load_size.has_value()};
    to.load_delta = {from.load_delta.value_or(0), from.load_delta.has_value()};
    to.storage = static_cast<std::int64_t>(from.storage);
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::CodeObject &item,
    Arena &arena) {
    return rocpd_rs_offer_code_object(recorder, arena.one(item));
}

inline rocpd_rs_symbol_item_t to_c(
    [[maybe_unused]] const items::Symbol &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_symbol_item_t>();
    to.id = from.id;
    to.code_object = {from.code_object.value_or(0), from.code_object.has_value()};
    to.name = c_text(from.name.value, "Symbol.name");
    to.mangled_name = c_text(from.mangled_name, "Symbol.mangled_name");
    to.kernel_object = {from.kernel_object.value_or(0), from.kernel_object.has_value()};
    to.kernarg_size = {from.kernarg_size.value_or(0), from.kernarg_size.has_value()};
    to.kernarg_alignment = {from.kernarg_alignment.value_or(0), from.kernarg_alignment.has_value()};
    to.lds = {from.lds.value_or(0), from.lds.has_value()};
    to.scratch = {from.scratch.value_or(0), from.scratch.has_value()};
    to.sgprs = {from.sgprs.value_or(0), from.sgprs.has_value()};
    to.vgprs = {from.vgprs.value_or(0), from.vgprs.has_value()};
    to.accum_vgprs = {from.accum_vgprs.value_or(0), from.accum_vgprs.has_value()};
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Symbol &item,
    Arena &arena) {
    return rocpd_rs_offer_symbol(recorder, arena.one(item));
}

inline rocpd_rs_counter_item_t to_c(
    [[maybe_unused]] const items::Counter &from,
    [[maybe_unused]] Arena &arena) {
    auto to = blank<rocpd_rs_counter_item_t>();
    to.id = from.id;
    to.device = {from.device.value_or(0), from.device.has_value()};
    to.name = c_text(from.name.value, "Counter.name");
    to.description = c_text(from.description, "Counter.description");
    to.block = c_text(from.block, "Counter.block");
    to.expression = c_text(from.expression, "Counter.expression");
    return to;
}

inline rocpd_rs_status_t offer_item(
    rocpd_rs_recorder_t *recorder,
    const items::Counter &item,
    Arena &arena) {
    return rocpd_rs_offer_counter(recorder, arena.one(item));
}

} // namespace detail

namespace writers {

template <class Derived>
struct WriteNode {
    rocpd_rs_node_handle_t register_node(const records::Node &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_node, record);
    }
    rocpd_rs_node_handle_t register_node_as(std::int64_t id, const records::Node &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_node_as, id, record);
    }
};

template <class Derived>
struct WriteProcess {
    rocpd_rs_process_handle_t register_process(const records::Process &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_process, record);
    }
};

template <class Derived>
struct WriteThread {
    rocpd_rs_thread_handle_t register_thread(const records::Thread &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_thread, record);
    }
};

template <class Derived>
struct WriteAgent {
    rocpd_rs_agent_handle_t register_agent(const records::Agent &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_agent, record);
    }
    rocpd_rs_agent_handle_t register_agent_as(std::int64_t id, const records::Agent &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_agent_as, id, record);
    }
};

template <class Derived>
struct WriteQueue {
    rocpd_rs_queue_handle_t register_queue(const records::Queue &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_queue, record);
    }
    rocpd_rs_queue_handle_t register_queue_as(std::int64_t id, const records::Queue &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_queue_as, id, record);
    }
};

template <class Derived>
struct WriteStream {
    rocpd_rs_stream_handle_t register_stream(const records::Stream &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_stream, record);
    }
    rocpd_rs_stream_handle_t register_stream_as(std::int64_t id, const records::Stream &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_stream_as, id, record);
    }
};

template <class Derived>
struct WritePmc {
    rocpd_rs_pmc_handle_t register_pmc(const records::Pmc &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_pmc, record);
    }
    rocpd_rs_pmc_handle_t register_pmc_as(std::int64_t id, const records::Pmc &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_pmc_as, id, record);
    }
};

template <class Derived>
struct WriteCodeObject {
    rocpd_rs_code_object_handle_t register_code_object(const records::CodeObject &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_code_object, record);
    }
    rocpd_rs_code_object_handle_t register_code_object_as(
        std::int64_t id,
        const records::CodeObject &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_code_object_as, id, record);
    }
};

template <class Derived>
struct WriteKernelSymbol {
    rocpd_rs_kernel_symbol_handle_t register_kernel_symbol(const records::KernelSymbol &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_kernel_symbol, record);
    }
    rocpd_rs_kernel_symbol_handle_t register_kernel_symbol_as(
        std::int64_t id,
        const records::KernelSymbol &record) {
        return detail::write_as(static_cast<Derived &>(*this), rocpd_rs_register_kernel_symbol_as, id, record);
    }
};

template <class Derived>
struct WriteInternedString {
    rocpd_rs_interned_string_handle_t register_interned_string(
        const records::InternedString &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_interned_string, record);
    }
};

template <class Derived>
struct WriteTrack {
    rocpd_rs_track_handle_t register_track(const records::Track &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_track, record);
    }
};

template <class Derived>
struct WriteCategory {
    rocpd_rs_category_handle_t register_category(const records::Category &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_category, record);
    }
};

template <class Derived>
struct WriteAddressRange {
    rocpd_rs_address_range_handle_t register_address_range(const records::AddressRange &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_address_range, record);
    }
};

template <class Derived>
struct WriteSourceCode {
    rocpd_rs_source_code_handle_t register_source_code(const records::SourceCode &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_source_code, record);
    }
};

template <class Derived>
struct WriteProgramCounter {
    rocpd_rs_program_counter_handle_t register_program_counter(
        const records::ProgramCounter &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_register_program_counter, record);
    }
};

template <class Derived>
struct WriteEvent {
    rocpd_rs_event_handle_t write_event(const records::Event &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_event, record);
    }
    std::vector<rocpd_rs_event_handle_t> write_event_batch(
        const std::vector<records::Event> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_event_batch, batch);
    }
};

template <class Derived>
struct WriteRegion {
    rocpd_rs_region_ref_t write_region(const records::Region &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_region, record);
    }
    std::vector<rocpd_rs_region_ref_t> write_region_batch(
        const std::vector<records::Region> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_region_batch, batch);
    }
};

template <class Derived>
struct WriteSample {
    rocpd_rs_sample_ref_t write_sample(const records::Sample &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_sample, record);
    }
    std::vector<rocpd_rs_sample_ref_t> write_sample_batch(
        const std::vector<records::Sample> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_sample_batch, batch);
    }
};

template <class Derived>
struct WritePmcEvent {
    rocpd_rs_pmc_event_ref_t write_pmc_event(const records::PmcEvent &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_pmc_event, record);
    }
    std::vector<rocpd_rs_pmc_event_ref_t> write_pmc_event_batch(
        const std::vector<records::PmcEvent> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_pmc_event_batch, batch);
    }
};

template <class Derived>
struct WriteKernelDispatch {
    rocpd_rs_kernel_dispatch_ref_t write_kernel_dispatch(const records::KernelDispatch &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_kernel_dispatch, record);
    }
    std::vector<rocpd_rs_kernel_dispatch_ref_t> write_kernel_dispatch_batch(
        const std::vector<records::KernelDispatch> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_kernel_dispatch_batch, batch);
    }
};

template <class Derived>
struct WriteMemoryCopy {
    rocpd_rs_memory_copy_ref_t write_memory_copy(const records::MemoryCopy &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_memory_copy, record);
    }
    std::vector<rocpd_rs_memory_copy_ref_t> write_memory_copy_batch(
        const std::vector<records::MemoryCopy> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_memory_copy_batch, batch);
    }
};

template <class Derived>
struct WriteMemoryAllocation {
    rocpd_rs_memory_allocation_ref_t write_memory_allocation(
        const records::MemoryAllocation &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_memory_allocation, record);
    }
    std::vector<rocpd_rs_memory_allocation_ref_t> write_memory_allocation_batch(
        const std::vector<records::MemoryAllocation> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_memory_allocation_batch, batch);
    }
};

template <class Derived>
struct WriteGraphLaunch {
    rocpd_rs_graph_launch_ref_t write_graph_launch(const records::GraphLaunch &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_graph_launch, record);
    }
    std::vector<rocpd_rs_graph_launch_ref_t> write_graph_launch_batch(
        const std::vector<records::GraphLaunch> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_graph_launch_batch, batch);
    }
};

template <class Derived>
struct WriteHipEvent {
    rocpd_rs_hip_event_ref_t write_hip_event(const records::HipEvent &record) {
        return detail::write(static_cast<Derived &>(*this), rocpd_rs_write_hip_event, record);
    }
    std::vector<rocpd_rs_hip_event_ref_t> write_hip_event_batch(
        const std::vector<records::HipEvent> &batch) {
        return detail::write_batch(static_cast<Derived &>(*this), rocpd_rs_write_hip_event_batch, batch);
    }
};

} // namespace writers

/** Schema 3.0.0, chosen at compile time. */
struct V3_0_0 {
    static constexpr const char *name = "3.0.0";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived> {};
};
using V3 = V3_0_0;

/** Schema 3.0.1, chosen at compile time. */
struct V3_0_1 {
    static constexpr const char *name = "3.0.1";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived> {};
};

/** Schema 3.0.2, chosen at compile time. */
struct V3_0_2 {
    static constexpr const char *name = "3.0.2";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived>,
                   writers::WriteGraphLaunch<Derived> {};
};

/** Schema 3.0.3, chosen at compile time. */
struct V3_0_3 {
    static constexpr const char *name = "3.0.3";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived>,
                   writers::WriteGraphLaunch<Derived> {};
};

/** Schema 3.0.4, chosen at compile time. */
struct V3_0_4 {
    static constexpr const char *name = "3.0.4";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived>,
                   writers::WriteGraphLaunch<Derived>,
                   writers::WriteHipEvent<Derived> {};
};

/** Schema 3.0.5, chosen at compile time. */
struct V3_0_5 {
    static constexpr const char *name = "3.0.5";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived>,
                   writers::WriteGraphLaunch<Derived>,
                   writers::WriteHipEvent<Derived> {};
};

/** Schema 4.0.0, chosen at compile time. */
struct V4_0_0 {
    static constexpr const char *name = "4.0.0";

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteCategory<Derived>,
                   writers::WriteAddressRange<Derived>,
                   writers::WriteSourceCode<Derived>,
                   writers::WriteProgramCounter<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived> {};
};
using V4 = V4_0_0;

/** The version with the highest number that this header knows. */
using Latest = V4_0_0;

/** A version that is chosen at run time. It has the calls of all versions. */
struct AnyVersion {
    const char *name;

    template <class Derived>
    struct Calls : writers::WriteNode<Derived>,
                   writers::WriteProcess<Derived>,
                   writers::WriteThread<Derived>,
                   writers::WriteAgent<Derived>,
                   writers::WriteQueue<Derived>,
                   writers::WriteStream<Derived>,
                   writers::WritePmc<Derived>,
                   writers::WriteCodeObject<Derived>,
                   writers::WriteKernelSymbol<Derived>,
                   writers::WriteInternedString<Derived>,
                   writers::WriteTrack<Derived>,
                   writers::WriteCategory<Derived>,
                   writers::WriteAddressRange<Derived>,
                   writers::WriteSourceCode<Derived>,
                   writers::WriteProgramCounter<Derived>,
                   writers::WriteEvent<Derived>,
                   writers::WriteRegion<Derived>,
                   writers::WriteSample<Derived>,
                   writers::WritePmcEvent<Derived>,
                   writers::WriteKernelDispatch<Derived>,
                   writers::WriteMemoryCopy<Derived>,
                   writers::WriteMemoryAllocation<Derived>,
                   writers::WriteGraphLaunch<Derived>,
                   writers::WriteHipEvent<Derived> {};
};

struct WriterOptions {
    /** Whether to replace a file that exists. */
    bool overwrite = false;
    /** Whether to leave out and count what the version cannot hold, and not refuse the record. */
    bool lossy = false;
    /** Whether to lock the file. Without locks, nothing may read it until it is finished. */
    bool locking = true;
    /** Names the partition. The default is a new UUID. */
    std::optional<std::string> guid{};
    /** How long a commit waits for readers. The default is 10 s. */
    std::optional<std::uint64_t> busy_timeout_ms{};
};

/** Writes a profile of the version `Policy`, and has the calls for that version's kinds alone.
 *  One that is destroyed before `finish` commits what it can, and leaves the file marked so. */
template <class Policy>
class Writer : public Policy::template Calls<Writer<Policy>> {
public:
    Writer(const std::string &path, Policy version, const WriterOptions &options = {}) {
        auto own = detail::blank<rocpd_rs_writer_options_t>();
        own.flags = (options.overwrite ? ROCPD_RS_WRITER_OVERWRITE : 0) |
                    (options.lossy ? ROCPD_RS_WRITER_LOSSY : 0) |
                    (options.locking ? 0 : ROCPD_RS_WRITER_NO_LOCKS);
        own.guid = detail::c_text(options.guid, "the guid");
        own.busy_timeout_ms = {options.busy_timeout_ms.value_or(0), options.busy_timeout_ms.has_value()};
        rocpd_rs_writer_t *writer = nullptr;
        const char *c_path = detail::c_text(path, "the path");
        detail::check(rocpd_rs_writer_create(c_path, version.name, &own, &writer));
        writer_.reset(writer);
    }

    void set_tag(const std::string &tag, const std::string &value) {
        const char *c_tag = detail::c_text(tag, "the tag");
        detail::check(rocpd_rs_writer_set_tag(get(), c_tag, detail::c_text(value, "the value")));
    }

    void set_rank(std::uint64_t rank) { detail::check(rocpd_rs_writer_set_rank(get(), rank)); }

    void set_dropped_records(std::uint64_t count) {
        detail::check(rocpd_rs_writer_set_dropped_records(get(), count));
    }

    void flush() { detail::check(rocpd_rs_writer_flush(get())); }

    rocpd_rs_totals_t finish() {
        auto totals = detail::blank<rocpd_rs_totals_t>();
        detail::check(rocpd_rs_writer_finish(get(), &totals));
        return totals;
    }

    /** For the C functions. */
    rocpd_rs_writer_t *get() const noexcept { return writer_.get(); }

private:
    std::unique_ptr<rocpd_rs_writer_t, detail::Free<rocpd_rs_writer_free>> writer_;
};

using AnyWriter = Writer<AnyVersion>;

struct RecorderOptions {
    /** The schema version. The default is the one that all readers open. */
    std::optional<std::string> version{};
    /** Whether the path is a folder, in which the file is named after the rank, host and process. */
    bool in_folder = false;
    /** Whether to drop and count a record when the memory is used up, and not wait. */
    bool drop_when_full = false;
    /** Whether to lock the file. Without locks, nothing may read it until it is finished. */
    bool locking = true;
    /** The bytes of memory for records that wait. The default is 32 MiB. */
    std::optional<std::uint64_t> memory{};
    /** Go on in a new file once one has this many bytes. */
    std::optional<std::uint64_t> rotate_at{};
};

/** Takes the structs of `items` from any thread. Destroying it finishes the file. */
class Recorder {
public:
    explicit Recorder(const std::string &path, const RecorderOptions &options = {}) {
        auto own = detail::blank<rocpd_rs_recorder_options_t>();
        own.flags = (options.in_folder ? ROCPD_RS_RECORDER_IN_FOLDER : 0) |
                    (options.drop_when_full ? ROCPD_RS_RECORDER_DROP_WHEN_FULL : 0) |
                    (options.locking ? 0 : ROCPD_RS_RECORDER_NO_LOCKS);
        own.memory = {options.memory.value_or(0), options.memory.has_value()};
        own.rotate_at = {options.rotate_at.value_or(0), options.rotate_at.has_value()};
        rocpd_rs_recorder_t *recorder = nullptr;
        const char *version = detail::c_text(options.version, "the version");
        const char *c_path = detail::c_text(path, "the path");
        detail::check(rocpd_rs_recorder_start(c_path, version, &own, &recorder));
        recorder_.reset(recorder);
    }

    template <class Item>
    void offer(const Item &item) const {
        detail::Arena arena;
        detail::check(offer_item(get(), item, arena));
    }

    void name_thread(std::int64_t thread, const std::string &name) const {
        const char *c_name = detail::c_text(name, "the name");
        detail::check(rocpd_rs_recorder_name_thread(get(), thread, c_name));
    }

    void count_lost(std::uint64_t count) const {
        detail::check(rocpd_rs_recorder_count_lost(get(), count));
    }

    void flush() const { detail::check(rocpd_rs_recorder_flush(get())); }

    rocpd_rs_totals_t finish() const {
        auto totals = detail::blank<rocpd_rs_totals_t>();
        detail::check(rocpd_rs_recorder_finish(get(), &totals));
        return totals;
    }

    /** For the C functions. */
    rocpd_rs_recorder_t *get() const noexcept { return recorder_.get(); }

private:
    std::unique_ptr<rocpd_rs_recorder_t, detail::Free<rocpd_rs_recorder_free>> recorder_;
};

/** Owns an Arrow C stream. An importer, such as Arrow's ImportRecordBatchReader, can take it. */
class ArrowStream {
public:
    ArrowArrayStream *get() const noexcept { return stream_.get(); }
    ArrowArrayStream *operator->() const noexcept { return get(); }

private:
    static void release(ArrowArrayStream *stream) noexcept {
        if (stream->release) {
            stream->release(stream);
        }
        delete stream;
    }

    std::unique_ptr<ArrowArrayStream, void (*)(ArrowArrayStream *)> stream_{
        new ArrowArrayStream{}, release};
};

struct TableOptions {
    /** The columns to read, in this order. The default is all. */
    std::vector<std::string> columns{};
    /** Keep what overlaps this time. Each end is nanoseconds, 10ms, 25% or a marker's name. */
    std::optional<std::string> start{};
    std::optional<std::string> end{};
    /** Keep these ranks. The default is all. */
    std::vector<std::uint64_t> ranks{};
};

/** rocpd files, other profilers' traces, or folders of them. */
class Profile {
public:
    explicit Profile(const std::vector<std::string> &paths) {
        rocpd_rs_profile_t *profile = nullptr;
        auto c_paths = detail::c_texts(paths, "a path");
        detail::check(rocpd_rs_profile_open(c_paths.data(), c_paths.size(), &profile));
        profile_.reset(profile);
    }

    ArrowStream table(const std::string &name, const TableOptions &options = {}) const {
        auto columns = detail::c_texts(options.columns, "a column");
        auto own = detail::blank<rocpd_rs_table_options_t>();
        own.columns = columns.data();
        own.columns_count = columns.size();
        own.start = detail::c_text(options.start, "the start");
        own.end = detail::c_text(options.end, "the end");
        own.ranks = options.ranks.data();
        own.ranks_count = options.ranks.size();
        ArrowStream stream;
        const char *c_name = detail::c_text(name, "the name");
        detail::check(rocpd_rs_profile_table(get(), c_name, &own, stream.get()));
        return stream;
    }

    /** What a user should know of the inputs. A stream adds its own as it ends. */
    std::vector<std::string> notices() const {
        std::vector<std::string> all;
        while (const char *notice = rocpd_rs_profile_notice(get(), all.size())) {
            all.emplace_back(notice);
        }
        return all;
    }

    /** For the C functions. */
    rocpd_rs_profile_t *get() const noexcept { return profile_.get(); }

private:
    std::unique_ptr<rocpd_rs_profile_t, detail::Free<rocpd_rs_profile_free>> profile_;
};

} // namespace rocpd_rs

#endif
