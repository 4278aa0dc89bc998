/* The run-time half of the probes, which is built as C or as C++.
 * A program's globals may have any name, so ours are static, and
 * we call no library function that is named like a common variable. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

#define SITES 100000

char popping_on[SITES];
long long popping_unrecorded;

static int is_trial;
static long long most_steps, unrecorded, milliseconds;
static long long first_time, latest_time;
static long long counts[SITES], microseconds[SITES];
static int latest_site;

static long long now(void) {
    struct timeval value;
    gettimeofday(&value, NULL);
    return value.tv_sec * 1000000LL + value.tv_usec;
}

static long long steps(void) {
    return unrecorded - popping_unrecorded;
}

static void save(void) {
    FILE *file = fopen("popping-counts.txt", "w");
    if (!file) return;
    for (int site = 0; site < SITES; site++) {
        if (counts[site]) fprintf(file, "%d %.0f %.0f\n", site, (double)counts[site], 1e3 * microseconds[site]);
    }
    fclose(file);
}

int popping_record(int site) {
    site %= SITES;
    counts[site]++;
    if (milliseconds) {
        long long reading = now();
        microseconds[latest_site] += reading - latest_time;
        latest_site = site;
        latest_time = reading;
    }
    if (steps() > most_steps || latest_time - first_time > 1000 * milliseconds) {
        if (!is_trial) save();
        _Exit(1);
    }
    return 1;
}

/* Standard error is of no interest in a trial, so it takes the count of steps back. */
static void tell_steps(void) {
    if (freopen("popping-steps.txt", "w", stderr)) fprintf(stderr, "%.0f", (double)steps());
}

/* Makes this process the trial of one job. */
static void become_trial(char *job) {
    is_trial = 1;
    for (char *next = job;; job = next) {
        long number = strtol(job, &next, 10);
        if (next == job) break;
        popping_on[number % SITES] = 1;
    }
#ifdef _WIN32
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    const char *nowhere = "NUL";
#else
    const char *nowhere = "/dev/null";
#endif
    if (!freopen("popping-input.txt", "r", stdin) || !freopen("popping-printed.txt", "w", stdout)) _Exit(1);
    if (!freopen(nowhere, "w", stderr)) _Exit(1);
    /* What came before a crash counts too. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    atexit(tell_steps);
}

/* Copies the start of a file, without the bytes that divide the results, and then removes the file. */
static void move_text(const char *name, long most, FILE *results) {
    FILE *file = fopen(name, "rb");
    if (!file) return;
    for (int byte; most > 0 && (byte = fgetc(file)) != EOF; most--) {
        fputc(byte == '\f' || byte == '\v' ? ' ' : byte, results);
    }
    fclose(file);
    remove(name);
}

static void write_result(int has_failed, long most, FILE *results) {
    fputs(has_failed ? "failed 0" : "ok 0", results);
    move_text("popping-steps.txt", 20, results);
    fputc('\n', results);
    move_text("popping-printed.txt", most, results);
    DIR *folder = opendir(".");
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (!strcmp(name, ".") || !strcmp(name, "..") || !strncmp(name, "popping-", 8)) continue;
        fprintf(results, "\v%s\n", name);
        move_text(name, most, results);
    }
    if (folder) closedir(folder);
    fputc('\f', results);
    fflush(results);
}

#ifdef _WIN32
/* It uses Windows' own functions, since MinGW.org's library lacks the later ones of C's. */
static int start_trial(const char *job) {
    static STARTUPINFOW startup;
    PROCESS_INFORMATION trial;
    wchar_t self[MAX_PATH];
    DWORD status = 1;
    startup.cb = sizeof startup;
    GetModuleFileNameW(NULL, self, MAX_PATH);
    SetEnvironmentVariableA("POPPING_JOB", *job ? job : " ");
    if (!CreateProcessW(self, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &trial)) return 1;
    WaitForSingleObject(trial.hProcess, INFINITE);
    GetExitCodeProcess(trial.hProcess, &status);
    CloseHandle(trial.hThread);
    CloseHandle(trial.hProcess);
    return (int)status;
}
#endif

/* Only a trial comes back from this. */
static void try_each(long most) {
    static char jobs[1 << 20];
    FILE *list = fopen("popping-jobs.txt", "rb");
    FILE *results = fopen("popping-results.txt", "wb");
    if (!list || !results || !fread(jobs, 1, sizeof jobs - 1, list)) _Exit(1);
    fclose(list);
    for (char *job = jobs, *line_end; (line_end = strchr(job, '\n')); job = line_end + 1) {
        *line_end = 0;
#ifdef _WIN32
        int status = start_trial(job);
#else
        int status = 1;
        pid_t trial = fork();
        if (trial == 0) {
            become_trial(job);
            return;
        }
        if (trial > 0) waitpid(trial, &status, 0);
#endif
        write_result(status != 0, most, results);
    }
    _Exit(0);
}

/* It comes before the program's own globals are made. */
__attribute__((constructor(101))) static void start(void) {
    char *rest = getenv("POPPING_PROBES");
    if (!rest) return;
    most_steps = strtoll(rest, &rest, 10);
    popping_unrecorded = unrecorded = strtoll(rest, &rest, 10);
    milliseconds = strtoll(rest, &rest, 10);
    first_time = latest_time = now();
    if (getenv("POPPING_JOB")) {
        become_trial(getenv("POPPING_JOB"));
    } else if (getenv("POPPING_TRIALS")) {
        try_each(strtol(getenv("POPPING_TRIALS"), NULL, 10));
    } else {
        atexit(save);
    }
}
