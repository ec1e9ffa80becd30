// Writes the same profile as write.c.
//
//   c++ -std=c++20 write.cpp $(pkg-config --cflags --libs rocpd-rs) -o write && ./write run.db latest

#include <iostream>

#include <rocpd_rs.hpp>

using namespace rocpd_rs::records;

// It takes the writer of any version that has these kinds, such as Writer<rocpd_rs::V4>.
template <class Policy>
std::uint64_t write_profile(rocpd_rs::Writer<Policy> writer) {
    auto node = writer.register_node({.hash = 1, .machine_id = "example", .hostname = "example"});
    auto process = writer.register_process({.node = node, .pid = 100, .command = "./solver"});
    auto thread = writer.register_thread({.node = node, .process = process, .tid = 100});
    auto gpu = writer.register_agent({
        .node = node, .process = process, .type = AgentType::Gpu,
        .absolute_index = 1, .name = "gfx942"});
    auto queue = writer.register_queue({.node = node, .process = process});
    auto stream = writer.register_stream({.node = node, .process = process});
    auto binary = writer.register_code_object({.node = node, .process = process, .agent = gpu});
    auto saxpy = writer.register_kernel_symbol({
        .node = node, .process = process, .code_object = binary, .display_name = "saxpy"});
    auto waves = writer.register_pmc({
        .node = node, .process = process, .agent = gpu, .name = "SQ_WAVES", .symbol = "SQ_WAVES"});

    for (std::int64_t step = 1; step <= 3; step++) {
        Arg argument{.type = "size_t", .name = "sharedMemBytes", .value = "0"};
        writer.write_region({
            .node = node, .process = process, .thread = thread,
            .start = 1000 * step, .end = 1000 * step + 50, .name = "hipLaunchKernel",
            .event = Event{.category = "HIP_RUNTIME_API", .stack_id = step, .args = {argument}}});
        auto dispatch = writer.write_kernel_dispatch({
            .node = node, .process = process, .thread = thread, .agent = gpu, .kernel = saxpy,
            .dispatch_id = step, .queue = queue, .stream = stream,
            .start = 1000 * step + 100, .end = 1100 * step + 100,
            .workgroup_size_x = 256, .workgroup_size_y = 1, .workgroup_size_z = 1,
            .grid_size_x = 4096, .grid_size_y = 1, .grid_size_z = 1,
            .event = Event{.category = "KERNEL_DISPATCH", .stack_id = step}});
        writer.write_pmc_event({.event = dispatch.event, .pmc = waves, .value = 64.0});
    }
    return writer.finish().records;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        std::cerr << "usage: " << argv[0] << " PATH VERSION\n";
        return 2;
    }
    try {
        std::cout << write_profile(rocpd_rs::AnyWriter(argv[1], {argv[2]})) << " records\n";
    } catch (const rocpd_rs::Error &error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
