/* Generated from schema/ by `cargo xtask gen-schema`. Do not edit. */

/*
 * Writes, records and reads rocpd, the SQLite format of AMD's GPU profilers. C99, for 64-bit Linux.
 *
 * - A call gives ROCPD_RS_OK, or a status whose reason rocpd_rs_last_error() has. What was refused
 *   leaves nothing behind, and the writer, recorder or profile goes on.
 * - A struct begins with its own size, and all that is not set must be zero: see ROCPD_RS_MAKE.
 *   Structs only gain members at their ends, so a program runs with any later library.
 * - Text is UTF-8 and ends in NUL. Paths may have any bytes. No pointer is kept after a call.
 * - A pointer is either NULL or valid. NULL is an error unless it is for an optional member, for
 *   `options`, or for a result that is called `out` or `written`.
 * - Any thread may use an object, and several at once, until it is freed.
 */

#ifndef ROCPD_RS_H
#define ROCPD_RS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A struct with its size set, and zeros in all members but those that are given. */
#define ROCPD_RS_MAKE(type, ...) ((type){.struct_size = sizeof(type), __VA_ARGS__})

/** Initialises an optional number. */
#define ROCPD_RS_SOME(number) {(number), true}

/* ---- Errors ---- */

typedef enum rocpd_rs_status_t {
    ROCPD_RS_OK = 0,
    /** A null pointer, a wrong size, text that is not UTF-8, or an unknown name or number. */
    ROCPD_RS_BAD_ARGUMENT = 1,
    /** A handle is another writer's, is of another kind, or has been changed. */
    ROCPD_RS_FOREIGN_HANDLE = 2,
    /** The version has no place for a record, a field or a value. */
    ROCPD_RS_UNHELD = 3,
    /** A value is missing, or breaks a rule of the format. */
    ROCPD_RS_REFUSED = 4,
    /** The output is there already. */
    ROCPD_RS_EXISTS = 5,
    /** Another connection held the file for too long. The call can be repeated. */
    ROCPD_RS_BUSY = 6,
    /** The system refused, as when the disk is full. */
    ROCPD_RS_IO = 7,
    /** A file is missing, damaged, or not what it should be. */
    ROCPD_RS_BAD_FILE = 8,
    /** The writer or the recorder has finished. */
    ROCPD_RS_FINISHED = 9,
    /** The recorder belongs to the parent process. */
    ROCPD_RS_FORKED = 10,
    /** A fault of the library. */
    ROCPD_RS_INTERNAL = 11
} rocpd_rs_status_t;

/** Why this thread's last failing call failed. It is never NULL, and lasts until the next one. */
const char *rocpd_rs_last_error(void);

/* ---- Values ---- */

typedef struct { int64_t value; bool is_set; } rocpd_rs_optional_int64_t;
typedef struct { uint64_t value; bool is_set; } rocpd_rs_optional_uint64_t;
typedef struct { double value; bool is_set; } rocpd_rs_optional_double_t;

enum {
    ROCPD_RS_VALUE_NONE = 0,
    ROCPD_RS_VALUE_INTEGER = 1,
    ROCPD_RS_VALUE_REAL = 2,
    ROCPD_RS_VALUE_TEXT = 3,
    ROCPD_RS_VALUE_BLOB = 4
};

/** A value of any sort. Text and blobs are `size` bytes at `data`. */
typedef struct {
    int64_t type;
    int64_t integer;
    double real;
    const void *data;
    size_t size;
} rocpd_rs_value_t;

/** The name of each schema version that the library knows, oldest first, and then NULL. */
const char *rocpd_rs_version_name(size_t index);

/* ---- The writer ----
 *
 * Further down, each kind of record has a struct and these functions:
 *
 *   rocpd_rs_register_KIND      stores a thing that records refer to. An equal one is the same one.
 *   rocpd_rs_register_KIND_as   does so under a row id.
 *   rocpd_rs_write_KIND         writes a record, whole or not at all.
 *   rocpd_rs_write_KIND_batch   writes an array up to its first refused record, and sets `written`.
 *
 * `out` gets the handle of each. Where it is a struct, its `struct_size` must be set.
 */

typedef struct rocpd_rs_writer_t rocpd_rs_writer_t;

enum {
    /** Replace a file that exists. */
    ROCPD_RS_WRITER_OVERWRITE = 1,
    /** Leave out and count what the version cannot hold, and do not refuse the record. */
    ROCPD_RS_WRITER_LOSSY = 2,
    /** For file systems that have no locks. Nothing may then read the file until it is finished. */
    ROCPD_RS_WRITER_NO_LOCKS = 4
};

typedef struct rocpd_rs_writer_options_t {
    size_t struct_size;
    /** ROCPD_RS_WRITER_ flags. */
    uint64_t flags;
    /** Names the partition, with letters, digits, `-` and `_`. The default is a new UUID. */
    const char *guid;
    /** How long a commit waits for readers. The default is 10 s. */
    rocpd_rs_optional_uint64_t busy_timeout_ms;
} rocpd_rs_writer_options_t;

/** What a writer or a recorder has stored. */
typedef struct rocpd_rs_totals_t {
    size_t struct_size;
    /** The records that the file has. */
    uint64_t records;
    /** The records that a recorder was offered, and the file lacks. */
    uint64_t dropped_records;
    /** The records that refer to a placeholder, since a recorder was not told of something. */
    uint64_t records_with_placeholder;
    /** The values that were left out. */
    uint64_t dropped_values;
    /** The values that were made up. */
    uint64_t invented_values;
    /** Which values those were, in words. It lasts until the writer or recorder is freed. */
    const char *account;
} rocpd_rs_totals_t;

/** Creates a profile. `version` is a number, "latest", or NULL for the one that all readers open. */
rocpd_rs_status_t rocpd_rs_writer_create(
    const char *path,
    const char *version,
    const rocpd_rs_writer_options_t *options,
    rocpd_rs_writer_t **writer);

/** Sets a tag of the partition's metadata. */
rocpd_rs_status_t rocpd_rs_writer_set_tag(
    rocpd_rs_writer_t *writer,
    const char *tag,
    const char *value);

/** Records the process's rank in its job. */
rocpd_rs_status_t rocpd_rs_writer_set_rank(rocpd_rs_writer_t *writer, uint64_t rank);

/** Records how many records were lost, in all, before they reached the writer. */
rocpd_rs_status_t rocpd_rs_writer_set_dropped_records(rocpd_rs_writer_t *writer, uint64_t count);

/** Commits everything so far. After an error the rows still wait, and it can be tried again. */
rocpd_rs_status_t rocpd_rs_writer_flush(rocpd_rs_writer_t *writer);

/** Commits, builds the indexes, and marks the profile finished. The writer must still be freed. */
rocpd_rs_status_t rocpd_rs_writer_finish(rocpd_rs_writer_t *writer, rocpd_rs_totals_t *out);

