"""Runs 20 kernels in each of two workers, started by the method that is named, and 10 itself."""

import multiprocessing
import sys

import pyopencl


def run(count):
    context = pyopencl.create_some_context(interactive=False)
    queue = pyopencl.CommandQueue(context)
    source = "kernel void count(global int *v) { v[get_global_id(0)] += 1; }"
    kernel = pyopencl.Program(context, source).build().count
    buffer = pyopencl.Buffer(context, pyopencl.mem_flags.READ_WRITE, 256)
    for _ in range(count):
        kernel(queue, (64,), None, buffer)
    queue.finish()


if __name__ == "__main__":
    start = multiprocessing.get_context(sys.argv[1])
    workers = [start.Process(target=run, args=(20,)) for _ in range(2)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    run(10)
    sys.exit(any(worker.exitcode for worker in workers))
