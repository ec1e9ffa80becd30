// Preloaded, it makes every file lock fail, as on a cluster file system that has none.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>

static int refuse_locks(const char *name, int file, int command, void *argument) {
    if (command == F_SETLK || command == F_SETLKW || command == F_GETLK) return errno = ENOSYS, -1;
    return ((int (*)(int, int, void *))dlsym(RTLD_NEXT, name))(file, command, argument);
}

int narrow(int file, int command, void *argument) __asm__("fcntl");
int wide(int file, int command, void *argument) __asm__("fcntl64");
int narrow(int file, int command, void *argument) { return refuse_locks("fcntl", file, command, argument); }
int wide(int file, int command, void *argument) { return refuse_locks("fcntl64", file, command, argument); }
