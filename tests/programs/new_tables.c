/* Writes tables that only the versions which a test adds as SQL have. */

#include "../../rocpd-c/tests/programs/expect.h"

int main(void) {
    const char *versions[] = {"3.50.0", "50.0.0"};
    for (int index = 0; index < 2; index++) {
        rocpd_rs_writer_t *writer;
        OK(rocpd_rs_writer_create(versions[index], versions[index], NULL, &writer));
        rocpd_rs_pc_sample_t sample =
            MAKE(pc_sample, .timestamp = 11, .code_object_offset = ROCPD_RS_SOME(64), .event = &MAKE(event, ));
        OK(rocpd_rs_register_node(writer, &MAKE(node, .machine_id = "m"), &sample.node));
        OK(rocpd_rs_register_process(writer, &MAKE(process, .node = sample.node, .pid = 7), &sample.process));
        rocpd_rs_page_fault_t fault =
            MAKE(page_fault, .node = sample.node, .process = sample.process, .start = 5, .end = 9, .address = 4096);
        if (index == 0) {
            OK(rocpd_rs_write_pc_sample(writer, &sample, NULL));
            FAILS(UNHELD, "PageFault", rocpd_rs_write_page_fault(writer, &fault, NULL));
        } else {
            OK(rocpd_rs_write_page_fault(writer, &fault, NULL));
        }
        OK(rocpd_rs_writer_finish(writer, NULL));
        rocpd_rs_writer_free(writer);
    }
    return 0;
}
