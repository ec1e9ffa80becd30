// A stand-in for rocprofiler-sdk 1.x. It loads a tool, holds it to the documented order of calls,
// and feeds it from several threads. Records are filled by their offsets, so that it shares no
// struct with the tool. STAND_IN_VERSION, as in 10100 for 1.1.0, changes the release that it plays.
#define _GNU_SOURCE
#include <assert.h>
#include <dlfcn.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef uint32_t u32;
typedef uint64_t u64;
#define AT(type, record, offset) (*(type *)((char *)(record) + (offset)))

enum { THREADS = 4, LAUNCHES = 250, CPU = 7000, GPU = 7001, BUFFER = 5, CAPACITY = 1 << 16, AGENT_BYTES = 292 };
enum { NOT_FOUND = 2, LOCKED = 16, INCOMPATIBLE = 18, PER_THREAD_STREAM = 2 };
enum { HSA = 1, HIP = 5, COPY = 10, DISPATCH = 11, SCRATCH = 12, RCCL = 14, ALLOCATION = 16, RANGE = 32, GRAPH = 37, EVENT = 39 };
enum { ROCTX = 7, CONTROL = 8, NAMES = 9, CODE_OBJECTS = 10, STREAMS = 20, RANGES = 21, ENTER = 1, EXIT = 2 };

typedef struct { u32 category, kind; void *payload; } Header;
typedef struct { u64 words[8]; } Call;
typedef struct { u64 words[21]; } CountingRequest;

static int is_configuring;
static u64 requested_kinds, contexts, buffer_context, counting_context;
static pid_t owner;
static atomic_int is_started[8], is_flushing, flush_microseconds, finalized, running_kernels;
static struct { u64 context; size_t count; int32_t operations[16]; } services[64];
static struct { u64 context, operations; void (*take)(Call, u64 *, void *); } on_call[64];
static void (*on_buffer)(u64, u64, Header **, size_t, void *, u64);
static int (*on_request)(u64, u64, u32, int32_t, u64, u64 *, void *);
static void (*on_counting)(CountingRequest, u64 *, u64 *, void *);
static void (*finalize)(void *);
// The buffer has two halves, and a flush takes one.
static struct { Header *records[CAPACITY]; size_t count; } halves[2];
static int half;
static u64 lost;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER, correlations = PTHREAD_MUTEX_INITIALIZER;

static u32 release(void) { return getenv("STAND_IN_VERSION") ? atoi(getenv("STAND_IN_VERSION")) : 10000; }

static int refuses(const char *what) { return getenv("STAND_IN_REFUSES") && !strcmp(getenv("STAND_IN_REFUSES"), what); }

int rocprofiler_get_version(u32 *major, u32 *minor, u32 *patch) {
    return *major = release() / 10000, *minor = release() / 100 % 100, *patch = 0;
}

int rocprofiler_is_finalized(int *state) { return *state = finalized, 0; }

int rocprofiler_query_available_agents(u32 version, int (*take)(u32, void **, size_t, void *), size_t size, void *data) {
    if (version != 1 || size > AGENT_BYTES || refuses("agents")) return INCOMPATIBLE;
    u64 agents[2][37] = {{AGENT_BYTES, CPU, 1}, {AGENT_BYTES, GPU, 2}};
    AT(char *, agents[0], 248) = "EPYC";
    AT(char *, agents[1], 248) = "gfx942";
    AT(u32, agents[1], 280) = AT(u32, agents[1], 284) = 1;
    return take(version, (void *[]){agents[0], agents[1]}, 2, data);
}

int rocprofiler_create_context(u64 *context) {
    return !is_configuring || *context || refuses("context") ? LOCKED : (*context = ++contexts, 0);
}
int rocprofiler_start_context(u64 context) { return assert(context && context <= contexts), is_started[context] = 1, 0; }

int rocprofiler_stop_context(u64 context) {
    // That of counters waits for a thread, which a forked child lacks.
    assert(context != counting_context || getpid() == owner);
    return atomic_exchange(&is_started[context], 0) ? 0 : NOT_FOUND;
}

