/* Stands in for avrdude.exe and a chip, whose memories are raw files in %CHIP%. Like the real one,
 * it reads its arguments in the local code page, and gives up without an avrdude.conf.
 *   SAYS   print this and fail
 *   HANGS  never end, when asked to do anything */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "emulator/image/hex.h"

static char bytes[1 << 16];

static FILE *open_or_die(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file) {
        fprintf(stderr, "avrdude: can't open %s\n", path);
        exit(1);
    }
    return file;
}

static const char *in_chip(const char *name)
{
    static char path[MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", getenv("CHIP"), strcmp(name, "usersig") ? name : "eeprom");
    return path;
}

static size_t load(const char *path, char *to)
{
    FILE *file = open_or_die(path, "rb");
    const size_t size = fread(to, 1, sizeof bytes - 1, file);
    to[size] = '\0';
    fclose(file);
    return size;
}

static void store(const char *path, const void *from, size_t size)
{
    FILE *file = open_or_die(path, "wb");
    fwrite(from, 1, size, file);
    fclose(file);
}

/* Changes to the EEPROM come as a record for each byte. */
static void change_eeprom(const char *path)
{
    static char eeprom[sizeof bytes];
    const size_t size = load(in_chip("eeprom"), eeprom);
    load(path, bytes);
    for (const char *record = bytes; (record = strstr(record, ":01")); record++) {
        char digits[9] = "";
        memcpy(digits, record + 3, 8);
        const unsigned long fields = strtoul(digits, NULL, 16);
        eeprom[fields >> 16] = (char)fields;
    }
    store(in_chip("eeprom"), eeprom, size);
}

/* MEMORY:ACTION:FILE:FORMAT */
static bool update(char *memory)
{
    static char held[sizeof bytes];
    static Sink sink;
    Error error;
    char *colon = strchr(memory, ':'), *last = strrchr(memory, ':');
    const char action = colon[1], *file = colon + 3, format = last[1];
    *colon = *last = '\0';
    if (action == 'r') {
        store(file, bytes, load(in_chip(memory), bytes));
    } else if (action == 'v') {
        const size_t size = load(file, bytes);
        return load(in_chip(memory), held) == size && memcmp(held, bytes, size) == 0;
    } else if (format == 'm') {
        store(in_chip(memory), &(char){(char)strtol(file, NULL, 0)}, 1);
    } else if (format == 'r') {
        store(in_chip(memory), bytes, load(file, bytes));
    } else if (format == 'i') {
        change_eeprom(file);
    } else {
        if (!hex_parse(&sink, file, bytes, load(file, bytes), &error))
            return false;
        store(in_chip(memory), sink.bytes, sink.end);
    }
    return true;
}

int main(int argc, char **argv)
{
    FILE *log = open_or_die(in_chip("log"), "ab");
    for (int i = 0; i < argc; i++)
        fprintf(log, "<%s>%c", argv[i], i + 1 < argc ? ' ' : '\n');
    fclose(log);
    if (getenv("SAYS")) {
        fprintf(stderr, "%s\n", getenv("SAYS"));
        return 1;
    }
    bool configured = false;
    for (int option; (option = getopt(argc, argv, "p:c:C:P:b:B:eU:")) != -1;) {
        if (option == 'C') {
            load(optarg + (*optarg == '+'), bytes);
            fprintf(log = open_or_die(in_chip("log"), "ab"), "conf %.20s\n", bytes);
            fclose(log);
            configured |= *optarg != '+';
        }
        if (option == 'U' && getenv("HANGS"))
            Sleep(INFINITE);
        if (option == '?' || (option == 'U' && !(configured && update(optarg))))
            return 1;
    }
    return 0;
}
