/* Preloaded into a stack, this delays every sync as a cloud disk would, and counts them in the file SYNC_COUNTER. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static uint64_t *count;

__attribute__((constructor)) static void map_counter(void) {
    int file = open(getenv("SYNC_COUNTER"), O_RDWR);
    count = mmap(NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (count == MAP_FAILED) abort();
    close(file);
}

static int slowly(long call, int file) {
    struct timespec left = {DELAY_MICROSECONDS / 1000000, DELAY_MICROSECONDS % 1000000 * 1000L};
    __atomic_fetch_add(count, 1, __ATOMIC_RELAXED);
    while (nanosleep(&left, &left)) {}
    return syscall(call, file);
}

int fsync(int file) { return slowly(SYS_fsync, file); }
int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
int syncfs(int file) { return slowly(SYS_syncfs, file); }
