// The floor: `floor FILE THREADS` reads the file, with every thread if it is large, and does nothing
// with the bytes. It is C because Rust's start-up alone takes an eighth of the time for a small file.

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHARED_FROM (4 << 20)
#define READ_SIZE (128 << 10)
// Threads take the file a few reads at a time, so that none waits for one that started late.
#define READS_A_TURN 16
#define MOST_HELPERS 255

static const char *path;
static atomic_llong next_turn;

static void *take_turns(void *nothing) {
    // From the start of a page to the start of a page. Otherwise the copy can be five times slower.
    _Alignas(4096) char buffer[READ_SIZE];
    int file = open(path, O_RDONLY);
    for (;;) {
        lseek(file, atomic_fetch_add(&next_turn, 1) * READS_A_TURN * READ_SIZE, SEEK_SET);
        for (int count = 0; count < READS_A_TURN; count++) {
            ssize_t length = read(file, buffer, READ_SIZE);
            if (length < 0) exit(1);
            if (length == 0) return nothing;
        }
    }
}

int main(int count, char **words) {
    struct stat file;
    if (count != 3 || stat(words[1], &file) != 0) return 1;
    path = words[1];

    pthread_t helpers[MOST_HELPERS];
    int wanted = file.st_size < SHARED_FROM ? 0 : atoi(words[2]) - 1;
    int started = 0;
    for (; started < wanted && started < MOST_HELPERS; started++) {
        if (pthread_create(&helpers[started], NULL, take_turns, NULL) != 0) return 1;
    }
    take_turns(NULL);
    while (started > 0) pthread_join(helpers[--started], NULL);
    return 0;
}