/** One that has not finished commits what it can, and leaves the file marked so. NULL is allowed. */
void rocpd_rs_writer_free(rocpd_rs_writer_t *writer);

/* ---- The recorder ----
 *
 * Any thread hands it items, and a thread of its own writes them and commits twice a second. Items
 * refer to each other by the caller's own numbers, in any order. Further down, each has a struct
 * and a function rocpd_rs_offer_ITEM.
 */

typedef struct rocpd_rs_recorder_t rocpd_rs_recorder_t;

enum {
    /** The path is a folder, and the file is named after the rank, the host and the process. */
    ROCPD_RS_RECORDER_IN_FOLDER = 1,
    /** When the memory is used up, drop and count a record, and do not make its thread wait. */
    ROCPD_RS_RECORDER_DROP_WHEN_FULL = 2,
    /** For file systems that have no locks. Nothing may then read the file until it is finished. */
    ROCPD_RS_RECORDER_NO_LOCKS = 4
};

typedef struct rocpd_rs_recorder_options_t {
    size_t struct_size;
    /** ROCPD_RS_RECORDER_ flags. */
    uint64_t flags;
    /** The bytes of memory for records that wait. The default is 32 MiB. */
    rocpd_rs_optional_uint64_t memory;
    /** Go on in a new file once one has this many bytes. */
    rocpd_rs_optional_uint64_t rotate_at;
} rocpd_rs_recorder_options_t;

typedef struct {
    const char *name;
    rocpd_rs_value_t value;
} rocpd_rs_named_value_t;

/** A record of any kind that the schema has, or a thing that such records refer to. */
typedef struct rocpd_rs_any_item_t {
    size_t struct_size;
    /** Required. The name of its C++ struct. */
    const char *kind;
    /** For a thing that is registered, the number by which other items refer to it. */
    uint64_t id;
    /** These five are as in the other items, and count as far as the kind has a place for them. */
    int64_t start;
    int64_t end;
    rocpd_rs_optional_int64_t thread;
    uint64_t correlation;
    uint64_t parent;
    /** Its other fields. One that points at a thing has the caller's number for that. */
    const rocpd_rs_named_value_t *values;
    size_t values_count;
} rocpd_rs_any_item_t;

/** Starts to record into `path`, which must not exist. `version` is as for a writer. */
rocpd_rs_status_t rocpd_rs_recorder_start(
    const char *path,
    const char *version,
    const rocpd_rs_recorder_options_t *options,
    rocpd_rs_recorder_t **recorder);

/** Hands over a kind that has no item of its own. This is slower than the others. */
rocpd_rs_status_t rocpd_rs_offer_any(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_any_item_t *item);

rocpd_rs_status_t rocpd_rs_recorder_name_thread(
    rocpd_rs_recorder_t *recorder,
    int64_t thread,
    const char *name);

/** Counts records that the caller itself has lost as offered and dropped. */
rocpd_rs_status_t rocpd_rs_recorder_count_lost(rocpd_rs_recorder_t *recorder, uint64_t count);

/** Waits until all that has been offered is committed. */
rocpd_rs_status_t rocpd_rs_recorder_flush(rocpd_rs_recorder_t *recorder);

/** Writes all that waits, and marks the file finished. If the writing has failed on the way, this
 *  gives the reason, and still fills in `out`. The recorder must still be freed. */
rocpd_rs_status_t rocpd_rs_recorder_finish(rocpd_rs_recorder_t *recorder, rocpd_rs_totals_t *out);

/** It finishes first, except in a forked child. NULL is allowed. */
void rocpd_rs_recorder_free(rocpd_rs_recorder_t *recorder);

/* ---- Reading ---- */

/* Arrow's C data interface. Every header that declares it uses these guards. */
#ifndef ARROW_C_DATA_INTERFACE
#define ARROW_C_DATA_INTERFACE

#define ARROW_FLAG_DICTIONARY_ORDERED 1
#define ARROW_FLAG_NULLABLE 2
#define ARROW_FLAG_MAP_KEYS_SORTED 4

struct ArrowSchema {
    const char *format;
    const char *name;
    const char *metadata;
    int64_t flags;
    int64_t n_children;
    struct ArrowSchema **children;
    struct ArrowSchema *dictionary;
    void (*release)(struct ArrowSchema *);
    void *private_data;
};

struct ArrowArray {
    int64_t length;
    int64_t null_count;
    int64_t offset;
    int64_t n_buffers;
    int64_t n_children;
    const void **buffers;
    struct ArrowArray **children;
    struct ArrowArray *dictionary;
    void (*release)(struct ArrowArray *);
    void *private_data;
};

#endif

#ifndef ARROW_C_STREAM_INTERFACE
#define ARROW_C_STREAM_INTERFACE

struct ArrowArrayStream {
    int (*get_schema)(struct ArrowArrayStream *, struct ArrowSchema *);
    int (*get_next)(struct ArrowArrayStream *, struct ArrowArray *);
    const char *(*get_last_error)(struct ArrowArrayStream *);
    void (*release)(struct ArrowArrayStream *);
    void *private_data;
};

#endif

typedef struct rocpd_rs_profile_t rocpd_rs_profile_t;

typedef struct rocpd_rs_table_options_t {
    size_t struct_size;
    /** The columns to read, in this order. The default is all. */
    const char *const *columns;
    size_t columns_count;
    /** Keep what overlaps this time. Each end is nanoseconds, 10ms, 25% or a marker's name. */
    const char *start;
    const char *end;
    /** Keep these ranks. The default is all. */
    const uint64_t *ranks;
    size_t ranks_count;
} rocpd_rs_table_options_t;

/** Opens rocpd files, other profilers' traces, or folders of them. */
rocpd_rs_status_t rocpd_rs_profile_open(
    const char *const *paths,
    size_t count,
    rocpd_rs_profile_t **profile);

/** The name of each table, as the Parquet export has them, and then NULL. */
const char *rocpd_rs_table_name(size_t index);

/** Reads a table. The caller releases the stream, which may outlive the profile. */
rocpd_rs_status_t rocpd_rs_profile_table(
    rocpd_rs_profile_t *profile,
    const char *name,
    const rocpd_rs_table_options_t *options,
    struct ArrowArrayStream *stream);

/** Each thing that a user should know of the inputs, and then NULL. A stream adds its own as it
 *  ends. They last until the profile is freed. */
const char *rocpd_rs_profile_notice(rocpd_rs_profile_t *profile, size_t index);

/** NULL is allowed. */
void rocpd_rs_profile_free(rocpd_rs_profile_t *profile);

/* ---- Enums. 0 stands for no value. ---- */

/** The kind of device. */
typedef int64_t rocpd_rs_agent_type_t;
enum {
    /** Stored as 'CPU'. */
    ROCPD_RS_AGENT_TYPE_CPU = 1,
    /** Stored as 'GPU'. */
    ROCPD_RS_AGENT_TYPE_GPU = 2,
    /** Stored as 'NIC'. */
    ROCPD_RS_AGENT_TYPE_NIC = 3,
};

