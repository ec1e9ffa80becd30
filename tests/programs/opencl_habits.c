// What OpenCL programs do besides the ordinary. The argument chooses one habit.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BYTES = 1024 };

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem buffer;

static void set_up(void) {
    const char *source = "kernel void count(global int *v) { v[get_global_id(0)] += 1; }";
    cl_platform_id platform;
    assert(!clGetPlatformIDs(1, &platform, NULL) && !clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    assert(!clBuildProgram(program, 1, &device, NULL, NULL, NULL));
    kernel = clCreateKernel(program, "count", NULL);
    buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, NULL);
    assert(!clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
}

static void run_five(void) {
    for (int n = 0; n < 5; n++) assert(!clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, NULL));
    assert(!clFinish(queue));
}

static void map_and_migrate(void) {
    void *mapped = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, BYTES / 2, 0, NULL, NULL, NULL);
    assert(mapped && !clEnqueueUnmapMemObject(queue, buffer, mapped, 0, NULL, NULL));
    assert(!clEnqueueMigrateMemObjects(queue, 1, &buffer, 0, 0, NULL, NULL) && !clFinish(queue));
}

static void print_properties(cl_command_queue asked) {
    cl_ulong flags, time, list[8] = {0};
    size_t size;
    cl_event event;
    assert(!clGetCommandQueueInfo(asked, CL_QUEUE_PROPERTIES, sizeof flags, &flags, NULL));
    assert(!clGetCommandQueueInfo(asked, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list, &size));
    assert(!clEnqueueNDRangeKernel(asked, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, &event) && !clFinish(asked));
    cl_int status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof time, &time, NULL);
    printf("flags %lu, list of %zu: %lu %lu, times %d\n", flags, size, list[0], list[1], status);
}

int main(int argc, char **argv) {
    const char *habit = argv[argc - 1];
    if (!strcmp(habit, "list")) return clGetPlatformIDs(0, NULL, &(cl_uint){0});
    if (!strcmp(habit, "exit-handler")) atexit(run_five);
    if (!strcmp(habit, "worker") && fork() == 0) set_up(), run_five(), _exit(0);
    while (wait(NULL) > 0) {}
    set_up();
    run_five();
    if (!strcmp(habit, "map")) map_and_migrate();
    if (!strcmp(habit, "properties")) {
        print_properties(queue);
        print_properties(clCreateCommandQueue(context, device, 0, NULL));
        for (cl_ulong flags = 0; flags < 4; flags++)
            print_properties(clCreateCommandQueueWithProperties(context, device, (cl_ulong[]){CL_QUEUE_PROPERTIES, flags, 0}, NULL));
    }
}