int rocprofiler_create_buffer(u64 context, size_t size, size_t mark, u32 policy, void *callback, void *data, u64 *buffer) {
    // The program waits while a buffer is handed over, for as long as it is large.
    assert(is_configuring && size <= 64 << 10 && mark <= size && policy == 2 && !data && !*buffer);
    return buffer_context = context, on_buffer = callback, *buffer = BUFFER, 0;
}

int rocprofiler_configure_buffer_tracing_service(u64 context, u32 kind, int32_t *operations, size_t count, u64 buffer) {
    assert(is_configuring && !is_started[context] && context == buffer_context && buffer == BUFFER && count <= 16);
    if (kind == COPY && refuses("copies")) return LOCKED;
    services[kind].context = context, services[kind].count = count;
    if (count) memcpy(services[kind].operations, operations, count * sizeof *operations);
    return 0;
}

int rocprofiler_configure_callback_tracing_service(u64 context, u32 kind, int32_t *operations, size_t count, void *callback, void *data) {
    assert(is_configuring && !is_started[context] && (operations || !count) && !data);
    for (size_t i = 0; i < count; i++) on_call[kind].operations |= 1ul << operations[i];
    return on_call[kind].context = context, on_call[kind].take = callback, 0;
}

int rocprofiler_configure_external_correlation_id_request_service(u64 context, u32 *kinds, size_t count, void *callback, void *data) {
    assert(is_configuring && context == buffer_context && !kinds == !count && !data);
    requested_kinds = count ? 0 : -1;
    for (size_t i = 0; i < count; i++) requested_kinds |= 1ul << kinds[i];
    return on_request = callback, 0;
}

int rocprofiler_configure_buffer_dispatch_counting_service(u64 context, u64 buffer, void *callback, void *data) {
    assert(is_configuring && !is_started[context] && buffer == BUFFER && !data);
    return counting_context = context, on_counting = callback, 0;
}

typedef int OnArgument(u32, int32_t, u32, void *, int32_t, const char *, const char *, const char *, int32_t, void *);

int rocprofiler_iterate_callback_tracing_kind_operation_args(Call call, OnArgument take, int32_t depth, void *data) {
    char text[32];
    sprintf(text, "0x%lx", AT(u64 *, &call, 56)[1]);
    if (!take(HIP, 1, 0, NULL, 1, "void*", "function_address", "0x77", depth, data)) take(HIP, 1, 1, NULL, 1, "hipStream_t", "stream", text, depth, data);
    return 0;
}

static const char *KINDS[64] = {
    [HSA] = "HSA_CORE_API", [HIP] = "HIP_RUNTIME_API", [COPY] = "MEMORY_COPY", [DISPATCH] = "KERNEL_DISPATCH",
    [SCRATCH] = "SCRATCH_MEMORY", [RCCL] = "RCCL_API", [ALLOCATION] = "MEMORY_ALLOCATION", [RANGE] = "MARKER_CORE_RANGE_API",
    [GRAPH] = "HIP_GRAPH", [EVENT] = "HIP_EVENT",
};
static const struct { u32 kind; int32_t operation; const char *name; } OPERATIONS[] = {
    {HIP, 1, "hipLaunchKernel"}, {HIP, 2, "hipMemcpy"}, {HIP, 3, "hipMemcpyWithStream"}, {HIP, 512, "hipMemGetMemPool"},
    {HIP, 5, "hipStreamDestroy"}, {HIP, 6, "hipLaunchKernel_spt"},
    {HSA, 1, "hsa_init"}, {RCCL, 1, "ncclAllReduce"}, {COPY, 2, "MEMORY_COPY_HOST_TO_DEVICE"}, {SCRATCH, 1, "SCRATCH_MEMORY_ALLOC"},
    {ALLOCATION, 1, "MEMORY_ALLOCATION_ALLOCATE"}, {RANGE, 1, "roctxThreadRangeA"}, {EVENT, 1, "HIP_EVENT_RECORD"}, {0, 0, NULL},
};

