/* Each bad call gives its status and its reason, and the next good one works. */

#define _POSIX_C_SOURCE 200809L
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

static rocpd_rs_region_t good_region(rocpd_rs_writer_t *writer) {
    rocpd_rs_region_t region = MAKE(region, .start = 1, .end = 2, .name = "good");
    OK(rocpd_rs_register_node(writer, &MAKE(node, .machine_id = "m"), &region.node));
    OK(rocpd_rs_register_process(writer, &MAKE(process, .node = region.node, .pid = 1), &region.process));
    rocpd_rs_thread_t thread = MAKE(thread, .node = region.node, .process = region.process, .tid = 1);
    OK(rocpd_rs_register_thread(writer, &thread, &region.thread));
    return region;
}

static void creating(void) {
    rocpd_rs_writer_t *writer = (rocpd_rs_writer_t *)&writer;
    FAILS(BAD_ARGUMENT, "the path is a null", rocpd_rs_writer_create(NULL, NULL, NULL, &writer));
    EXPECT(writer == NULL);
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_writer_create("no.db", NULL, NULL, NULL));
    FAILS(BAD_ARGUMENT, "0.7", rocpd_rs_writer_create("no.db", "0.7", NULL, &writer));
    FAILS(BAD_ARGUMENT, "UTF-8", rocpd_rs_writer_create("no.db", "\xff", NULL, &writer));
    rocpd_rs_writer_options_t options = MAKE(writer_options, .flags = 1 << 20);
    FAILS(BAD_ARGUMENT, "unknown flags", rocpd_rs_writer_create("no.db", NULL, &options, &writer));
    FAILS(IO, "nowhere", rocpd_rs_writer_create("nowhere/no.db", NULL, NULL, &writer));
    FAILS(EXISTS, "written.db", rocpd_rs_writer_create("written.db", NULL, NULL, &writer));
    EXPECT(access("no.db", F_OK) != 0);
    rocpd_rs_writer_free(NULL);
}

/* Changes one thing of a good region, which must then be refused. */
#define REFUSED(status, words, change) \
    do { \
        rocpd_rs_region_t bad = good; \
        bad.name = "bad"; \
        bad.change; \
        FAILS(status, words, rocpd_rs_write_region(writer, &bad, NULL)); \
    } while (0)

static void records(rocpd_rs_writer_t *writer, rocpd_rs_region_t good) {
    FAILS(BAD_ARGUMENT, "the writer is a null", rocpd_rs_write_region(NULL, &good, NULL));
    FAILS(BAD_ARGUMENT, "rocpd_rs_region_t is a null", rocpd_rs_write_region(writer, NULL, NULL));
    REFUSED(BAD_ARGUMENT, "was it set?", struct_size = 0);
    REFUSED(BAD_ARGUMENT, "struct_size", struct_size -= 4);
    REFUSED(BAD_ARGUMENT, "older than the header", struct_size += 8);
    REFUSED(BAD_ARGUMENT, "Region.name is required", name = NULL);
    REFUSED(BAD_ARGUMENT, "Region.name is not UTF-8, from byte 2", name = "ab\xc3(");
    REFUSED(BAD_ARGUMENT, "Region.node is required", node = (rocpd_rs_node_handle_t){0});
    REFUSED(REFUSED, "extdata", extdata = "{not JSON");
    REFUSED(BAD_ARGUMENT, "rocpd_rs_event_t", event = &(rocpd_rs_event_t){0});
    REFUSED(BAD_ARGUMENT, "with a count of 2", event = &MAKE(event, .args_count = 2));
    rocpd_rs_arg_t args[] = {MAKE(arg, .type = "int", .name = "n"), MAKE(arg, .type = "int")};
    REFUSED(BAD_ARGUMENT, "element 1: Arg.name", event = &MAKE(event, .args = args, .args_count = 2));
    REFUSED(BAD_ARGUMENT, "cannot have", event = &MAKE(event, .args = args, .args_count = (size_t)-1));

    rocpd_rs_region_ref_t unsized = {0};
    FAILS(BAD_ARGUMENT, "rocpd_rs_region_ref_t", rocpd_rs_write_region(writer, &good, &unsized));
    rocpd_rs_agent_t agent = MAKE(agent, .node = good.node, .process = good.process, .type = 99);
    FAILS(BAD_ARGUMENT, "Agent.type is 99", rocpd_rs_register_agent(writer, &agent, NULL));
    rocpd_rs_graph_launch_t launch =
        MAKE(graph_launch, .node = good.node, .process = good.process, .thread = good.thread);
    FAILS(UNHELD, "GraphLaunch", rocpd_rs_write_graph_launch(writer, &launch, NULL));
    FAILS(BAD_ARGUMENT, "the value is a null", rocpd_rs_writer_set_tag(writer, "tag", NULL));
}

