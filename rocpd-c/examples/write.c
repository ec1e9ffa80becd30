/* Writes a small profile: three launches with their kernels, and a counter value for each.
 *
 *   cc write.c $(pkg-config --cflags --libs rocpd-rs) -o write && ./write run.db latest
 */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <rocpd_rs.h>

static void check(rocpd_rs_status_t status) {
    if (status != ROCPD_RS_OK) {
        fprintf(stderr, "%s\n", rocpd_rs_last_error());
        exit(1);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: %s PATH VERSION\n", argv[0]);
        return 2;
    }
    rocpd_rs_writer_t *writer;
    check(rocpd_rs_writer_create(argv[1], argv[2], NULL, &writer));

    /* Register what records refer to. Each gives a handle. */
    rocpd_rs_node_handle_t node;
    check(rocpd_rs_register_node(writer, &ROCPD_RS_MAKE(rocpd_rs_node_t,
        .hash = 1, .machine_id = "example", .hostname = "example"), &node));
    rocpd_rs_process_handle_t process;
    check(rocpd_rs_register_process(writer, &ROCPD_RS_MAKE(rocpd_rs_process_t,
        .node = node, .pid = 100, .command = "./solver"), &process));
    rocpd_rs_thread_handle_t thread;
    check(rocpd_rs_register_thread(writer, &ROCPD_RS_MAKE(rocpd_rs_thread_t,
        .node = node, .process = process, .tid = 100), &thread));
    rocpd_rs_agent_handle_t gpu;
    check(rocpd_rs_register_agent(writer, &ROCPD_RS_MAKE(rocpd_rs_agent_t,
        .node = node, .process = process, .type = ROCPD_RS_AGENT_TYPE_GPU,
        .absolute_index = ROCPD_RS_SOME(1), .name = "gfx942"), &gpu));
    rocpd_rs_queue_handle_t queue;
    check(rocpd_rs_register_queue(writer, &ROCPD_RS_MAKE(rocpd_rs_queue_t,
        .node = node, .process = process), &queue));
    rocpd_rs_stream_handle_t stream;
    check(rocpd_rs_register_stream(writer, &ROCPD_RS_MAKE(rocpd_rs_stream_t,
        .node = node, .process = process), &stream));
    rocpd_rs_code_object_handle_t binary;
    check(rocpd_rs_register_code_object(writer, &ROCPD_RS_MAKE(rocpd_rs_code_object_t,
        .node = node, .process = process, .agent = gpu), &binary));
    rocpd_rs_kernel_symbol_handle_t saxpy;
    check(rocpd_rs_register_kernel_symbol(writer, &ROCPD_RS_MAKE(rocpd_rs_kernel_symbol_t,
        .node = node, .process = process, .code_object = binary, .display_name = "saxpy"), &saxpy));
    rocpd_rs_pmc_handle_t waves;
    check(rocpd_rs_register_pmc(writer, &ROCPD_RS_MAKE(rocpd_rs_pmc_t,
        .node = node, .process = process, .agent = gpu,
        .name = "SQ_WAVES", .symbol = "SQ_WAVES"), &waves));

    for (int64_t step = 1; step <= 3; step++) {
        /* A launch and its kernel have the same stack_id. */
        rocpd_rs_arg_t argument = ROCPD_RS_MAKE(rocpd_rs_arg_t,
            .type = "size_t", .name = "sharedMemBytes", .value = "0");
        rocpd_rs_event_t call = ROCPD_RS_MAKE(rocpd_rs_event_t,
            .category = "HIP_RUNTIME_API", .stack_id = ROCPD_RS_SOME((uint64_t)step),
            .args = &argument, .args_count = 1);
        check(rocpd_rs_write_region(writer, &ROCPD_RS_MAKE(rocpd_rs_region_t,
            .node = node, .process = process, .thread = thread,
            .start = 1000 * step, .end = 1000 * step + 50,
            .name = "hipLaunchKernel", .event = &call), NULL));

        rocpd_rs_event_t run = ROCPD_RS_MAKE(rocpd_rs_event_t,
            .category = "KERNEL_DISPATCH", .stack_id = ROCPD_RS_SOME((uint64_t)step));
        rocpd_rs_kernel_dispatch_ref_t dispatch = {.struct_size = sizeof dispatch};
        check(rocpd_rs_write_kernel_dispatch(writer, &ROCPD_RS_MAKE(rocpd_rs_kernel_dispatch_t,
            .node = node, .process = process, .thread = thread, .agent = gpu, .kernel = saxpy,
            .dispatch_id = (uint64_t)step, .queue = queue, .stream = stream,
            .start = 1000 * step + 100, .end = 1100 * step + 100,
            .workgroup_size_x = 256, .workgroup_size_y = 1, .workgroup_size_z = 1,
            .grid_size_x = 4096, .grid_size_y = 1, .grid_size_z = 1,
            .event = &run), &dispatch));

        /* A counter value belongs to a kernel by sharing its event. */
        check(rocpd_rs_write_pmc_event(writer, &ROCPD_RS_MAKE(rocpd_rs_pmc_event_t,
            .event_handle = dispatch.event, .pmc = waves, .value = ROCPD_RS_SOME(64.0)), NULL));
    }

    rocpd_rs_totals_t totals = {.struct_size = sizeof totals};
    check(rocpd_rs_writer_finish(writer, &totals));
    printf("%" PRIu64 " records\n", totals.records);
    rocpd_rs_writer_free(writer);
    return 0;
}
