// The C++ objects: their errors, their batches, and what their destructors do.

#include <rocpd_rs.hpp>

#include "expect.h"

using namespace rocpd_rs;

template <class Call>
static Error error_of(Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error;
    }
    return Error(ROCPD_RS_OK, "");
}

static std::int64_t rows(const ArrowStream &stream) {
    std::int64_t count = 0;
    for (ArrowArray batch; !stream->get_next(stream.get(), &batch) && batch.release;) {
        count += batch.length;
        batch.release(&batch);
    }
    return count;
}

int main() {
    {
        Writer first("unfinished.db", V3{});
        auto writer = std::move(first);
        auto node = writer.register_node({.hash = 1, .machine_id = "m"});
        auto process = writer.register_process({.node = node, .pid = 1});
        auto thread = writer.register_thread({.node = node, .process = process, .tid = 1});
        records::Region region{
            .node = node, .process = process, .thread = thread, .start = 1, .end = 2, .name = "r",
            .event = records::Event{.args = {{.type = "int", .name = "n"}}}};

        // This many do not fit the part of the arena that is on the stack.
        std::vector batch(100, region);
        EXPECT(writer.write_region_batch(batch).back().handle.id == 100);
        batch[7].extdata = "{";
        Error refused = error_of([&] { writer.write_region_batch(batch); });
        EXPECT(refused.status() == ROCPD_RS_REFUSED && refused.written() == 7);
        region.name = std::string("cut\0short", 9);
        EXPECT(error_of([&] { writer.write_region(region); }).status() == ROCPD_RS_BAD_ARGUMENT);
        EXPECT(error_of([&] { first.flush(); }).status() == ROCPD_RS_BAD_ARGUMENT);
    }
    EXPECT(error_of([] { Writer("unfinished.db", Latest{}); }).status() == ROCPD_RS_EXISTS);
    Profile unfinished({"unfinished.db"});
    EXPECT(rows(unfinished.table("arguments")) == 107);
    EXPECT(rows(unfinished.table("regions", {.start = "5"})) == 0);
    EXPECT(unfinished.notices().size() == 1);

    Recorder("recorded.db").offer(items::Region{.start = 1, .end = 2, .category = "c", .name = "r"});
    Profile recorded({"recorded.db"});
    EXPECT(rows(recorded.table("regions", {.columns = {"name"}})) == 1);
    EXPECT(recorded.notices().empty());
}