static void handles(rocpd_rs_writer_t *writer, rocpd_rs_region_t good) {
    rocpd_rs_writer_t *other;
    OK(rocpd_rs_writer_create("other.db", NULL, NULL, &other));
    rocpd_rs_region_t foreign = good_region(other);
    rocpd_rs_writer_free(other);
    EXPECT(foreign.thread.id == good.thread.id);
    REFUSED(FOREIGN_HANDLE, "thread", thread = foreign.thread);
    REFUSED(FOREIGN_HANDLE, "thread", thread.id += 1);
    REFUSED(FOREIGN_HANDLE, "thread", thread.seal = 0);
    /* This process and this thread have the same id. */
    REFUSED(FOREIGN_HANDLE, "thread", thread.seal = good.process.seal);
}

/* Writes 3 regions. */
static void batches(rocpd_rs_writer_t *writer, rocpd_rs_region_t good) {
    rocpd_rs_region_t batch[] = {good, good, good};
    rocpd_rs_region_ref_t out[] = {MAKE(region_ref, ), MAKE(region_ref, ), MAKE(region_ref, )};
    size_t written = 9;
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_write_region_batch(writer, NULL, 3, NULL, &written));
    EXPECT(written == 0);
    OK(rocpd_rs_write_region_batch(writer, NULL, 0, NULL, NULL));
    batch[2].name = NULL;
    FAILS(BAD_ARGUMENT, "element 2", rocpd_rs_write_region_batch(writer, batch, 3, out, &written));
    EXPECT(written == 2 && out[1].handle.id == out[0].handle.id + 1 && out[2].handle.id == 0);
    batch[1].struct_size = 0;
    FAILS(BAD_ARGUMENT, "element 1", rocpd_rs_write_region_batch(writer, batch, 3, NULL, &written));
    EXPECT(written == 1);

    good.event = &MAKE(event, .category = "both");
    REFUSED(BAD_ARGUMENT, "both as a struct and as a handle", event_handle = out[0].event);
}

