/* A program's files: each path is one file in the run's folder. It is built as C or as C++. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"

#ifdef _WIN32
#define NULL_DEVICE "NUL"
#else
#define NULL_DEVICE "/dev/null"
#endif

/* Of a longer path, the end is kept. */
#define NAME_BYTES 200

struct name {
    char text[NAME_BYTES + 1];
    int is_written;
    struct name *next;
};

static struct name *names;

/* The one entry for a path. Its name has no folder, so it cannot lead out of the run's. */
static struct name *entry_for(const char *path) {
    char text[NAME_BYTES + 1];
    while (path[0] == '.' && (path[1] == '/' || path[1] == '\\')) path += 2;
    if (strlen(path) > NAME_BYTES) path += strlen(path) - NAME_BYTES;
    strcpy(text, path);
    for (char *letter = text; *letter; letter++) {
        if (strchr("/\\:", *letter)) *letter = '%';
    }
    struct name *entry = names;
    while (entry && strcmp(entry->text, text)) entry = entry->next;
    if (!entry) {
        entry = (struct name *)calloc(1, sizeof *entry);
        if (!entry) abort();
        strcpy(entry->text, text);
        entry->next = names;
        names = entry;
    }
    return entry;
}

static int is_there(const char *name) {
    FILE *file = fopen(name, "r");
    if (file) fclose(file);
    return file != NULL;
}

const char *popping_file(const char *path, const char *mode) {
    /* As in fopen(argv[1], "r"), when there is no argument. */
    if (!path) path = "argument";
    if (!strcmp(path, "/dev/null") || !strcmp(path, "NUL") || !strcmp(path, "nul")) return NULL_DEVICE;
#ifndef _WIN32
    if (!strcmp(path, "/dev/stdout") || !strcmp(path, "/dev/stderr")) return path;
#endif
    struct name *entry = entry_for(path);
    if (mode[0] != 'r') entry->is_written = 1;
    return entry->is_written || is_there(entry->text) ? entry->text : "popping-input.txt";
}

const char *popping_reopened(const char *path, const char *mode) {
    return path ? popping_file(path, mode) : NULL;
}

const char *popping_written(const char *path) {
    struct name *entry = entry_for(path);
    return entry->is_written ? entry->text : path;
}
