/* The run-time half of the probes, which is built as C or as C++.
 * A program's globals may have any name, so ours are static, and
 * we call no library function that is named like a common variable. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#define SITES 100000

static long long most_steps, unrecorded, milliseconds;
static long long steps, first_time, latest_time;
static long long counts[SITES], microseconds[SITES];
static int latest_site;

static long long now(void) {
    struct timeval value;
    gettimeofday(&value, NULL);
    return value.tv_sec * 1000000LL + value.tv_usec;
}

static void save(void) {
    FILE *file = fopen("popping-counts.txt", "w");
    if (!file) return;
    for (int site = 0; site < SITES; site++) {
        if (counts[site]) fprintf(file, "%d %.0f %.0f\n", site, (double)counts[site], 1e3 * microseconds[site]);
    }
    fclose(file);
}

int popping_at(int site) {
    site %= SITES;
    if (++steps > unrecorded) counts[site]++;
    if (milliseconds) {
        long long reading = now();
        microseconds[latest_site] += reading - latest_time;
        latest_site = site;
        latest_time = reading;
    }
    if (steps > most_steps || latest_time - first_time > 1000 * milliseconds) {
        save();
        _Exit(1);
    }
    return 1;
}

/* It comes before the program's own globals are made. */
__attribute__((constructor(101))) static void start(void) {
    char *rest = getenv("POPPING_PROBES");
    if (!rest) return;
    most_steps = strtoll(rest, &rest, 10);
    unrecorded = strtoll(rest, &rest, 10);
    milliseconds = strtoll(rest, &rest, 10);
    first_time = latest_time = now();
    atexit(save);
}