static void recording(void) {
    rocpd_rs_recorder_t *recorder;
    FAILS(EXISTS, "written.db", rocpd_rs_recorder_start("written.db", NULL, NULL, &recorder));
    OK(rocpd_rs_recorder_start("recorded.db", NULL, NULL, &recorder));
    rocpd_rs_region_item_t good = MAKE(region_item, .start = 1, .end = 2, .category = "c", .name = "good");
    FAILS(BAD_ARGUMENT, "the recorder is a null", rocpd_rs_offer_region(NULL, &good));
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_offer_region(recorder, NULL));
    FAILS(BAD_ARGUMENT, "Region.name", rocpd_rs_offer_region(recorder, &MAKE(region_item, .category = "c")));
    FAILS(BAD_ARGUMENT, "32 bits", rocpd_rs_offer_dispatch(recorder, &MAKE(dispatch_item, .workgroup_x = 1ull << 32)));
    FAILS(BAD_ARGUMENT, "Nope is no kind", rocpd_rs_offer_any(recorder, &MAKE(any_item, .kind = "Nope")));
    rocpd_rs_named_value_t value = {"nope", {.type = ROCPD_RS_VALUE_TEXT, .data = "tick", .size = 4}};
    rocpd_rs_any_item_t any = MAKE(any_item, .kind = "Sample", .start = 3, .values = &value, .values_count = 1);
    FAILS(BAD_ARGUMENT, "has no field", rocpd_rs_offer_any(recorder, &any));
    value.name = "name";
    OK(rocpd_rs_offer_any(recorder, &any));
    OK(rocpd_rs_offer_region(recorder, &good));
    OK(rocpd_rs_recorder_count_lost(recorder, 5));
    OK(rocpd_rs_recorder_flush(recorder));

    if (fork() == 0) {
        rocpd_rs_status_t status = rocpd_rs_offer_region(recorder, &good);
        rocpd_rs_recorder_free(recorder);
        _exit(status != ROCPD_RS_FORKED);
    }
    int status;
    EXPECT(wait(&status) > 0 && status == 0);

    rocpd_rs_totals_t totals = MAKE(totals, );
    OK(rocpd_rs_recorder_finish(recorder, &totals));
    EXPECT(totals.records == 2 && totals.dropped_records == 5);
    FAILS(FINISHED, "finished", rocpd_rs_offer_region(recorder, &good));
    rocpd_rs_recorder_free(recorder);
}

static void reading(void) {
    const char *paths[] = {"written.db", "missing.db", NULL}, *columns[] = {"nope", NULL};
    rocpd_rs_profile_t *profile;
    FAILS(BAD_ARGUMENT, "empty", rocpd_rs_profile_open(paths, 0, &profile));
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_profile_open(paths, 3, &profile));
    FAILS(BAD_FILE, "missing.db", rocpd_rs_profile_open(paths, 2, &profile));
    OK(rocpd_rs_profile_open(paths, 1, &profile));
    struct ArrowArrayStream stream;
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_profile_table(profile, "regions", NULL, NULL));
    FAILS(BAD_ARGUMENT, "kernel_dispatches", rocpd_rs_profile_table(profile, "nope", NULL, &stream));
    EXPECT(stream.release == NULL);
    rocpd_rs_table_options_t options = MAKE(table_options, .columns = columns, .columns_count = 1);
    FAILS(BAD_ARGUMENT, "no column", rocpd_rs_profile_table(profile, "regions", &options, &stream));
    options.columns_count = 2;
    FAILS(BAD_ARGUMENT, "null", rocpd_rs_profile_table(profile, "regions", &options, &stream));

    /* What only reading can tell is the stream's error, and the stream outlives its profile. */
    OK(rocpd_rs_profile_table(profile, "regions", &MAKE(table_options, .start = "nope"), &stream));
    rocpd_rs_profile_free(profile);
    struct ArrowArray batch;
    EXPECT(stream.get_next(&stream, &batch) && strstr(stream.get_last_error(&stream), "no marker"));
    stream.release(&stream);
}

int main(void) {
    rocpd_rs_writer_t *writer;
    OK(rocpd_rs_writer_create("written.db", NULL, NULL, &writer));
    rocpd_rs_region_t good = good_region(writer);
    creating();
    records(writer, good);
    handles(writer, good);
    batches(writer, good);
    OK(rocpd_rs_write_region(writer, &good, NULL));
    FAILS(BAD_ARGUMENT, "rocpd_rs_totals_t", rocpd_rs_writer_finish(writer, &(rocpd_rs_totals_t){0}));
    OK(rocpd_rs_writer_finish(writer, NULL));
    FAILS(FINISHED, "finished", rocpd_rs_write_region(writer, &good, NULL));
    rocpd_rs_writer_free(writer);
    recording();
    reading();
    return 0;
}
