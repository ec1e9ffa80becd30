// It compiles as it is. Each of the macros adds a mistake that the compiler must refuse.

#include <rocpd_rs.hpp>

using namespace rocpd_rs;

void write(Writer<V3> &old, Writer<V3_0_5> &newer, const records::GraphLaunch &launch) {
    newer.write_graph_launch(launch);
    auto node = old.register_node({.hash = 1, .machine_id = "m"});
    [[maybe_unused]] auto process = old.register_process({.node = node, .pid = 1});
#ifdef CALL_THAT_THE_VERSION_LACKS
    old.write_graph_launch(launch);
#endif
#ifdef REQUIRED_FIELD_LEFT_OUT
    old.register_process({.node = node});
#endif
#ifdef HANDLE_OF_ANOTHER_KIND
    old.register_process({.node = process, .pid = 1});
#endif
#ifdef COPY_OF_A_WRITER
    Writer<V3> copy = old;
#endif
}
