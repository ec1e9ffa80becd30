// A stand-in for rocprofiler-sdk 1.x. It loads a tool, holds it to the documented order of calls,
// and feeds it from several threads. Records are filled by their offsets, so that it shares no
// struct with the tool. STAND_IN_MAJOR changes the version that it claims.
#define _GNU_SOURCE
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef uint32_t u32;
typedef uint64_t u64;
#define AT(type, record, offset) (*(type *)((char *)(record) + (offset)))

enum { THREADS = 4, LAUNCHES = 250, CPU = 7000, GPU = 7001, BUFFER = 5, LOCKED = 16, CAPACITY = 1 << 16 };
enum { HSA = 1, HIP = 5, COPY = 10, DISPATCH = 11, SCRATCH = 12, RCCL = 14, ALLOCATION = 16, RANGE = 32 };
enum { CODE_OBJECTS = 10, STREAMS = 20, RANGE_TEXT = 21, ENTER = 1, EXIT = 2 };

typedef struct { u32 category, kind; void *payload; } Header;
typedef struct { u64 words[8]; } Call;
typedef struct { u64 words[21]; } CountingRequest;

static int is_configuring, is_started;
static struct { int is_on; size_t count; int32_t operations[16]; } services[64];
static void (*on_call[64])(Call, u64 *, void *);
static void (*on_buffer)(u64, u64, Header **, size_t, void *, u64);
static int (*on_request)(u64, u64, u32, int32_t, u64, u64 *, void *);
static void (*on_counting)(CountingRequest, u64 *, u64 *, void *);
static void (*finalize)(void *);
static Header *waiting[CAPACITY];
static size_t waiting_count;
static u64 lost;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int rocprofiler_get_version(u32 *major, u32 *minor, u32 *patch) {
    *major = getenv("STAND_IN_MAJOR") ? atoi(getenv("STAND_IN_MAJOR")) : 1;
    return *minor = *patch = 0;
}

int rocprofiler_query_available_agents(u32 version, int (*take)(u32, void **, size_t, void *), size_t size, void *data) {
    if (version != 1 || size > 312) return 18;
    u64 agents[2][39] = {{312, CPU, 1}, {312, GPU, 2}};
    AT(char *, agents[0], 248) = "EPYC";
    AT(char *, agents[1], 248) = "gfx942";
    AT(u32, agents[1], 280) = AT(u32, agents[1], 284) = 1;
    return take(version, (void *[]){agents[0], agents[1]}, 2, data);
}

int rocprofiler_create_context(u64 *context) { return !is_configuring || *context ? LOCKED : (*context = 1, 0); }
int rocprofiler_start_context(u64 context) { return is_started = context == 1, 0; }

int rocprofiler_create_buffer(u64 context, size_t size, size_t mark, u32 policy, void *callback, void *data, u64 *buffer) {
    assert(is_configuring && context == 1 && mark <= size && policy == 2 && !data && !*buffer);
    return on_buffer = callback, *buffer = BUFFER, 0;
}

int rocprofiler_configure_buffer_tracing_service(u64 context, u32 kind, int32_t *operations, size_t count, u64 buffer) {
    assert(is_configuring && !is_started && context == 1 && buffer == BUFFER && count <= 16);
    services[kind].is_on = 1, services[kind].count = count;
    if (count) memcpy(services[kind].operations, operations, count * sizeof *operations);
    return 0;
}

int rocprofiler_configure_callback_tracing_service(u64 context, u32 kind, int32_t *operations, size_t count, void *callback, void *data) {
    assert(is_configuring && !is_started && context == 1 && (operations || !count) && !data);
    return on_call[kind] = callback, 0;
}

int rocprofiler_configure_external_correlation_id_request_service(u64 context, u32 *kinds, size_t count, void *callback, void *data) {
    assert(is_configuring && context == 1 && kinds && count && !data);
    return on_request = callback, 0;
}

int rocprofiler_configure_buffer_dispatch_counting_service(u64 context, u64 buffer, void *callback, void *data) {
    assert(is_configuring && context == 1 && buffer == BUFFER && !data);
    return on_counting = callback, 0;
}

static const char *KINDS[64] = {
    [HSA] = "HSA_CORE_API", [HIP] = "HIP_RUNTIME_API", [COPY] = "MEMORY_COPY", [DISPATCH] = "KERNEL_DISPATCH",
    [SCRATCH] = "SCRATCH_MEMORY", [RCCL] = "RCCL_API", [ALLOCATION] = "MEMORY_ALLOCATION", [RANGE] = "MARKER_CORE_RANGE_API",
};
static const struct { u32 kind; int32_t operation; const char *name; } OPERATIONS[] = {
    {HIP, 1, "hipLaunchKernel"}, {HIP, 2, "hipMemcpy"}, {HIP, 512, "hipMemGetMemPool"}, {HSA, 1, "hsa_init"},
    {RCCL, 1, "ncclAllReduce"}, {COPY, 2, "MEMORY_COPY_HOST_TO_DEVICE"}, {SCRATCH, 1, "SCRATCH_MEMORY_ALLOC"},
    {ALLOCATION, 1, "MEMORY_ALLOCATION_ALLOCATE"}, {RANGE, 1, "roctxThreadRangeA"}, {0, 0, NULL},
};