/** The kind of device that has the counter. */
typedef int64_t rocpd_rs_pmc_target_arch_t;
enum {
    /** Stored as 'CPU'. */
    ROCPD_RS_PMC_TARGET_ARCH_CPU = 1,
    /** Stored as 'GPU'. */
    ROCPD_RS_PMC_TARGET_ARCH_GPU = 2,
    /** Stored as 'NIC'. */
    ROCPD_RS_PMC_TARGET_ARCH_NIC = 3,
};

/** Whether a value stands alone, is a running total, or is a change. */
typedef int64_t rocpd_rs_pmc_value_type_t;
enum {
    /** Stored as 'ABS'. */
    ROCPD_RS_PMC_VALUE_TYPE_ABS = 1,
    /** Stored as 'ACCUM'. */
    ROCPD_RS_PMC_VALUE_TYPE_ACCUM = 2,
    /** Stored as 'RELATIVE'. */
    ROCPD_RS_PMC_VALUE_TYPE_RELATIVE = 3,
};

/** Whether it came from a file or from memory. */
typedef int64_t rocpd_rs_code_object_storage_type_t;
enum {
    /** Stored as 'FILE'. */
    ROCPD_RS_CODE_OBJECT_STORAGE_TYPE_FILE = 1,
    /** Stored as 'MEMORY'. */
    ROCPD_RS_CODE_OBJECT_STORAGE_TYPE_MEMORY = 2,
};

/** What was done. Pair a `FREE` with its allocation by address, since it may have no size. */
typedef int64_t rocpd_rs_memory_allocation_type_t;
enum {
    /** Stored as 'ALLOC'. */
    ROCPD_RS_MEMORY_ALLOCATION_TYPE_ALLOC = 1,
    /** Stored as 'FREE'. */
    ROCPD_RS_MEMORY_ALLOCATION_TYPE_FREE = 2,
    /** Stored as 'REALLOC'. */
    ROCPD_RS_MEMORY_ALLOCATION_TYPE_REALLOC = 3,
    /** Stored as 'RECLAIM'. */
    ROCPD_RS_MEMORY_ALLOCATION_TYPE_RECLAIM = 4,
};

/** Ordinary memory, a virtual range, or a kernel's scratch space. */
typedef int64_t rocpd_rs_memory_allocation_level_t;
enum {
    /** Stored as 'REAL'. */
    ROCPD_RS_MEMORY_ALLOCATION_LEVEL_REAL = 1,
    /** Stored as 'VIRTUAL'. */
    ROCPD_RS_MEMORY_ALLOCATION_LEVEL_VIRTUAL = 2,
    /** Stored as 'SCRATCH'. */
    ROCPD_RS_MEMORY_ALLOCATION_LEVEL_SCRATCH = 3,
};

/* ---- Handles. Copy them whole. All zeros stand for none. ---- */

typedef struct { int64_t id; uint64_t seal; } rocpd_rs_node_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_process_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_thread_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_agent_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_queue_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_stream_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_pmc_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_code_object_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_kernel_symbol_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_interned_string_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_track_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_category_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_address_range_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_source_code_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_program_counter_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_arg_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_line_info_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_frame_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_event_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_region_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_sample_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_pmc_event_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_kernel_dispatch_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_memory_copy_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_memory_allocation_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_graph_launch_handle_t;
typedef struct { int64_t id; uint64_t seal; } rocpd_rs_hip_event_handle_t;

/* ---- Records, and the things that they refer to ---- */

/** A machine on which profiled processes ran. */
typedef struct rocpd_rs_node_t {
    size_t struct_size;
    /** Required. A hash of the machine id. */
    uint64_t hash;
    /** Required. What identifies the installation, such as the contents of `/etc/machine-id`. */
    const char *machine_id;
    /** The operating system, as `uname -s` prints it. */
    const char *system_name;
    /** The machine's name on the network. */
    const char *hostname;
    /** The kernel release, as `uname -r` prints it. */
    const char *release;
    /** The kernel build, as `uname -v` prints it. */
    const char *version;
    /** The processor architecture, as `uname -m` prints it. */
    const char *hardware_name;
    /** The machine's network domain. */
    const char *domain_name;
    /** A label for the machine. Only in 4.0.0. */
    const char *name;
} rocpd_rs_node_t;

rocpd_rs_status_t rocpd_rs_register_node(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_node_t *record,
    rocpd_rs_node_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_node_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_node_t *record,
    rocpd_rs_node_handle_t *out);

/** A profiled process. */
typedef struct rocpd_rs_process_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** The operating system's id of the parent process. */
    rocpd_rs_optional_int64_t ppid;
    /** Required. The operating system's id of the process. AMD's readers need the row id to
     *  equal it. */
    int64_t pid;
    /** When the profiler started, in nanoseconds. */
    rocpd_rs_optional_int64_t init;
    /** When the profiler stopped, in nanoseconds. */
    rocpd_rs_optional_int64_t fini;
    /** When it began, in nanoseconds. */
    rocpd_rs_optional_int64_t start;
    /** When it ended, in nanoseconds. */
    rocpd_rs_optional_int64_t end;
    /** The command line. */
    const char *command;
    /** The environment variables, as a JSON object. They can hold secrets. */
    const char *environment;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** A label for the process. Only in 4.0.0. */
    const char *name;
} rocpd_rs_process_t;

rocpd_rs_status_t rocpd_rs_register_process(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_process_t *record,
    rocpd_rs_process_handle_t *out);

/** A thread of a profiled process. */
typedef struct rocpd_rs_thread_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** The operating system's id of the parent process. */
    rocpd_rs_optional_int64_t ppid;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** Required. The operating system's id of the thread. AMD's readers need the row id to equal
     *  it. */
    int64_t tid;
    /** A label for the thread. */
    const char *name;
    /** When it began, in nanoseconds. */
    rocpd_rs_optional_int64_t start;
    /** When it ended, in nanoseconds. */
    rocpd_rs_optional_int64_t end;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_thread_t;

rocpd_rs_status_t rocpd_rs_register_thread(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_thread_t *record,
    rocpd_rs_thread_handle_t *out);

/** A device that the runtime knows, such as a CPU socket or a GPU. */
typedef struct rocpd_rs_agent_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The kind of device. */
    rocpd_rs_agent_type_t type;
    /** Its number among all devices of the machine. */
    rocpd_rs_optional_int64_t absolute_index;
    /** Its number among the devices that the process can see. */
    rocpd_rs_optional_int64_t logical_index;
    /** Its number among the devices of its kind. */
    rocpd_rs_optional_int64_t type_index;
    /** A device id. Several devices can have the same one. */
    rocpd_rs_optional_uint64_t uuid;
    /** The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`. */
    const char *name;
    /** The model, as the driver reports it. */
    const char *model_name;
    /** The maker. */
    const char *vendor_name;
    /** The name under which it is sold. */
    const char *product_name;
    /** A label for the device. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    const char *user_name;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The device's family. For a GPU, the instruction set. Only in 4.0.0. */
    const char *generic_name;
} rocpd_rs_agent_t;

