/* The loadable bytes of a linked AVR program. */
#ifndef HOST_IMAGE_ELF_FILE_H
#define HOST_IMAGE_ELF_FILE_H

#include "base/error.h"
#include "emulator/image/sink.h"

bool elf_file_recognise(const char *bytes, size_t size);
/* `name` is for messages. */
bool elf_file_parse(Sink *sink, const char *name, char *bytes, size_t size, Error *error);

#endif
