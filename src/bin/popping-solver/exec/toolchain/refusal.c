/* Notes whether a program ends right after the system has refused it something. A C function only
 * returns its error, so nothing else would show that the wall was the cause. It is built as C or as
 * C++, and calls no function that is named like a common variable. */
#ifdef __linux__
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>

static void note_refusal(void) {
    if (errno == EACCES || errno == EPERM || errno == EXDEV) creat("popping-refused", 0600);
}

static void note_crash(int number) {
    note_refusal();
    raise(number);
}

__attribute__((constructor(101))) static void watch_for_refusal(void) {
    static const int crashes[] = {SIGSEGV, SIGABRT};
    for (int index = 0; index < 2; index++) {
        struct sigaction action;
        /* A sanitizer has a handler of its own, whose report is worth more. */
        if (sigaction(crashes[index], NULL, &action) || action.sa_handler != SIG_DFL) continue;
        action.sa_handler = note_crash;
        action.sa_flags = SA_RESETHAND | SA_NODEFER;
        sigaction(crashes[index], &action, NULL);
    }
    atexit(note_refusal);
    errno = 0;
}
#endif