int rocprofiler_query_buffer_tracing_kind_name(u32 kind, const char **name, u64 *length) {
    return kind <= (release() > 10000 ? 63 : RANGE) && KINDS[kind] ? (*length = strlen(*name = KINDS[kind]), 0) : 1;
}

int rocprofiler_query_buffer_tracing_kind_operation_name(u32 kind, int32_t operation, const char **name, u64 *length) {
    for (int i = 0; OPERATIONS[i].name; i++)
        if (OPERATIONS[i].kind == kind && OPERATIONS[i].operation == operation) return *length = strlen(*name = OPERATIONS[i].name), 0;
    return 1;
}

int rocprofiler_iterate_buffer_tracing_kind_operations(u32 kind, int (*take)(u32, int32_t, void *), void *data) {
    for (int i = 0; OPERATIONS[i].name; i++)
        if (OPERATIONS[i].kind == kind) take(kind, OPERATIONS[i].operation, data);
    return 0;
}

int rocprofiler_iterate_agent_supported_counters(u64 agent, int (*take)(u64, u64 *, size_t, void *), void *data) {
    return take(agent, (u64[]){40, 41}, 2, data);
}

int rocprofiler_query_counter_info(u64 id, u32 version, void *info) {
    return AT(u64, info, 0) = id, AT(char *, info, 8) = id == 40 ? "SQ_WAVES" : "GRBM_COUNT", version != 1;
}

int rocprofiler_create_counter_config(u64 agent, u64 *ids, size_t count, u64 *config) {
    return *config = ids[0], agent != GPU || count != 1;
}

int rocprofiler_query_record_counter_id(u64 instance, u64 *id) { return *id = instance >> 48, 0; }

static int flush(void) {
    pthread_mutex_lock(&lock);
    is_flushing = 1, usleep(flush_microseconds);
    Header **records = halves[half].records;
    on_buffer(buffer_context, BUFFER, records, halves[half].count, NULL, lost);
    // A payload is gone after the callback.
    for (size_t i = 0; i < halves[half].count; i++) memset(records[i]->payload, 0xff, 40), free(records[i]);
    halves[half].count = 0, half = !half, is_flushing = 0;
    return pthread_mutex_unlock(&lock);
}

int rocprofiler_flush_buffer(u64 buffer) { return assert(buffer == BUFFER), flush(); }

static void deliver(u32 category, u32 kind, const void *record, size_t size) {
    Header *header = malloc(sizeof *header + size);
    *header = (Header){category, kind, memcpy(header + 1, record, size)};
    pthread_mutex_lock(&lock);
    assert(halves[half].count < CAPACITY);
    halves[half].records[halves[half].count++] = header;
    pthread_mutex_unlock(&lock);
}

// Delivers a record if the tool has asked for it. A kind beyond the known ones always goes.
static void trace(u64 *record, u32 kind, int32_t operation) {
    int is_wanted = kind >= 64 || (services[kind].context && !services[kind].count);
    for (size_t i = 0; kind < 64 && i < services[kind].count; i++) is_wanted |= services[kind].operations[i] == operation;
    AT(u32, record, 8) = kind, AT(int32_t, record, 12) = operation;
    if (is_wanted && is_started[buffer_context]) deliver(1, kind, record, record[0]);
}

static void api(u32 kind, int32_t operation, u64 id, u64 start, u64 end) {
    trace((u64[8]){64, 0, id, 0, 0, start, end, gettid()}, kind, operation);
}

static int is_heard(u32 kind, int32_t operation) {
    return is_started[on_call[kind].context] && (!on_call[kind].operations || on_call[kind].operations >> operation & 1);
}

static void call(u32 kind, int32_t operation, u32 phase, u64 id, void *payload, u64 *kept) {
    Call record = {{1, gettid(), id}};
    AT(u32, &record, 40) = kind, AT(int32_t, &record, 44) = operation, AT(u32, &record, 48) = phase;
    AT(void *, &record, 56) = payload;
    if (!is_heard(kind, operation)) return;
    // Each call of the program's that is heard takes a lock, for its correlation.
    if (kind != CODE_OBJECTS) pthread_mutex_lock(&correlations), pthread_mutex_unlock(&correlations);
    on_call[kind].take(record, kept, NULL);
}

