/* Prints each kernel's name and duration, from the Arrow stream of any input that rocpd-rs reads.
 *
 *   cc read.c $(pkg-config --cflags --libs rocpd-rs) -o read && ./read run.db
 */

#include <inttypes.h>
#include <stdio.h>

#include <rocpd_rs.h>

/* An Arrow library would do this for you. A text array has offsets into one block of bytes. */
static void print_rows(const struct ArrowArray *batch) {
    const struct ArrowArray *names = batch->children[0], *durations = batch->children[1];
    const int32_t *offsets = (const int32_t *)names->buffers[1] + names->offset;
    const char *bytes = names->buffers[2];
    const int64_t *nanoseconds = (const int64_t *)durations->buffers[1] + durations->offset;
    for (int64_t row = 0; row < batch->length; row++) {
        int length = offsets[row + 1] - offsets[row];
        printf("%.*s %" PRId64 "\n", length, bytes + offsets[row], nanoseconds[row]);
    }
}

int main(int argc, char **argv) {
    const char *columns[] = {"name", "duration_ns"};
    rocpd_rs_table_options_t options =
        ROCPD_RS_MAKE(rocpd_rs_table_options_t, .columns = columns, .columns_count = 2);
    rocpd_rs_profile_t *profile;
    struct ArrowArrayStream stream;
    if (rocpd_rs_profile_open((const char *const *)argv + 1, (size_t)argc - 1, &profile) ||
        rocpd_rs_profile_table(profile, "kernel_dispatches", &options, &stream)) {
        fprintf(stderr, "%s\n", rocpd_rs_last_error());
        rocpd_rs_profile_free(profile);
        return 1;
    }

    struct ArrowArray batch;
    int error;
    while (!(error = stream.get_next(&stream, &batch)) && batch.release) {
        print_rows(&batch);
        batch.release(&batch);
    }
    if (error) {
        fprintf(stderr, "%s\n", stream.get_last_error(&stream));
    }
    stream.release(&stream);

    const char *notice;
    for (size_t index = 0; (notice = rocpd_rs_profile_notice(profile, index)); index++) {
        fprintf(stderr, "%s\n", notice);
    }
    rocpd_rs_profile_free(profile);
    return error != 0;
}
