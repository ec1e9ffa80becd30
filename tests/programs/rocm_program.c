// Starts as a ROCm runtime does: with tools listed it loads the SDK, and aborts if it cannot.
#include <dlfcn.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (!getenv("ROCP_TOOL_LIBRARIES")) return 0;
    const char *chosen = getenv("ROCPROFILER_REGISTER_LIBRARY");
    void *sdk = dlopen(chosen ? chosen : "librocprofiler-sdk.so", RTLD_NOW | RTLD_GLOBAL);
    if (!sdk) abort();
    return ((int (*)(const char *))dlsym(sdk, "stand_in_run"))(argc > 1 ? argv[1] : "");
}