// A push that no started context hears is not kept, and a pop ends the latest that was.
static _Thread_local u64 pushed[8], depth;

static void push(u64 id, const char *text) {
    if (!is_heard(RANGES, 1)) return;
    pushed[depth++] = id;
    call(RANGES, 1, ENTER, id, (u64[]){32, (u64)text, 0, 0}, &(u64){0});
}

static void pop(void) {
    if (depth) call(RANGES, 1, EXIT, pushed[--depth], (u64[]){32, 0, 0, 0}, &(u64){0});
}

static void mark(u64 id, const char *text) {
    for (u32 phase = ENTER; phase <= EXIT; phase++) call(RANGES, 0, phase, id, (u64[]){32, (u64)text, 0, 0}, &(u64){0});
}

// The service for whole ranges takes these for nested too.
static u64 latest_range;

static void start_range(u64 range, const char *text) {
    latest_range = range;
    call(ROCTX, 3, ENTER, 600 + range, (u64[]){32, (u64)text, 0, 0}, &(u64){0});
    call(ROCTX, 3, EXIT, 600 + range, (u64[]){32, (u64)text, 0, range}, &(u64){0});
}

static void stop_range(u64 range) {
    if (is_heard(RANGES, 2) && range != latest_range) fputs("stand-in: a range ends out of order\n", stderr);
    for (u32 phase = ENTER; phase <= EXIT; phase++) call(ROCTX, 4, phase, 700 + range, (u64[]){32, range, 0, 0}, &(u64){0});
}

// Plays a HIP call on a stream, and gives the external correlation of the work that it enqueues.
static u64 enqueue(int32_t operation, u32 kind, u64 id, u64 stream) {
    u64 kept = 0, external = 0, payload[] = {16, stream};
    if (release() == 10000 && on_call[STREAMS].take && stream == PER_THREAD_STREAM) abort();
    call(HIP, operation, ENTER, id, payload, &kept), call(STREAMS, 3, ENTER, id, payload, &kept);
    if (is_started[buffer_context] && requested_kinds >> kind & 1)
        assert(on_request(gettid(), buffer_context, kind, 2, id, &external, NULL) == 0);
    call(STREAMS, 3, EXIT, id, payload, &kept), call(HIP, operation, EXIT, id, payload, &kept);
    return external;
}

static void launch(u64 id, u64 stream, u64 time) {
    u64 kept = 0, config = 0, external = enqueue(1, DISPATCH, id, stream);
    if (is_started[counting_context]) on_counting((CountingRequest){{168, id, external, 0, 0, 72, GPU}}, &config, &kept, NULL);
    for (u64 instance = 0; config && instance < 2; instance++) {
        u64 value[5] = {config << 48 | instance, 0, id};
        memcpy(&value[1], &(double){8}, 8);
        deliver(3, 2, value, sizeof value);
    }
    // A later release's record is longer.
    u64 record[25] = {200, 0, id, external, gettid(), time + 20, time + 70, 72, GPU, 3, 9, id};
    for (int axis = 0; axis < 6; axis++) AT(u32, record, 104 + 4 * axis) = (u32[]){64, 1, 1, 1024, 2, 1}[axis];
    trace(record, DISPATCH, 2);
    api(HIP, 1, id, time, time + 10);
}

static void *work(void *number) {
    u64 stream = (u64)number + 1, id = stream * 1000;
    char text[] = "step";
    push(id, text);
    memset(text, '?', 4);
    for (u64 n = 1; n <= LAUNCHES; n++) launch(id + n, stream, 1000 * n);
    pop();
    return NULL;
}

static void at_exit(void) {
    // It first waits for the kernels that are running.
    for (finalized = -1; running_kernels;) usleep(1000);
    call(CODE_OBJECTS, 1, EXIT, 0, (u64[11]){88, 2, GPU}, &(u64){0});
    if (finalize) finalize(NULL);
    finalized = 1;
}

