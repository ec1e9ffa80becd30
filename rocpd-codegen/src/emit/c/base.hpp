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

/* GENERATED */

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