rocpd_rs_status_t rocpd_rs_register_agent(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_agent_t *record,
    rocpd_rs_agent_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_agent_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_agent_t *record,
    rocpd_rs_agent_handle_t *out);

/** A hardware queue that feeds work to an agent. By custom, row 0 is the default queue. */
typedef struct rocpd_rs_queue_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** A label, such as `Queue 1`. */
    const char *name;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_queue_t;

rocpd_rs_status_t rocpd_rs_register_queue(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_queue_t *record,
    rocpd_rs_queue_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_queue_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_queue_t *record,
    rocpd_rs_queue_handle_t *out);

/** A stream, in which a program orders its GPU work. By custom, row 0 is the default stream. */
typedef struct rocpd_rs_stream_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** A label, such as `Stream 1`. */
    const char *name;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_stream_t;

rocpd_rs_status_t rocpd_rs_register_stream(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_stream_t *record,
    rocpd_rs_stream_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_stream_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_stream_t *record,
    rocpd_rs_stream_handle_t *out);

/** The description of a performance counter. */
typedef struct rocpd_rs_pmc_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The device. */
    rocpd_rs_agent_handle_t agent;
    /** The kind of device that has the counter. */
    rocpd_rs_pmc_target_arch_t target_arch;
    /** The hardware's number for the counter. */
    rocpd_rs_optional_uint64_t event_code;
    /** Which of several like counters this is. */
    rocpd_rs_optional_uint64_t instance_id;
    /** Required. The name by which users ask for it. */
    const char *name;
    /** Required. The name to use in formulas. */
    const char *symbol;
    /** What it counts, in a line. */
    const char *description;
    /** What it counts, in full. */
    const char *long_description;
    /** The library that reads it, such as `rocm`. */
    const char *component;
    /** The unit of its values. */
    const char *units;
    /** Whether a value stands alone, is a running total, or is a change. */
    rocpd_rs_pmc_value_type_t value_type;
    /** The hardware block that it belongs to. */
    const char *block;
    /** The formula of a derived counter. */
    const char *expression;
    /** 1 if its value never changes. */
    rocpd_rs_optional_int64_t is_constant;
    /** 1 if it is computed from other counters. */
    rocpd_rs_optional_int64_t is_derived;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** 1 if the streaming performance monitor can sample it. Only in 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_optional_int64_t spm_support;
    /** The compute die that was measured. Only in 3.0.5. */
    rocpd_rs_optional_int64_t xcc;
    /** The shader engine that was measured. Only in 3.0.5. */
    rocpd_rs_optional_int64_t shader_engine;
    /** The shader array that was measured. Only in 3.0.5. */
    rocpd_rs_optional_int64_t shader_array;
    /** The workgroup processor that was measured. Only in 3.0.5. */
    rocpd_rs_optional_int64_t wgp;
    /** Which copy of the hardware block was measured. Only in 3.0.5. */
    rocpd_rs_optional_int64_t instance;
    /** A suffix that narrows what is counted. Only in 4.0.0. */
    const char *qualifier;
} rocpd_rs_pmc_t;

rocpd_rs_status_t rocpd_rs_register_pmc(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_pmc_t *record,
    rocpd_rs_pmc_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_pmc_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_pmc_t *record,
    rocpd_rs_pmc_handle_t *out);

/** A binary of GPU code that a process loaded. */
typedef struct rocpd_rs_code_object_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The device. */
    rocpd_rs_agent_handle_t agent;
    /** Where it was loaded from. */
    const char *uri;
    /** The address at which it was loaded. */
    rocpd_rs_optional_uint64_t load_base;
    /** How many bytes it occupies. */
    rocpd_rs_optional_uint64_t load_size;
    /** The loaded address minus the address in the binary. */
    rocpd_rs_optional_int64_t load_delta;
    /** Whether it came from a file or from memory. */
    rocpd_rs_code_object_storage_type_t storage_type;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_code_object_t;

rocpd_rs_status_t rocpd_rs_register_code_object(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_code_object_t *record,
    rocpd_rs_code_object_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_code_object_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_code_object_t *record,
    rocpd_rs_code_object_handle_t *out);

/** A kernel in a code object. */
typedef struct rocpd_rs_kernel_symbol_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** Required. The binary that holds it. */
    rocpd_rs_code_object_handle_t code_object;
    /** The symbol as the linker knows it. */
    const char *kernel_name;
    /** The demangled name, which reports show. */
    const char *display_name;
    /** The address of its kernel descriptor. */
    rocpd_rs_optional_uint64_t kernel_object;
    /** The size of its arguments, in bytes. */
    rocpd_rs_optional_int64_t kernarg_segment_size;
    /** The alignment of its arguments, in bytes. */
    rocpd_rs_optional_int64_t kernarg_segment_alignment;
    /** The local data share that a workgroup always needs, in bytes. */
    rocpd_rs_optional_int64_t group_segment_size;
    /** The scratch memory that a work-item always needs, in bytes. */
    rocpd_rs_optional_int64_t private_segment_size;
    /** How many scalar registers it uses. */
    rocpd_rs_optional_int64_t sgpr_count;
    /** How many vector registers it uses. */
    rocpd_rs_optional_int64_t arch_vgpr_count;
    /** How many accumulation registers it uses. */
    rocpd_rs_optional_int64_t accum_vgpr_count;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_kernel_symbol_t;

rocpd_rs_status_t rocpd_rs_register_kernel_symbol(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_kernel_symbol_t *record,
    rocpd_rs_kernel_symbol_handle_t *out);
rocpd_rs_status_t rocpd_rs_register_kernel_symbol_as(
    rocpd_rs_writer_t *writer,
    int64_t id,
    const rocpd_rs_kernel_symbol_t *record,
    rocpd_rs_kernel_symbol_handle_t *out);

/** A piece of text that other tables refer to, stored once. */
typedef struct rocpd_rs_interned_string_t {
    size_t struct_size;
    /** Required. The text. */
    const char *string;
} rocpd_rs_interned_string_t;

rocpd_rs_status_t rocpd_rs_register_interned_string(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_interned_string_t *record,
    rocpd_rs_interned_string_handle_t *out);

/** A row of a timeline: the context that the records on it have in common. */
typedef struct rocpd_rs_track_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** The track's name, which also names the samples on it. */
    const char *name;
    /** Anything else that the profiler knew of the track, as JSON text. */
    const char *extdata;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t ppid;
    /** The device. Only in 4.0.0. */
    rocpd_rs_agent_handle_t agent;
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. Only in 4.0.0. */
    rocpd_rs_stream_handle_t stream;
} rocpd_rs_track_t;

rocpd_rs_status_t rocpd_rs_register_track(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_track_t *record,
    rocpd_rs_track_handle_t *out);

/** A class of events, such as the calls of one API. Names may repeat. It has a table of its own
 *  only in 4.0.0. */