static int load_tool(void) {
    char *list = strdup(getenv("ROCP_TOOL_LIBRARIES"));
    assert(list[strlen(list) - 1] == ':');
    void *tool = dlopen(strtok(list, ":"), RTLD_NOW);
    assert(tool);
    atexit(at_exit);
    u64 client[3] = {24};
    u64 *result = ((u64 *(*)(u32, char *, u32, void *))dlsym(tool, "rocprofiler_configure"))(release(), "stand-in", 0, client);
    if (!result) return 0;
    assert(result[0] == 32 && client[1]);
    is_configuring = 1, owner = getpid();
    int status = ((int (*)(void *, void *))result[1])(NULL, (void *)result[3]);
    is_configuring = 0, finalize = (void (*)(void *))result[2];
    return status == 0;
}

static void deliver_every_kind(void) {
    pthread_t threads[THREADS];
    for (u64 n = 0; n < THREADS; n++) pthread_create(&threads[n], NULL, work, (void *)n);
    for (int n = 0; n < THREADS; n++) pthread_join(threads[n], NULL);

    api(HIP, 2, 1, 10, 40);
    trace((u64[12]){96, 0, 1, enqueue(3, COPY, 1, 4), gettid(), 20, 30, GPU, CPU, 4096, 0x2000, 0x1000}, COPY, 2);
    trace((u64[11]){88, 0, 2, 0, 0, gettid(), 50, 60, GPU, 0x2000, 4096}, ALLOCATION, 1);
    trace((u64[12]){96, 0, 3, 0, 0, GPU, 3, gettid(), 70, 80, 0, 512}, SCRATCH, 1);
    api(HSA, 1, 4, 100, 110), api(RCCL, 1, 5, 120, 130), api(77, 1, 6, 140, 150);
    for (int n = 0; n < 4; n++) api(HIP, (int32_t[]){511, 512, 1024, -1}[n], 7 + n, 200 + 10 * n, 205 + 10 * n);
    trace((u64[12]){96, 0, 11, 0, 0, gettid(), 300, 310, GPU, 3, 42, 7}, GRAPH, 1);
    trace((u64[11]){88, 0, 12, enqueue(4, EVENT, 12, 4), gettid(), 320, 330, GPU, 3, 0x5000, 3}, EVENT, 1);
}

static void load_kernel(void) {
    u64 kept = 0;
    call(CODE_OBJECTS, 1, ENTER, 0, (u64[11]){88, 2, GPU, 0, (u64) "file:///solver#offset=0", 4096, 512, 0, 1}, &kept);
    call(CODE_OBJECTS, 2, ENTER, 0, (u64[11]){88, 9, 2, (u64) "_Z5saxpyPfi.kd"}, &kept);
}

// Forks in the middle of a flush. The child fails if it finds the buffer's lock held.
static int fork_during_a_flush(void) {
    int status;
    flush_microseconds = 200000;
    while (!is_flushing) usleep(100);
    pid_t child = fork();
    if (child == 0) {
        if (pthread_mutex_trylock(&lock)) _exit(1);
        pthread_mutex_unlock(&lock), load_kernel(), launch(9999, 1, 0), flush(), exit(0);
    }
    flush_microseconds = 0;
    waitpid(child, &status, 0);
    return status != 0;
}

// Forks with the SDK's locks held, as by another thread in a call. The child fails if it waits for one.
static int fork_during_a_call(void) {
    int status;
    pthread_mutex_lock(&correlations), pthread_mutex_lock(&lock);
    pid_t child = fork();
    if (child == 0) alarm(10), push(1, "child"), api(HIP, 2, 1, 10, 40), pop(), exit(0);
    pthread_mutex_unlock(&lock), pthread_mutex_unlock(&correlations);
    waitpid(child, &status, 0);
    return status != 0;
}

static void clean_up_slowly(void) {
    if (getpid() != owner) sleep(3), printf("cleaned up, ");
}

// Forks one child while a kernel runs and one after it, and prints how they exit.
static void fork_during_a_kernel(void) {
    for (int n = 0; n < 2; n++) {
        running_kernels = n == 0;
        if (fork() == 0) alarm(20), printf("child %d, ", n), exit(7 + n);
    }
    for (int status; wait(&status) > 0;) printf("status %d\n", WEXITSTATUS(status)), fflush(stdout);
}

