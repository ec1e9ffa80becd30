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

/* GENERATED */

#ifdef __cplusplus
}
#endif

#endif
