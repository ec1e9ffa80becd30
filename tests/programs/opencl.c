// An ordinary OpenCL program. `opencl N` runs N kernels and checks their result. `opencl 0` runs
// until it is killed, and prints how many have ended. With a further argument, it prints the
// microseconds of its longest launch.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define CHECK(status) if ((status) != CL_SUCCESS) return fprintf(stderr, "line %d failed\n", __LINE__), 3

enum { ITEMS = 256, BATCH = 100 };

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    const char *source = "kernel void add_three(global int *v) { v[get_global_id(0)] += 3; }"
                         "kernel void take_one(global int *v) { v[get_global_id(0)] -= 1; }";
    long wanted = argc > 1 ? atol(argv[1]) : 2;
    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    CHECK(clGetPlatformIDs(1, &platform, NULL));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    CHECK(status);
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    CHECK(status);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    CHECK(clBuildProgram(program, 1, &device, NULL, NULL, NULL));
    cl_kernel kernels[] = {clCreateKernel(program, "add_three", NULL), clCreateKernel(program, "take_one", NULL)};

    int values[ITEMS] = {0};
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof values, NULL, NULL);
    CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
    double longest = 0;
    for (long done = 1; wanted == 0 || done <= wanted; done++) {
        size_t global = ITEMS, local = 64;
        CHECK(clSetKernelArg(kernels[done % 2], 0, sizeof buffer, &buffer));
        double began = argc > 2 ? microseconds() : 0;
        CHECK(clEnqueueNDRangeKernel(queue, kernels[done % 2], 1, NULL, &global, &local, 0, NULL, NULL));
        double taken = argc > 2 ? microseconds() - began : 0;
        if (taken > longest) longest = taken;
        if (done % BATCH == 0) CHECK(clFinish(queue));
        if (done % BATCH == 0 && wanted == 0) {
            printf("%ld\n", done);
            fflush(stdout);
            usleep(20000);
        }
    }
    CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
    if (argc > 2) printf("%f\n", longest);
    return values[ITEMS - 1] != wanted;
}