// ROCTx: two kernels outside a pause, a thread's name, and a range that is never closed.
static void steer(void) {
    u64 kept = 0, none[] = {32, 0, 0, 0};
    push(500, "whole run");
    launch(1, 1, 1000);
    call(CONTROL, 0, ENTER, 0, none, &kept), call(CONTROL, 0, EXIT, 0, none, &kept);
    call(NAMES, 0, ENTER, 0, (u64[]){32, (u64) "loader", 0, 0}, &kept);
    if (on_call[STREAMS].take && !is_heard(STREAMS, 3)) fputs("stand-in: a new stream gets no number\n", stderr);
    push(501, "unseen");
    for (u64 id = 2; id < 102; id++) launch(id, 1, 1000 * id);
    pop();
    call(CONTROL, 1, ENTER, 0, none, &kept), call(CONTROL, 1, EXIT, 0, none, &kept);
    pthread_mutex_lock(&lock);
    half = !half;
    pthread_mutex_unlock(&lock);
    launch(102, 1, 102000);
    mark(502, "resumed");
}

static void overlap_ranges(void) {
    start_range(1, "first"), start_range(2, "second");
    stop_range(1), mark(1, "between"), stop_range(2), mark(2, "after");
}

// Copies on a stream, on its successor at the same address, and twice on the thread's own.
static void reuse_streams(void) {
    const u64 calls[][2] = {{3, 64}, {5, 64}, {3, 64}, {3, PER_THREAD_STREAM}, {6, 0}, {3, 0}};
    for (u64 id = 0; id < 6; id++) {
        u64 stream = enqueue(calls[id][0], COPY, id, calls[id][1]);
        if (calls[id][0] != 5) trace((u64[12]){96, 0, id, stream, gettid(), id, id + 1, GPU, CPU, 4096}, COPY, 2);
    }
}

// One kernel before the tool starts tracing, one while it does, and one after.
static void span_the_window(void) {
    for (u64 id = 1; id <= 3; id++) {
        while (id > 1 && is_started[buffer_context] != (id == 2)) usleep(1000);
        push(500 + id, "open"), launch(id, 1, 1000 * id);
    }
    // After that the tool must stop listening altogether.
    for (alarm(10); is_heard(RANGES, 1);) usleep(1000);
}

// Launches kernels, and prints how many, until standard input ends.
static void serve(void) {
    for (u64 id = 0; !poll(&(struct pollfd){0, POLLIN}, 1, 50);) {
        for (int n = 0; n < 200; n++) id++, launch(id, 1, 1000 * id);
        printf("%lu\n", id), fflush(stdout);
    }
}

int stand_in_run(const char *mode) {
    if (!strcmp(mode, "kernel-fork")) atexit(clean_up_slowly);
    if (!load_tool() || !strcmp(mode, "idle")) return 0;
    // Another copy of the SDK starts, as that of a Python wheel would.
    if (!strncmp(mode, "copy-", 5)) ((int (*)(const char *))dlsym(dlopen("./copy.so", RTLD_NOW), "stand_in_run"))(mode + 5);
    load_kernel();
    if (!strcmp(mode, "steer")) return steer(), 0;
    if (!strcmp(mode, "overlap")) return overlap_ranges(), 0;
    if (!strcmp(mode, "streams")) return reuse_streams(), 0;
    if (!strcmp(mode, "window")) return span_the_window(), 0;
    if (!strcmp(mode, "serve")) return serve(), 0;
    deliver_every_kind();
    if (!strcmp(mode, "lose")) lost = 3, flush(), lost = 5;
    if (!strcmp(mode, "fork")) return fork_during_a_flush();
    if (!strcmp(mode, "busy-fork")) return fork_during_a_call();
    if (!strcmp(mode, "kernel-fork")) fork_during_a_kernel();
    if (!strcmp(mode, "wait")) puts("ready"), fflush(stdout), pause();
    return 0;
}