typedef struct rocpd_rs_category_t {
    size_t struct_size;
    /** Required. The category, such as `HIP_RUNTIME_API`. */
    const char *name;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_category_t;

rocpd_rs_status_t rocpd_rs_register_category(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_category_t *record,
    rocpd_rs_category_handle_t *out);

/** A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot
 *  cross 2^63. It has a table of its own only in 4.0.0. */
typedef struct rocpd_rs_address_range_t {
    size_t struct_size;
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_node_handle_t node;
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_process_handle_t process;
    /** The address at which the binary was loaded. */
    rocpd_rs_optional_uint64_t address_base;
    /** The first address, base included. */
    rocpd_rs_optional_uint64_t address_low;
    /** The last address, base included. */
    rocpd_rs_optional_uint64_t address_high;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_address_range_t;

rocpd_rs_status_t rocpd_rs_register_address_range(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_address_range_t *record,
    rocpd_rs_address_range_handle_t *out);

/** An excerpt of source code, with the instructions that it compiled to. It has a table of its
 *  own only in 4.0.0. */
typedef struct rocpd_rs_source_code_t {
    size_t struct_size;
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_node_handle_t node;
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_process_handle_t process;
    /** The addresses that it covers. */
    const rocpd_rs_address_range_t *address;
    /** The path of the source file. */
    const char *file;
    /** The number of the excerpt's first line. */
    rocpd_rs_optional_int64_t line_number;
    /** The source lines, as a JSON array of strings. */
    const char *lines;
    /** The instructions, as a JSON array of strings. */
    const char *instructions;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_source_code_t;

rocpd_rs_status_t rocpd_rs_register_source_code(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_source_code_t *record,
    rocpd_rs_source_code_handle_t *out);

/** A place in a program: a function and, where known, its file and line. It has a table of its
 *  own only in 4.0.0. */
typedef struct rocpd_rs_program_counter_t {
    size_t struct_size;
    /** The machine. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_node_handle_t node;
    /** The process. Leave it out for that of the enclosing record, or for the only one there is. */
    rocpd_rs_process_handle_t process;
    /** Required. The function's name. */
    const char *function;
    /** The addresses that it covers. */
    const rocpd_rs_address_range_t *address;
    /** The path of the source file. */
    const char *file;
    /** The line in that file. */
    rocpd_rs_optional_int64_t line;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_program_counter_t;

rocpd_rs_status_t rocpd_rs_register_program_counter(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_program_counter_t *record,
    rocpd_rs_program_counter_handle_t *out);

/** An argument of the call that an event describes. */
typedef struct rocpd_rs_arg_t {
    size_t struct_size;
    /** Its place in the argument list, from 0. Leave it out for the element's place in its list. */
    rocpd_rs_optional_int64_t position;
    /** Required. The name of its type. */
    const char *type;
    /** Required. The name of the parameter. */
    const char *name;
    /** The value, as text. */
    const char *value;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_arg_t;

/** A source location that an event is attributed to. It has a table of its own only in 4.0.0. */
typedef struct rocpd_rs_line_info_t {
    size_t struct_size;
    /** The source text. */
    const rocpd_rs_source_code_t *source_code;
    /** The place in the program. */
    const rocpd_rs_program_counter_t *pc;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_line_info_t;

/** A frame of an event's call stack. It has a table of its own only in 4.0.0. */
typedef struct rocpd_rs_frame_t {
    size_t struct_size;
    /** The place in the program. */
    const rocpd_rs_program_counter_t *pc;
    /** Its distance from the innermost frame, which is 0. Leave it out for the element's place
     *  in its list. */
    rocpd_rs_optional_int64_t depth;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_frame_t;

/** What every kind of record has in common. Several records can share an event, and the data
 *  views show only records that have one. */
typedef struct rocpd_rs_event_t {
    size_t struct_size;
    /** The class of the event, such as `HIP_RUNTIME_API`. */
    const char *category;
    /** Links a call to the GPU work that it caused: both have the same value. 0 means none. */
    rocpd_rs_optional_uint64_t stack_id;
    /** The `stack_id` of the enclosing call. GPU work may repeat its own. */
    rocpd_rs_optional_uint64_t parent_stack_id;
    /** An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use
     *  `stack_id`. */
    rocpd_rs_optional_uint64_t correlation_id;
    /** The call stack, innermost frame first. */
    const rocpd_rs_frame_t *call_stack;
    size_t call_stack_count;
    /** The stored JSON of `call_stack`, where it says more than that list can. Only in 3.0.0,
     *  3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    const char *call_stack_json;
    /** The source locations that the event is attributed to. */
    const rocpd_rs_line_info_t *line_info;
    size_t line_info_count;
    /** The stored JSON of `line_info`, where it says more than that list can. Only in 3.0.0,
     *  3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    const char *line_info_json;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** A list, in which each element is: an argument of the call that an event describes. */
    const rocpd_rs_arg_t *args;
    size_t args_count;
    /** Of `category`: anything else that the profiler knew, as JSON text. Only in 4.0.0. */
    const char *category_extdata;
} rocpd_rs_event_t;

rocpd_rs_status_t rocpd_rs_write_event(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_event_t *record,
    rocpd_rs_event_handle_t *out);
rocpd_rs_status_t rocpd_rs_write_event_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_event_t *records,
    size_t count,
    rocpd_rs_event_handle_t *out,
    size_t *written);

/** A span of time on a host thread, such as an API call or a marked range. */
typedef struct rocpd_rs_region_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** Required. The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** Required. The function that was called, or the label of the range. */
    const char *name;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t track_ppid;
    /** The device. Only in 4.0.0. */
    rocpd_rs_agent_handle_t agent;
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. Only in 4.0.0. */
    rocpd_rs_stream_handle_t stream;
    /** The track's name. Only in 4.0.0. */
    const char *track_name;
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    const char *track_extdata;
} rocpd_rs_region_t;

/** Refers to a `Region` that has been written. */
typedef struct rocpd_rs_region_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_region_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_region_ref_t;

rocpd_rs_status_t rocpd_rs_write_region(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_region_t *record,
    rocpd_rs_region_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_region_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_region_t *records,
    size_t count,
    rocpd_rs_region_ref_t *out,
    size_t *written);

/** An instant on a track, such as a marker or the moment at which a counter was read. */
typedef struct rocpd_rs_sample_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** The track's name, which also names the samples on it. */
    const char *name;
    /** Anything else that the profiler knew of the track, as JSON text. */
    const char *track_extdata;
    /** Required. When it happened, in nanoseconds. */
    int64_t timestamp;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t track_ppid;
    /** The device. Only in 4.0.0. */
    rocpd_rs_agent_handle_t agent;
    /** The hardware queue. Only in 4.0.0. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. Only in 4.0.0. */
    rocpd_rs_stream_handle_t stream;
    /** The track's name. Leave it out where it equals `name`. Only in 4.0.0. */
    const char *track_name;
} rocpd_rs_sample_t;

/** Refers to a `Sample` that has been written. */
typedef struct rocpd_rs_sample_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_sample_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_sample_ref_t;

rocpd_rs_status_t rocpd_rs_write_sample(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_sample_t *record,
    rocpd_rs_sample_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_sample_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_sample_t *records,
    size_t count,
    rocpd_rs_sample_ref_t *out,
    size_t *written);

/** One value of a counter. It has no time of its own, and takes that of the dispatch or sample
 *  whose event it shares. A dispatch has one value for each hardware instance: add them up. */
typedef struct rocpd_rs_pmc_event_t {
    size_t struct_size;
    /** The event of the dispatch or sample that was measured. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Required. The counter. */
    rocpd_rs_pmc_handle_t pmc;
    /** What the counter read. */
    rocpd_rs_optional_double_t value;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_sample_handle_t sample;
    /** The compute die that was measured. Only in 3.0.3, 3.0.4. */
    rocpd_rs_optional_int64_t xcc;
    /** The shader engine that was measured. Only in 3.0.3, 3.0.4. */
    rocpd_rs_optional_int64_t shader_engine;
    /** Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4. */
    rocpd_rs_optional_int64_t instance;
} rocpd_rs_pmc_event_t;

/** Refers to a `PmcEvent` that has been written. */
typedef struct rocpd_rs_pmc_event_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_pmc_event_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_pmc_event_ref_t;

rocpd_rs_status_t rocpd_rs_write_pmc_event(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_pmc_event_t *record,
    rocpd_rs_pmc_event_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_pmc_event_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_pmc_event_t *records,
    size_t count,
    rocpd_rs_pmc_event_ref_t *out,
    size_t *written);

/** One run of a kernel on a GPU. */
typedef struct rocpd_rs_kernel_dispatch_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread that launched it. */
    rocpd_rs_thread_handle_t thread;
    /** Required. The device. */
    rocpd_rs_agent_handle_t agent;
    /** Required. The kernel that ran. */
    rocpd_rs_kernel_symbol_handle_t kernel;
    /** Required. The runtime's number for this dispatch. */
    uint64_t dispatch_id;
    /** Required. The hardware queue. */
    rocpd_rs_queue_handle_t queue;
    /** Required. The stream. */
    rocpd_rs_stream_handle_t stream;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** The scratch memory of a work-item in this run, in bytes. */
    rocpd_rs_optional_int64_t private_segment_size;
    /** The local data share of a workgroup in this run, in bytes. */
    rocpd_rs_optional_int64_t group_segment_size;
    /** Required. The work-items in a workgroup, along x. */
    int64_t workgroup_size_x;
    /** Required. The work-items in a workgroup, along y. */
    int64_t workgroup_size_y;
    /** Required. The work-items in a workgroup, along z. */
    int64_t workgroup_size_z;
    /** Required. The work-items, not workgroups, in the grid along x. */
    int64_t grid_size_x;
    /** Required. The work-items, not workgroups, in the grid along y. */
    int64_t grid_size_y;
    /** Required. The work-items, not workgroups, in the grid along z. */
    int64_t grid_size_z;
    /** The label of the marked range that was open at the launch. The `kernels` view hides a row
     *  in which this is NULL, so no label is stored as empty text. */
    const char *region_name;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_optional_uint64_t graph_exec_id;
    /** The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_optional_uint64_t graph_node_id;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t track_ppid;
    /** The track's name. Only in 4.0.0. */
    const char *track_name;
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    const char *track_extdata;
} rocpd_rs_kernel_dispatch_t;

/** Refers to a `KernelDispatch` that has been written. */
typedef struct rocpd_rs_kernel_dispatch_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_kernel_dispatch_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_kernel_dispatch_ref_t;

rocpd_rs_status_t rocpd_rs_write_kernel_dispatch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_kernel_dispatch_t *record,
    rocpd_rs_kernel_dispatch_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_kernel_dispatch_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_kernel_dispatch_t *records,
    size_t count,
    rocpd_rs_kernel_dispatch_ref_t *out,
    size_t *written);

/** A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`. */
typedef struct rocpd_rs_memory_copy_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** Required. The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`. */
    const char *name;
    /** The device that received the bytes. */
    rocpd_rs_agent_handle_t dst_agent;
    /** Where the bytes went. */
    rocpd_rs_optional_uint64_t dst_address;
    /** The device that sent the bytes. */
    rocpd_rs_agent_handle_t src_agent;
    /** Where the bytes came from. */
    rocpd_rs_optional_uint64_t src_address;
    /** Required. The amount of memory, in bytes. */
    uint64_t size;
    /** The hardware queue. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. */
    rocpd_rs_stream_handle_t stream;
    /** The label of the marked range that was open when this was requested. */
    const char *region_name;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_optional_uint64_t graph_exec_id;
    /** The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5. */
    rocpd_rs_optional_uint64_t graph_node_id;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t track_ppid;
    /** The device. Leave it out where it equals `dst_agent`. Only in 4.0.0. */
    rocpd_rs_agent_handle_t agent;
    /** The track's name. Only in 4.0.0. */
    const char *track_name;
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    const char *track_extdata;
} rocpd_rs_memory_copy_t;

/** Refers to a `MemoryCopy` that has been written. */
typedef struct rocpd_rs_memory_copy_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_memory_copy_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_memory_copy_ref_t;

rocpd_rs_status_t rocpd_rs_write_memory_copy(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_memory_copy_t *record,
    rocpd_rs_memory_copy_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_memory_copy_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_memory_copy_t *records,
    size_t count,
    rocpd_rs_memory_copy_ref_t *out,
    size_t *written);

/** A call that reserved or released memory. */
typedef struct rocpd_rs_memory_allocation_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** The device. */
    rocpd_rs_agent_handle_t agent;
    /** What was done. Pair a `FREE` with its allocation by address, since it may have no size. */
    rocpd_rs_memory_allocation_type_t type;
    /** Ordinary memory, a virtual range, or a kernel's scratch space. */
    rocpd_rs_memory_allocation_level_t level;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** Where the memory begins. */
    rocpd_rs_optional_uint64_t address;
    /** Required. The amount of memory, in bytes. */
    uint64_t size;
    /** The hardware queue. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. */
    rocpd_rs_stream_handle_t stream;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
    /** The operating system's id of the parent process. Only in 4.0.0. */
    rocpd_rs_optional_int64_t track_ppid;
    /** The track's name. Only in 4.0.0. */
    const char *track_name;
    /** Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0. */
    const char *track_extdata;
    /** The operation, such as `MEMORY_ALLOCATION_ALLOCATE`. Only in 4.0.0. */
    const char *name;
    /** The label of the marked range that was open when this was requested. Only in 4.0.0. */
    const char *region_name;
} rocpd_rs_memory_allocation_t;

/** Refers to a `MemoryAllocation` that has been written. */
typedef struct rocpd_rs_memory_allocation_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_memory_allocation_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_memory_allocation_ref_t;

rocpd_rs_status_t rocpd_rs_write_memory_allocation(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_memory_allocation_t *record,
    rocpd_rs_memory_allocation_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_memory_allocation_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_memory_allocation_t *records,
    size_t count,
    rocpd_rs_memory_allocation_ref_t *out,
    size_t *written);

/** One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3,
 *  3.0.4, 3.0.5. */
typedef struct rocpd_rs_graph_launch_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** The device. */
    rocpd_rs_agent_handle_t agent;
    /** The hardware queue. */
    rocpd_rs_queue_handle_t queue;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** Required. The instantiated graph that was launched. */
    uint64_t graph_exec_id;
    /** How many kernels the launch ran. */
    rocpd_rs_optional_int64_t kernel_dispatch_count;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_graph_launch_t;

/** Refers to a `GraphLaunch` that has been written. */
typedef struct rocpd_rs_graph_launch_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_graph_launch_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_graph_launch_ref_t;

rocpd_rs_status_t rocpd_rs_write_graph_launch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_graph_launch_t *record,
    rocpd_rs_graph_launch_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_graph_launch_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_graph_launch_t *records,
    size_t count,
    rocpd_rs_graph_launch_ref_t *out,
    size_t *written);

/** An operation on a HIP event, such as recording it or waiting for it. It has a table of its
 *  own only in 3.0.4, 3.0.5. */
typedef struct rocpd_rs_hip_event_t {
    size_t struct_size;
    /** Required. The machine. */
    rocpd_rs_node_handle_t node;
    /** Required. The process. */
    rocpd_rs_process_handle_t process;
    /** The host thread. */
    rocpd_rs_thread_handle_t thread;
    /** Required. When it began, in nanoseconds. */
    int64_t start;
    /** Required. When it ended, in nanoseconds. */
    int64_t end;
    /** Required. The operation. */
    const char *name;
    /** The device. */
    rocpd_rs_agent_handle_t agent;
    /** The hardware queue. */
    rocpd_rs_queue_handle_t queue;
    /** The stream. */
    rocpd_rs_stream_handle_t stream;
    /** Required. The program's handle of the HIP event. */
    uint64_t hip_event_handle;
    /** The row id of the queue on which the awaited event was recorded. No key enforces it. */
    rocpd_rs_optional_int64_t source_queue_id;
    /** The event, which holds the category and the correlation ids. */
    const rocpd_rs_event_t *event;
    /** Or one that has been written. */
    rocpd_rs_event_handle_t event_handle;
    /** Anything else that the profiler knew, as JSON text. */
    const char *extdata;
} rocpd_rs_hip_event_t;

/** Refers to a `HipEvent` that has been written. */
typedef struct rocpd_rs_hip_event_ref_t {
    size_t struct_size;
    /** The record itself. */
    rocpd_rs_hip_event_handle_t handle;
    /** Its `event`, for further records to share. */
    rocpd_rs_event_handle_t event;
} rocpd_rs_hip_event_ref_t;

rocpd_rs_status_t rocpd_rs_write_hip_event(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_hip_event_t *record,
    rocpd_rs_hip_event_ref_t *out);
rocpd_rs_status_t rocpd_rs_write_hip_event_batch(
    rocpd_rs_writer_t *writer,
    const rocpd_rs_hip_event_t *records,
    size_t count,
    rocpd_rs_hip_event_ref_t *out,
    size_t *written);

/* ---- The recorder's items ---- */

/** A call or a marked range on a host thread. */
typedef struct rocpd_rs_region_item_t {
    size_t struct_size;
    /** When it began. */
    int64_t start;
    /** When it ended. */
    int64_t end;
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    rocpd_rs_optional_int64_t thread;
    /** The number that a call shares with the work that it caused, or 0. */
    uint64_t correlation;
    /** The `correlation` of the enclosing call, or 0. */
    uint64_t parent;
    /** The process, if it is not the profile's own. */
    rocpd_rs_optional_int64_t process;
    /** Required. Its domain, such as `HIP_RUNTIME_API`. */
    const char *category;
    /** Required. The function, or the marker's text. */
    const char *name;
    /** The call's arguments. */
    const rocpd_rs_arg_t *args;
    size_t args_count;
    /** Anything else, as a JSON object. */
    const char *details;
} rocpd_rs_region_item_t;

rocpd_rs_status_t rocpd_rs_offer_region(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_region_item_t *item);

/** One run of a kernel. */
typedef struct rocpd_rs_dispatch_item_t {
    size_t struct_size;
    /** When it began. */
    int64_t start;
    /** When it ended. */
    int64_t end;
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    rocpd_rs_optional_int64_t thread;
    /** The number that a call shares with the work that it caused, or 0. */
    uint64_t correlation;
    /** The `correlation` of the enclosing call, or 0. */
    uint64_t parent;
    /** The number by which counter values refer to it. */
    uint64_t id;
    /** The id of a `Symbol`. */
    uint64_t kernel;
    /** The id of a `Device`. */
    uint64_t device;
    /** The hardware queue. */
    uint64_t queue;
    /** The runtime's stream. */
    uint64_t stream;
    /** The work-items of one workgroup, along each axis. */
    uint64_t workgroup_x;
    /** The work-items of one workgroup, along each axis. */
    uint64_t workgroup_y;
    /** The work-items of one workgroup, along each axis. */
    uint64_t workgroup_z;
    /** All work-items, along each axis. */
    uint64_t grid_x;
    /** All work-items, along each axis. */
    uint64_t grid_y;
    /** All work-items, along each axis. */
    uint64_t grid_z;
    /** The scratch memory of a work-item. */
    rocpd_rs_optional_uint64_t scratch;
    /** The local memory of a workgroup. */
    rocpd_rs_optional_uint64_t lds;
    /** Anything else, as a JSON object. */
    const char *details;
    /** The operator or marked range that launched it. */
    const char *label;
} rocpd_rs_dispatch_item_t;

rocpd_rs_status_t rocpd_rs_offer_dispatch(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_dispatch_item_t *item);

/** A memory copy, or a memset. */
typedef struct rocpd_rs_transfer_item_t {
    size_t struct_size;
    /** When it began. */
    int64_t start;
    /** When it ended. */
    int64_t end;
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    rocpd_rs_optional_int64_t thread;
    /** The number that a call shares with the work that it caused, or 0. */
    uint64_t correlation;
    /** The `correlation` of the enclosing call, or 0. */
    uint64_t parent;
    /** Required. Its direction, such as `MEMORY_COPY_HOST_TO_DEVICE`, or `MEMORY_SET`. */
    const char *name;
    /** The id of the `Device` that is read. */
    uint64_t source;
    /** The id of the `Device` that is written. */
    uint64_t destination;
    /** Where it reads, or 0. */
    uint64_t source_address;
    /** Where it writes, or 0. */
    uint64_t destination_address;
    /** How much. */
    uint64_t bytes;
    /** The hardware queue. */
    rocpd_rs_optional_uint64_t queue;
    /** The runtime's stream. */
    uint64_t stream;
    /** Anything else, as a JSON object. */
    const char *details;
    /** The operator or marked range that asked for it. */
    const char *label;
} rocpd_rs_transfer_item_t;

rocpd_rs_status_t rocpd_rs_offer_transfer(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_transfer_item_t *item);

/** An allocation or a release of memory. */
typedef struct rocpd_rs_allocation_item_t {
    size_t struct_size;
    /** When it began. */
    int64_t start;
    /** When it ended. */
    int64_t end;
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    rocpd_rs_optional_int64_t thread;
    /** The number that a call shares with the work that it caused, or 0. */
    uint64_t correlation;
    /** The `correlation` of the enclosing call, or 0. */
    uint64_t parent;
    /** Required. The operation as rocprofiler-sdk names it, such as `MEMORY_ALLOCATION_FREE` or
     *  `SCRATCH_MEMORY_ALLOC`. The type and the level follow from it. */
    const char *operation;
    /** The id of a `Device`. */
    rocpd_rs_optional_uint64_t device;
    /** Where, or 0. */
    uint64_t address;
    /** How much, or 0. */
    uint64_t bytes;
    /** The hardware queue. */
    rocpd_rs_optional_uint64_t queue;
    /** The runtime's stream. */
    uint64_t stream;
    /** The flags of scratch memory. */
    rocpd_rs_optional_uint64_t flags;
    /** Anything else, as a JSON object. */
    const char *details;
} rocpd_rs_allocation_item_t;

rocpd_rs_status_t rocpd_rs_offer_allocation(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_allocation_item_t *item);

/** What a counter counted during a dispatch. Several values of one counter add up. */
typedef struct rocpd_rs_counter_value_item_t {
    size_t struct_size;
    /** The id of a `Dispatch`. */
    uint64_t dispatch;
    /** The id of a `Counter`. */
    uint64_t counter;
    /** The count. */
    double value;
} rocpd_rs_counter_value_item_t;

rocpd_rs_status_t rocpd_rs_offer_counter_value(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_counter_value_item_t *item);

/** What a device was doing at one moment, such as a sample of its program counter. */
typedef struct rocpd_rs_sample_item_t {
    size_t struct_size;
    /** When it began. */
    int64_t start;
    /** When it ended. */
    int64_t end;
    /** The host thread that did it or asked for it. The default is the process's main thread. */
    rocpd_rs_optional_int64_t thread;
    /** The number that a call shares with the work that it caused, or 0. */
    uint64_t correlation;
    /** The `correlation` of the enclosing call, or 0. */
    uint64_t parent;
    /** Required. How it was taken, such as `PC_SAMPLING_HOST_TRAP`. */
    const char *category;
    /** Required. The instruction, or the counter's name. */
    const char *name;
    /** The id of a `Device`. */
    rocpd_rs_optional_uint64_t device;
    /** The id of a `Counter`, if the sample read one. */
    rocpd_rs_optional_uint64_t counter;
    /** That counter's value. */
    double value;
    /** Anything else, as a JSON object. */
    const char *details;
} rocpd_rs_sample_item_t;

rocpd_rs_status_t rocpd_rs_offer_sample(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_sample_item_t *item);

/** A GPU or a CPU. */
typedef struct rocpd_rs_device_item_t {
    size_t struct_size;
    /** Its number on the machine. */
    uint64_t id;
    /** What it is. */
    rocpd_rs_agent_type_t type;
    /** Its number among the visible devices. The default is `id`. */
    rocpd_rs_optional_int64_t logical_index;
    /** Its number among those of its type. */
    rocpd_rs_optional_int64_t type_index;
    /** Its instruction set, such as `gfx942`, or else its name. */
    const char *name;
    /** Who made it. */
    const char *vendor;
    /** What it is sold as. */
    const char *product;
    /** The driver's name for it. */
    const char *model;
    /** Its properties, as a JSON object. */
    const char *details;
} rocpd_rs_device_item_t;

rocpd_rs_status_t rocpd_rs_offer_device(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_device_item_t *item);

/** A binary that is loaded on a device. */
typedef struct rocpd_rs_code_object_item_t {
    size_t struct_size;
    /** The source's number for it. */
    uint64_t id;
    /** The id of a `Device`. */
    rocpd_rs_optional_uint64_t device;
    /** Where it came from. */
    const char *uri;
    /** The address that it is loaded at. */
    rocpd_rs_optional_uint64_t load_base;
    /** Its size in memory. */
    rocpd_rs_optional_uint64_t load_size;
    /** The load address less the address in the binary. */
    rocpd_rs_optional_int64_t load_delta;
    /** Whether it came from a file or from memory. */
    rocpd_rs_code_object_storage_type_t storage;
} rocpd_rs_code_object_item_t;

rocpd_rs_status_t rocpd_rs_offer_code_object(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_code_object_item_t *item);

/** A kernel. */
typedef struct rocpd_rs_symbol_item_t {
    size_t struct_size;
    /** The source's number for it. */
    uint64_t id;
    /** The id of a `CodeObject`, if the source has those. */
    rocpd_rs_optional_uint64_t code_object;
    /** Required. The name to show. */
    const char *name;
    /** The name in the binary, if that differs. */
    const char *mangled_name;
    /** The address of its descriptor. */
    rocpd_rs_optional_uint64_t kernel_object;
    /** The size of its arguments. */
    rocpd_rs_optional_uint64_t kernarg_size;
    /** The alignment of its arguments. */
    rocpd_rs_optional_uint64_t kernarg_alignment;
    /** The static local memory of a workgroup. */
    rocpd_rs_optional_uint64_t lds;
    /** The static scratch memory of a work-item. */
    rocpd_rs_optional_uint64_t scratch;
    /** Its scalar registers. */
    rocpd_rs_optional_uint64_t sgprs;
    /** Its vector registers. */
    rocpd_rs_optional_uint64_t vgprs;
    /** Its accumulation registers. */
    rocpd_rs_optional_uint64_t accum_vgprs;
} rocpd_rs_symbol_item_t;

rocpd_rs_status_t rocpd_rs_offer_symbol(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_symbol_item_t *item);

/** A hardware counter. */
typedef struct rocpd_rs_counter_item_t {
    size_t struct_size;
    /** The source's number for it. */
    uint64_t id;
    /** The id of a `Device` that has it. */
    rocpd_rs_optional_uint64_t device;
    /** Required. The name by which users ask for it. */
    const char *name;
    /** What it counts. */
    const char *description;
    /** The hardware block that has it. */
    const char *block;
    /** Its formula, if it is derived from others. */
    const char *expression;
} rocpd_rs_counter_item_t;

rocpd_rs_status_t rocpd_rs_offer_counter(
    rocpd_rs_recorder_t *recorder,
    const rocpd_rs_counter_item_t *item);

#ifdef __cplusplus
}
#endif

#endif
