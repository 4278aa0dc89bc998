/* What stands in for each call that has been cut out of an edited copy. It is built as C or as C++. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cut.h"

int popping_cut(int number) {
    static int latest;
    const char *allowed = getenv("POPPING_CUTS");
    char entry[16];
    if (number == 0 || number == latest) return 0;
    latest = number;
    snprintf(entry, sizeof entry, ",%d,", number);
    if (!allowed || (strcmp(allowed, "any") && !strstr(allowed, entry))) _Exit(1);
    FILE *file = fopen("popping-reached.txt", "a");
    if (file) {
        fprintf(file, "%d\n", number);
        fclose(file);
    }
    return 0;
}
