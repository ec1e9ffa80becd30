/* The benchmark's dispatches, from C. It prints the seconds from creating the file to finishing it.
 * Usage: write_dispatches PATH VERSION RECORDS BATCH, where a BATCH of 1 writes them one by one. */

#define _POSIX_C_SOURCE 200809L
#include <time.h>

#include "../../rocpd-c/tests/programs/expect.h"

enum { KERNELS = 100, COUNTERS = 100, PID = 4242, LARGEST_BATCH = 256 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* What all dispatches have in common. */
static rocpd_rs_kernel_dispatch_t register_all(rocpd_rs_writer_t *writer, rocpd_rs_kernel_symbol_handle_t *kernels) {
    rocpd_rs_kernel_dispatch_t all = MAKE(kernel_dispatch,
        .workgroup_size_x = 256, .workgroup_size_y = 1, .workgroup_size_z = 1, .grid_size_y = 1, .grid_size_z = 1,
        .private_segment_size = ROCPD_RS_SOME(0), .group_segment_size = ROCPD_RS_SOME(1024));
#define OWNED(kind, ...) &MAKE(kind, .node = all.node, .process = all.process, __VA_ARGS__)
    rocpd_rs_code_object_handle_t binary;
    char name[32];
    OK(rocpd_rs_register_node(writer, &MAKE(node, .hash = 1, .machine_id = "bench"), &all.node));
    OK(rocpd_rs_register_process(writer, &MAKE(process, .node = all.node, .pid = PID), &all.process));
    OK(rocpd_rs_register_code_object(writer, OWNED(code_object, ), &binary));
    for (int number = 0; number < COUNTERS; number++) {
        sprintf(name, "COUNTER_%d", number);
        OK(rocpd_rs_register_pmc(writer, OWNED(pmc, .name = name, .symbol = "COUNTER"), NULL));
    }
    for (int number = 0; number < KERNELS; number++) {
        sprintf(name, "kernel_%d", number);
        OK(rocpd_rs_register_kernel_symbol(
            writer, OWNED(kernel_symbol, .code_object = binary, .display_name = name), &kernels[number]));
    }
    OK(rocpd_rs_register_thread(writer, OWNED(thread, .tid = PID), &all.thread));
    OK(rocpd_rs_register_agent(writer, OWNED(agent, .type = ROCPD_RS_AGENT_TYPE_GPU), &all.agent));
    OK(rocpd_rs_register_queue(writer, OWNED(queue, ), &all.queue));
    OK(rocpd_rs_register_stream(writer, OWNED(stream, ), &all.stream));
    return all;
}

int main(int argc, char **argv) {
    EXPECT(argc == 5);
    int64_t records = atoll(argv[3]);
    size_t batch = (size_t)atoi(argv[4]), waiting = 0;
    EXPECT(batch >= 1 && batch <= LARGEST_BATCH);
    static rocpd_rs_kernel_dispatch_t dispatches[LARGEST_BATCH];
    static rocpd_rs_event_t events[LARGEST_BATCH];
    rocpd_rs_kernel_symbol_handle_t kernels[KERNELS];

    double began = now();
    rocpd_rs_writer_t *writer;
    OK(rocpd_rs_writer_create(argv[1], argv[2], NULL, &writer));
    const rocpd_rs_kernel_dispatch_t all = register_all(writer, kernels);
    for (int64_t number = 1; number <= records; number++) {
        events[waiting] = MAKE(event, .category = "KERNEL_DISPATCH", .stack_id = ROCPD_RS_SOME((uint64_t)number),
            .parent_stack_id = ROCPD_RS_SOME(0), .correlation_id = ROCPD_RS_SOME(0));
        rocpd_rs_kernel_dispatch_t *dispatch = &dispatches[waiting];
        *dispatch = all;
        dispatch->event = &events[waiting++];
        dispatch->kernel = kernels[number % KERNELS];
        dispatch->dispatch_id = (uint64_t)number;
        dispatch->start = 500000000000000 + number * 10000;
        dispatch->end = dispatch->start + 4000 + number % 977;
        dispatch->grid_size_x = 256 * (1 + number % 509);
        if (waiting == batch || number == records) {
            OK(batch == 1 ? rocpd_rs_write_kernel_dispatch(writer, dispatch, NULL)
                          : rocpd_rs_write_kernel_dispatch_batch(writer, dispatches, waiting, NULL, NULL));
            waiting = 0;
        }
    }
    OK(rocpd_rs_writer_finish(writer, NULL));
    printf("%f\n", now() - began);
    rocpd_rs_writer_free(writer);
    return 0;
}