int rocprofiler_query_buffer_tracing_kind_name(u32 kind, const char **name, u64 *length) {
    return kind < 64 && KINDS[kind] ? (*length = strlen(*name = KINDS[kind]), 0) : 1;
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

int rocprofiler_flush_buffer(u64 buffer) {
    pthread_mutex_lock(&lock);
    on_buffer(1, buffer, waiting, waiting_count, NULL, lost);
    // A payload is gone after the callback.
    while (waiting_count) memset(waiting[--waiting_count]->payload, 0xff, 40), free(waiting[waiting_count]);
    return pthread_mutex_unlock(&lock);
}

static void deliver(u32 category, u32 kind, const void *record, size_t size) {
    Header *header = malloc(sizeof *header + size);
    *header = (Header){category, kind, memcpy(header + 1, record, size)};
    pthread_mutex_lock(&lock);
    assert(waiting_count < CAPACITY);
    waiting[waiting_count++] = header;
    pthread_mutex_unlock(&lock);
}

// Delivers a record if the tool has asked for it. A kind beyond the known ones always goes.
static void trace(u64 *record, u32 kind, int32_t operation) {
    int is_wanted = kind >= 64 || (services[kind].is_on && !services[kind].count);
    for (size_t i = 0; kind < 64 && i < services[kind].count; i++) is_wanted |= services[kind].operations[i] == operation;
    AT(u32, record, 8) = kind, AT(int32_t, record, 12) = operation;
    if (is_wanted) deliver(1, kind, record, record[0]);
}

static void api(u32 kind, int32_t operation, u64 id, u64 start, u64 end) {
    trace((u64[8]){64, 0, id, 0, 0, start, end, gettid()}, kind, operation);
}

static void call(u32 kind, int32_t operation, u32 phase, u64 id, void *payload, u64 *kept) {
    Call record = {{1, gettid(), id}};
    AT(u32, &record, 40) = kind, AT(int32_t, &record, 44) = operation, AT(u32, &record, 48) = phase;
    AT(void *, &record, 56) = payload;
    if (on_call[kind]) on_call[kind](record, kept, NULL);
}

static void launch(u64 id, u64 stream, u64 time) {
    u64 kept = 0, external = 0, config = 0, payload[] = {16, stream};
    call(STREAMS, 3, ENTER, id, payload, &kept);
    assert(on_request(gettid(), 1, DISPATCH, 2, id, &external, NULL) == 0);
    call(STREAMS, 3, EXIT, id, payload, &kept);
    if (on_counting) on_counting((CountingRequest){{168, id, external, 0, 0, 72, GPU}}, &config, &kept, NULL);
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
    u64 stream = (u64)number + 1, id = stream * 1000, kept = 0;
    char text[] = "step";
    call(RANGE_TEXT, 1, ENTER, id, (u64[]){24, (u64)text, 0}, &kept);
    memset(text, '?', 4);
    for (u64 n = 1; n <= LAUNCHES; n++) launch(id + n, stream, 1000 * n);
    api(RANGE, 1, id, 0, 1000000);
    return NULL;
}

static void at_exit(void) { finalize(NULL); }

static int load_tool(void) {
    char *list = strdup(getenv("ROCP_TOOL_LIBRARIES"));
    assert(list[strlen(list) - 1] == ':');
    void *tool = dlopen(strtok(list, ":"), RTLD_NOW);
    assert(tool);
    u32 major, minor, patch;
    rocprofiler_get_version(&major, &minor, &patch);
    u64 client[3] = {24};
    u64 *result = ((u64 *(*)(u32, char *, u32, void *))dlsym(tool, "rocprofiler_configure"))(major * 10000, "stand-in", 0, client);
    if (!result) return 0;
    assert(result[0] == 32 && client[1]);
    is_configuring = 1;
    int status = ((int (*)(void *, void *))result[1])(NULL, (void *)result[3]);
    is_configuring = 0, finalize = (void (*)(void *))result[2];
    atexit(at_exit);
    return status == 0 && is_started;
}

// `fork` forks with records waiting. `wait` says when they are out, and waits to be killed.
int stand_in_run(const char *mode) {
    if (!load_tool()) return 0;
    u64 kept = 0;
    call(CODE_OBJECTS, 1, ENTER, 0, (u64[11]){88, 2, GPU, 0, (u64) "file:///solver#offset=0", 4096, 512, 0, 1}, &kept);
    call(CODE_OBJECTS, 2, ENTER, 0, (u64[11]){88, 9, 2, (u64) "_Z5saxpyPfi.kd"}, &kept);
    pthread_t threads[THREADS];
    for (u64 n = 0; n < THREADS; n++) pthread_create(&threads[n], NULL, work, (void *)n);
    for (int n = 0; n < THREADS; n++) pthread_join(threads[n], NULL);

    api(HIP, 2, 1, 10, 40);
    trace((u64[12]){96, 0, 1, 0, gettid(), 20, 30, GPU, CPU, 4096, 0x2000, 0x1000}, COPY, 2);
    trace((u64[11]){88, 0, 2, 0, 0, gettid(), 50, 60, GPU, 0x2000, 4096}, ALLOCATION, 1);
    trace((u64[12]){96, 0, 3, 0, 0, GPU, 3, gettid(), 70, 80, 0, 512}, SCRATCH, 1);
    api(HSA, 1, 4, 100, 110), api(RCCL, 1, 5, 120, 130), api(77, 1, 6, 140, 150);
    for (int n = 0; n < 4; n++) api(HIP, (int32_t[]){511, 512, 1024, -1}[n], 7 + n, 200 + 10 * n, 205 + 10 * n);
    if (!strcmp(mode, "lose")) lost = 3, rocprofiler_flush_buffer(BUFFER), lost = 5;
    if (!strcmp(mode, "fork")) {
        int status;
        pthread_mutex_lock(&lock);
        pid_t child = fork();
        pthread_mutex_unlock(&lock);
        if (child == 0) rocprofiler_flush_buffer(BUFFER), exit(0);
        waitpid(child, &status, 0);
        return status;
    }
    if (!strcmp(mode, "wait")) puts("ready"), fflush(stdout), pause();
    return 0;
}
