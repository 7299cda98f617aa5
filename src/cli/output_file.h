#ifndef SNL_CLI_OUTPUT_FILE_H
#define SNL_CLI_OUTPUT_FILE_H

#include <stdio.h>

/* A file that takes its name only once it is whole, so that a failure harms no older file. */
typedef struct {
    FILE *stream;
    const char *path;
    char *temporary;
} output_file;

/* Both return the exit status so far, having reported any failure. Close only what opened. */
int output_open(output_file *file, const char *path);
int output_close(output_file *file);

#endif
