/* What the test programs assert with. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <rocpd_rs.h>

#define MAKE(name, ...) ROCPD_RS_MAKE(rocpd_rs_##name##_t, __VA_ARGS__)

static inline void expect_at(bool holds, int line, const char *text) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\nthe last error: %s\n", line, text, rocpd_rs_last_error());
        exit(1);
    }
}

#define EXPECT(condition) expect_at(condition, __LINE__, #condition)
#define OK(call) expect_at((call) == ROCPD_RS_OK, __LINE__, #call)
#define FAILS(status, words, call) \
    expect_at((call) == ROCPD_RS_##status && strstr(rocpd_rs_last_error(), words), __LINE__, #call)
