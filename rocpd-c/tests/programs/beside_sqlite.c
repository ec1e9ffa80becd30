/* Has the system's SQLite and our library open at once, and reads with one what the other wrote. */

#include <sqlite3.h>

#include "expect.h"

int main(void) {
    /* The program's calls reach the system's library, and ours do not: that one is not started. */
    EXPECT(strcmp(sqlite3_sourceid(), SQLITE_SOURCE_ID) == 0);
    rocpd_rs_writer_t *writer;
    OK(rocpd_rs_writer_create("beside.db", NULL, NULL, &writer));
    EXPECT(sqlite3_config(SQLITE_CONFIG_SERIALIZED) == SQLITE_OK);

    sqlite3 *connection;
    EXPECT(sqlite3_open(":memory:", &connection) == SQLITE_OK);
    OK(rocpd_rs_register_node(writer, &MAKE(node, .machine_id = "beside"), NULL));
    OK(rocpd_rs_writer_finish(writer, NULL));
    rocpd_rs_writer_free(writer);

    sqlite3_stmt *query;
    EXPECT(sqlite3_exec(connection, "ATTACH 'beside.db' AS profile", NULL, NULL, NULL) == SQLITE_OK);
    EXPECT(sqlite3_prepare_v2(connection, "SELECT machine_id FROM rocpd_info_node", -1, &query, NULL) == SQLITE_OK);
    EXPECT(sqlite3_step(query) == SQLITE_ROW);
    puts((const char *)sqlite3_column_text(query, 0));
    sqlite3_finalize(query);
    return sqlite3_close(connection);
}
